import { posix } from "node:path";
import type { OpenChange } from "../../change/change.ts";
import type { Repository } from "../../git/repository.ts";
import { groupBy, remember } from "../../model/collections.ts";
import { MODE, isRegularFile } from "../../model/files.ts";
import { byCodeUnit } from "../../model/text.ts";
import type { Document, DocumentPlace, Framework, Reading } from "../framework.ts";
import { indexOf } from "../markdown/file-index.ts";
import { type Draft, completeReading, isDone, isReal } from "../markdown/prose/reading.ts";
import type { Task } from "../source.ts";
import { type Stored, libraryOf } from "./library.ts";

export interface Placed extends DocumentPlace {
  path: string;
}

export interface ProseTask extends Task {
  framework: Framework;
  id: string;
  /** What its tool calls it. The id differs where two projects have a task of one name. */
  name: string;
  /** Its name on the base branch, where the change renames it. */
  formerName?: string;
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

/** A task's documents in one commit, apart from those that cannot be read. */
interface Loaded {
  stored: Stored[];
  documents: Document[];
}

/** The planning tools' documents, sorted into tasks by their paths. It reads only those that are asked for. */
export class Shelf {
  tasks: ProseTask[] = [];
  readonly notes = new Set<string>();
  readonly #byKey = new Map<string, ProseTask>();
  readonly #readings = new Map<Draft, Reading>();

