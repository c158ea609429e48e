import type { OpenChange } from "../../evidence/change.ts";
import { remember } from "../../model/collections.ts";
import { MODE, isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import { byCodeUnit, decodeText } from "../../model/text.ts";
import type { Document, DocumentPlace, Framework, Reading } from "../../plans/framework.ts";
import { readTask } from "../../plans/read-prose.ts";

export interface Placed extends DocumentPlace {
  path: string;
}

export interface ProseTask {
  framework: Framework;
  id: string;
  onBase: Placed[];
  /** What the base branch will hold after the merge. */
  merged: Placed[];
  /** What the change had written before its work. */
  early: Placed[];
  isTouched: boolean;
}

/** A task's documents as one commit has them. */
export interface Version {
  commit: string;
  documents: readonly Placed[];
}

/** The tasks of the planning tools in use. It knows them by their paths, and reads only those that are asked for. */
export class Catalogue {
  readonly tasks: ProseTask[];
  readonly notes = new Set<string>();
  readonly #byKey = new Map<string, ProseTask>();
  readonly #readings = new Map<string, Reading>();

  /** `files` are all that the base has or the change adds. */
  private constructor(
    readonly change: OpenChange,
    readonly files: readonly string[],
  ) {
    const { net, writtenEarly } = change;
    const file = (path: string, into: (task: ProseTask, placed: Placed) => unknown): void => {
      for (const framework of change.layout.frameworks) {
        const place = framework.documentOf(path);
        if (!place) continue;
        const blank = (): ProseTask => ({
          framework,
          id: place.task,
          onBase: [],
          merged: [],
          early: [],
          isTouched: false,
        });
        into(remember(this.#byKey, `${framework.name} ${place.task}`, blank), { ...place, path });
      }
    };
    for (const path of files) {
      file(path, (task, placed) => {
        const write = net.get(path);
        if (write?.oldMode !== MODE.absent) task.onBase.push(placed);
        if (write?.newMode !== MODE.absent) task.merged.push(placed);
        task.isTouched ||= write !== undefined;
      });
    }
    for (const path of writtenEarly) file(path, (task, placed) => task.early.push(placed));

    for (const [key, task] of this.#byKey) {
      task.merged = current(task.merged);
      task.onBase = current(task.onBase);
      // A new task may take the name of one in the archive.
      if (isArchived(task.onBase) && task.merged.length > 0 && !isArchived(task.merged)) task.onBase = [];
      if ([...task.onBase, ...task.merged].every(({ isRecord }) => isRecord)) this.#byKey.delete(key);
    }
    this.tasks = [...this.#byKey.values()];
  }

  static async of(change: OpenChange): Promise<Catalogue> {
    const added = [...change.net.values()].flatMap(({ path, oldMode }) => (oldMode === MODE.absent ? path : []));
    return new Catalogue(change, [...(await change.repo.listFiles(change.span.base, "")), ...added]);
  }

  taskOf(path: string): ProseTask | undefined {
    const keys = this.change.layout.frameworks.map((one) => `${one.name} ${one.documentOf(path)?.task ?? ""}`);
    return keys.map((key) => this.#byKey.get(key)).find(Boolean);
  }

  /** Reads all in one fetch. A document that cannot be read is left out, with a note. */
  async read(wanted: readonly (Version & { task: ProseTask })[]): Promise<Reading[]> {
    const { repo } = this.change;
    const stored = await Promise.all(
      wanted.map(async ({ commit, documents }) => {
        const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
        return documents.flatMap((placed, index) => {
          const entry = entries[index];
          if (entry && !isRegularFile(entry.mode))
            this.notes.add(`${placed.path} is no regular file, so it grants nothing.`);
          return entry && isRegularFile(entry.mode) ? { ...placed, oid: entry.oid } : [];
        });
      }),
    );
    await repo.prefetch(stored.flat().map(({ oid }) => oid));
    const load = async ({ name, path, oid }: Placed & { oid: string }): Promise<Document | never[]> => {
      if ((await repo.blobSize(oid)) <= limitOf("proseBytes"))
        return { name, path, text: decodeText(await repo.readBlob(oid)) };
      this.notes.add(`${path} is over the limit for a plan's document, so it grants nothing.`);
      return [];
    };
    return Promise.all(
      wanted.map(async ({ task }, index) => {
        const own = stored[index] ?? [];
        const key = JSON.stringify([task.framework.name, own.map(({ path, oid }) => [path, oid])]);
        const documents = this.#readings.has(key) ? [] : (await Promise.all(own.map(load))).flat();
        return remember(this.#readings, key, () => readTask(task.framework.name, documents, this.files));
      }),
    );
  }

  readOnBase(tasks: readonly ProseTask[]): Promise<Reading[]> {
    return this.read(tasks.map((task) => ({ task, commit: this.change.span.base, documents: task.onBase })));
  }
}

export function isArchived(documents: readonly Placed[]): boolean {
  return documents.length > 0 && documents.every((document) => document.isArchived);
}

/** One of each name: those outside the archive or, with none, the latest in it. */
export function current(documents: readonly Placed[]): Placed[] {
  const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
  return [...new Map(inUse.toSorted((a, b) => byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}
