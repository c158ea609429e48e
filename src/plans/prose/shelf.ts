import { posix } from "node:path";
import type { OpenChange } from "../../change/change.ts";
import { remember } from "../../model/collections.ts";
import { MODE, isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import { byCodeUnit, decodeText } from "../../model/text.ts";
import type { Document, DocumentPlace, Framework, Reading } from "../framework.ts";
import type { Task } from "../source.ts";
import { readTask } from "./read.ts";

export interface Placed extends DocumentPlace {
  path: string;
}

export interface ProseTask extends Task {
  framework: Framework;
  id: string;
  onBase: Placed[];
  /** What the base branch will hold after the merge. */
  merged: Placed[];
}

/** A task's documents in one commit. */
export interface Wanted {
  task: ProseTask;
  commit: string;
  documents: readonly Placed[];
}

/** The planning tools' documents, sorted into tasks by their paths. It reads only those that are asked for. */
export class Shelf {
  readonly tasks: ProseTask[];
  readonly notes = new Set<string>();
  readonly #byKey = new Map<string, ProseTask>();
  readonly #readings = new Map<string, Reading>();

  /** `files` are all that the base has or the change adds. */
  constructor(
    readonly change: OpenChange,
    readonly frameworks: readonly Framework[],
    readonly files: readonly string[],
  ) {
    for (const framework of frameworks) {
      const byTask = new Map<string, Placed[]>();
      for (const path of files) {
        const place = framework.documentOf(path);
        if (place) remember(byTask, place.task, (): Placed[] => []).push({ ...place, path });
      }
      for (const [id, documents] of byTask) this.#add(framework, id, documents);
    }
    this.tasks = [...this.#byKey.values()];
  }

  taskOf(path: string): ProseTask | undefined {
    const keys = this.frameworks.map((one) => `${one.name} ${one.documentOf(path)?.task ?? ""}`);
    return keys.map((key) => this.#byKey.get(key)).find(Boolean);
  }

  /** Reads all in one fetch. A document that cannot be read is left out, with a note. */
  async read(wanted: readonly Wanted[]): Promise<Reading[]> {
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

  /** Those of the tasks that the base branch has not finished, each as the base branch has it. */
  async unfinished(tasks: readonly ProseTask[]): Promise<{ task: ProseTask; reading: Reading }[]> {
    const live = tasks.filter(({ onBase }) => onBase.length > 0 && !isArchived(onBase));
    const commit = this.change.span.base;
    const readings = await this.read(live.map((task) => ({ task, commit, documents: task.onBase })));
    return live.flatMap((task, index) => (readings[index]?.isDone === false ? { task, reading: readings[index] } : []));
  }

  /** Some tools never tick a box, and a hook must not hold an agent to last month's plan. */
  looksDone({ steps }: Reading): boolean {
    const creates = steps.flatMap((step) => step.creates);
    const isThere = (path: string): boolean => !this.change.net.has(path) && this.files.includes(path);
    return creates.length > 0 && !steps.some(({ isTicked }) => isTicked) && creates.every(({ text }) => isThere(text));
  }

  #add(framework: Framework, id: string, documents: readonly Placed[]): void {
    const { net } = this.change;
    const merged = current(documents.filter(({ path }) => net.get(path)?.newMode !== MODE.absent));
    const before = current(documents.filter(({ path }) => net.get(path)?.oldMode !== MODE.absent));
    // A new task may take the name of one in the archive.
    const onBase = isArchived(before) && merged.length > 0 && !isArchived(merged) ? [] : before;
    const [first] = [...plansAmong(merged), ...plansAmong(onBase)];
    if (!first) return;
    const key = `${framework.name} ${id}`;
    this.#byKey.set(key, {
      ...{ framework, id, key, onBase, merged },
      path: first.path,
      folder: posix.dirname(first.path),
      changed: documents.flatMap(({ path }) => (net.has(path) ? path : [])),
      canBind: true,
      isArchived: isArchived(merged),
      isOnBase: plansAmong(onBase).length > 0,
      isKept: plansAmong(merged).length > 0,
    });
  }
}

/** Leaves out the documents that only record what was done. */
export function plansAmong(documents: readonly Placed[]): Placed[] {
  return documents.filter(({ isRecord }) => !isRecord);
}

export function isArchived(documents: readonly Placed[]): boolean {
  return documents.length > 0 && documents.every((document) => document.isArchived);
}

/** One of each name: those outside the archive or, with none, the latest in it. */
export function current(documents: readonly Placed[]): Placed[] {
  const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
  return [...new Map(inUse.toSorted((a, b) => byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}