  /** `files` are all that the base has or the change adds, and `among` those that are searched for documents. */
  constructor(
    readonly change: Pick<OpenChange, "net" | "repo"> & { span: Pick<OpenChange["span"], "base" | "result"> },
    readonly frameworks: readonly Framework[],
    readonly files: readonly string[],
    among = files,
  ) {
    const all = new Set(files);
    const found = among.flatMap((path) => this.#placeOf(path) ?? []);
    for (const [key, own] of groupBy(found, (one) => one.key)) {
      const documents = own.map(({ framework: { project = "" }, document }) =>
        document.archivedWith && all.has(project + document.archivedWith)
          ? { ...document, isArchived: true }
          : document,
      );
      if (own[0]) this.#add(key, own[0].framework, own[0].document.task, documents);
    }
    for (const namesakes of groupBy(this.tasks, ({ id }) => id).values())
      if (namesakes.length > 1) for (const task of namesakes) task.id = (task.framework.project ?? "") + task.name;
  }

  taskOf(path: string): ProseTask | undefined {
    return this.#byKey.get(this.#placeOf(path)?.key ?? "");
  }

  /** Makes one task of a plan that the change removes and the one that it puts in its place. */
  rename(from: ProseTask, to: ProseTask): void {
    Object.assign(to, { formerName: from.name, onBase: from.onBase, isOnBase: true });
    to.changed = [...from.changed, ...to.changed];
    this.#byKey.set(from.key, to);
    this.tasks = this.tasks.filter((task) => task !== from);
  }

  /** Loads all in one fetch. A document that cannot be read is left out, with a note. */
  async load(wanted: readonly Wanted[]): Promise<Loaded[]> {
    const { repo } = this.change;
    const all = await Promise.all(wanted.map((one) => this.#locate(repo, one)));
    const loaded = await libraryOf(repo).load(all.flat());
    let next = 0;
    return all.map((stored) => {
      const documents = stored.flatMap(({ path }) => {
        const document = loaded[next++];
        if (!document) this.notes.add(`${path} is over the limit for a plan's document, so it grants nothing.`);
        return document ?? [];
      });
      return { stored, documents };
    });
  }

  /** Reads only the criteria and the steps, which is far quicker than finding the files. */
  async drafts(wanted: readonly Wanted[]): Promise<Draft[]> {
    const library = libraryOf(this.change.repo);
    const loaded = await this.load(wanted);
    return wanted.map(({ task }, index) => {
      const { stored = [], documents = [] } = loaded[index] ?? {};
      return library.draftOf(task.framework.name, stored, documents);
    });
  }

  async read(wanted: readonly Wanted[]): Promise<Reading[]> {
    return (await this.drafts(wanted)).map((draft, index) => this.complete(draft, wanted[index]?.task));
  }

  complete(draft: Draft, task?: ProseTask): Reading {
    return remember(this.#readings, draft, () => completeReading(draft, this.files, task?.framework.project));
  }

  /** Those of the tasks that the base branch has and has not finished. */
  async unfinished(tasks: readonly ProseTask[]): Promise<ProseTask[]> {
    const live = tasks.filter(({ onBase }) => onBase.length > 0 && !isArchived(onBase));
    const commit = this.change.span.base;
    const drafts = await this.drafts(live.map((task) => ({ task, commit, documents: task.onBase })));
    return live.filter((_, index) => drafts[index] && !isDone(drafts[index]));
  }

  /** Those of the tasks that have a plan, on the base branch or once merged, that is neither empty nor dropped. */
  async real(tasks: readonly ProseTask[]): Promise<ProseTask[]> {
    const { base, result } = this.change.span;
    const versions = tasks.flatMap((task) => [
      { task, commit: base, documents: task.onBase },
      { task, commit: result, documents: task.merged },
    ]);
    const drafts = await this.drafts(versions);
    return tasks.filter((task, index) =>
      drafts.slice(2 * index, 2 * index + 2).some((draft) => isReal(draft, () => this.complete(draft, task))),
    );
  }

  /** Some tools never tick a box, so a plan whose new files all exist already is assumed to be finished. */
  looksDone(draft: Draft, task: ProseTask): boolean {
    if (draft.steps.some(({ isTicked }) => isTicked)) return false;
    const creates = this.complete(draft, task).steps.flatMap((step) => step.creates);
    const isThere = (path: string): boolean =>
      this.change.net.get(path)?.oldMode !== MODE.absent && indexOf(this.files).has(path);
    return creates.length > 0 && creates.every(({ text }) => isThere(text));
  }

  #placeOf(path: string): { key: string; framework: Framework; document: Placed } | undefined {
    for (const framework of this.frameworks) {
      const place = framework.documentOf(path);
      const key = place && `${framework.name} ${framework.project ?? ""}${place.task}`;
      if (place && key) return { key, framework, document: { ...place, path } };
    }
    return undefined;
  }

  async #locate(repo: Repository, { commit, documents }: Wanted): Promise<Stored[]> {
    const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
    return documents.flatMap(({ name, path }, index) => {
      const entry = entries[index];
      if (entry && !isRegularFile(entry.mode)) this.notes.add(`${path} is not a regular file, so it grants nothing.`);
      return entry && isRegularFile(entry.mode) ? { name, path, oid: entry.oid } : [];
    });
  }

  #add(key: string, framework: Framework, name: string, documents: readonly Placed[]): void {
    const { net } = this.change;
    const changed = documents.flatMap(({ path }) => (net.has(path) ? path : []));
    const merged = current(documents.filter(({ path }) => net.get(path)?.newMode !== MODE.absent));
    const before =
      changed.length === 0 ? merged : current(documents.filter(({ path }) => net.get(path)?.oldMode !== MODE.absent));
    // A new task may take the name of one in the archive.
    const onBase = isArchived(before) && merged.length > 0 && !isArchived(merged) ? [] : before;
    const [first] = [...plansAmong(merged), ...plansAmong(onBase)];
    if (!first) return;
    const task = {
      ...{ framework, name, key, onBase, merged },
      id: framework.idOf?.(name) ?? name,
      path: first.path,
      folder: posix.dirname(first.path),
      changed,
      canBind: true,
      isArchived: isArchived(merged),
      wasArchived: isArchived(onBase),
      isOnBase: plansAmong(onBase).length > 0,
      isKept: plansAmong(merged).length > 0,
    };
    this.#byKey.set(key, task);
    this.tasks.push(task);
  }
}

/** Leaves out the documents that only record what was done. */
export function plansAmong(documents: readonly Placed[]): Placed[] {
  return documents.filter(({ isRecord }) => !isRecord);
}

export function isArchived(documents: readonly Placed[]): boolean {
  return documents.length > 0 && documents.every((document) => document.isArchived);
}

/** Keeps one document of each name: the one outside the archive or, if all are archived, the latest. */
export function current(documents: readonly Placed[]): Placed[] {
  const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
  return [...new Map(inUse.toSorted((a, b) => byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}
