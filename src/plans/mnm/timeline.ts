import { posix } from "node:path";
import type { Change } from "../../change/change.ts";
import type { Landing } from "../../git/mainline.ts";
import { groupBy, remember, unique } from "../../model/collections.ts";
import { declared, mergedBranch, nameInBranch } from "../../model/declarations.ts";
import { type FileChange, MODE, type StoredFile, isProduct, isSameVersion } from "../../model/files.ts";
import { isSameName, nameKey } from "../../model/text.ts";
import type { ContractReader } from "./reader.ts";
import type { MnmFiles } from "./files.ts";
import { PARTS, type Part, type Place, type TaskFiles, type TaskPart } from "./place.ts";
import { type Snapshot, filesIn } from "./snapshots.ts";

/** All that is known of the tasks around one change. */
export interface Tasks {
  change: Change;
  mnmFiles: MnmFiles;
  reader: ContractReader;
  base: Snapshot;
  mergeBase: Snapshot;
  head: Snapshot;
  result: Snapshot;
  fork: Snapshot;
  /** The base branch's history, newest first, as far as it has been read. */
  landings: readonly Landing[];
  landedSinceFork: number;
}

// A `time` counts landings backwards: 0 is the change itself, 1 is the base's tip, and so on. It stands both for a
// landing and for the state after it.
export const ONCE_MERGED = 0;
export const NOW = 1;

/**
 * Thrown when a query needs older history: back to where these files were written or, with no files, past a shallow
 * clone's end.
 */
export class HistoryNeeded extends Error {
  constructor(
    readonly files: readonly StoredFile[],
    readonly tasks: readonly TaskFiles[] = [],
  ) {
    super("more history is needed");
  }
}

interface PartChange extends TaskPart {
  file: FileChange;
}

interface Edit {
  time: number;
  before: TaskFiles;
  after: TaskFiles;
}

/** The base branch's landings, with the change as the newest: what each did to the tasks, and which task it names. */
export class Timeline {
  /** Every place that holds a task's file at some time. */
  readonly places = new Map<string, Place>();
  /** By place, newest first. */
  readonly #edits = new Map<string, Edit[]>();
  readonly #editsByTime = new Map<number, Edit[]>();
  readonly #work = new Map<number, FileChange[]>();
  readonly #named = new Map<number, string[]>();
  readonly #wanted = new Set<TaskFiles>();
  #byFolder?: Map<string, Place[]>;
  #byId?: Map<string, TaskFiles[]>;

  constructor(readonly tasks: Tasks) {
    for (const [key, { place }] of tasks.base) this.places.set(key, place);
    for (let time = ONCE_MERGED; time <= this.oldest; time++) this.#recordEdits(time);
  }

  get oldest(): number {
    return this.tasks.landings.length;
  }

  /** The places whose files a landing changed. */
  touchedAt(time: number): Place[] {
    return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
  }

  /** A place's files at `time`. The same object is returned while they are unchanged, so it can be a cache key. */
  filesAt(place: Place, time: number): TaskFiles {
    const edits = this.#edits.get(place.key);
    return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
  }

  /**
   * The last edit of a file at `time`, or undefined if it is older than the history read so far. A pure move is not an
   * edit.
   */
  lastEdit({ key }: Place, part: Part, time: number): Edit | undefined {
    return this.#edits
      .get(key)
      ?.find((edit) => edit.time >= time && !isSameVersion(edit.before[part], edit.after[part]));
  }

  changesAt(time: number): Iterable<FileChange> {
    return this.tasks.landings[time - NOW]?.changes ?? this.tasks.change.net.values();
  }

  /** The product files that a landing changed. */
  workAt(time: number): FileChange[] {
    const { layout } = this.tasks.change;
    return remember(this.#work, time, () =>
      [...this.changesAt(time)].filter(({ path }) => isProduct(layout.kindOf(path))),
    );
  }

  /** Lists the paths that the base branch has changed since it last changed a place's DoD. */
  writtenSinceDod(place: Place): () => string[] {
    const since = this.lastEdit(place, "dod", NOW)?.time ?? this.needMore(this.filesAt(place, NOW));
    return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
  }

  /** The keys of the places that a landing names: by touching, by trailer or description, then by its branch. */
  namedAt(time: number): string[] {
    return remember(this.#named, time, () => {
      const keysOf = (places: readonly Place[]): string[] =>
        unique(places.flatMap((place) => (this.filesAt(place, time).dod ? place.key : [])));
      const { commits, context } = this.tasks.change;
      const landing = this.tasks.landings[time - NOW];
      let named = landing ? keysOf(this.touchedAt(time)) : [];
      if (named.length === 1) return named;
      const brought = landing ? keysOf(this.touchedAt(time).filter((place) => this.#brings(place, time))) : [];
      for (const names of landing ? namesIn(landing) : [declared("Mnm-Task", commits, context.body)]) {
        const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
        const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
        if (narrowed.length > 0) named = unique([...narrowed, ...brought]);
      }
      return named;
    });
  }

  /** Whether a landing names only this task, or adds it along with others, as merging a release branch does. */
  claims(place: Place, time: number): boolean {
    const named = this.namedAt(time);
    return named.length === 1 ? named[0] === place.key : named.includes(place.key) && this.#brings(place, time);
  }

  #brings(place: Place, time: number): boolean {
    const edit = this.lastEdit(place, "dod", time);
    return edit?.time === time && !edit.before.dod;
  }

  /** Announces the tasks that are about to be queried, so that their history is read in one go. */
  expect(tasks: readonly TaskFiles[]): void {
    for (const files of tasks) this.#wanted.add(files);
  }

  needMore(files: TaskFiles): never {
    const unseen = [files, ...this.#wanted].flatMap((one) => {
      const oldest = this.filesAt(one.place, Infinity);
      return PARTS.flatMap((part) => (isSameVersion(one[part], oldest[part]) ? (oldest[part] ?? []) : []));
    });
    throw new HistoryNeeded(unseen, [...this.#wanted]);
  }

  #recordEdits(time: number): void {
    const { base, result, mnmFiles } = this.tasks;
    const parts: PartChange[] = [];
    for (const file of this.changesAt(time)) {
      const found = mnmFiles.partOf(file.path);
      if (found) parts.push({ place: found.place, part: found.part, file });
    }
    for (const [key, changes] of groupBy(parts, ({ place }) => place.key)) {
      const place = this.places.get(key) ?? changes[0]?.place;
      if (!place) continue;
      const edit =
        time === ONCE_MERGED
          ? { time, before: filesIn(base, place), after: filesIn(result, place) }
          : undo(time, this.filesAt(place, Infinity), changes);
      this.places.set(key, place);
      remember(this.#edits, key, (): Edit[] => []).push(edit);
      remember(this.#editsByTime, time, (): Edit[] => []).push(edit);
    }
  }

  /** Looks for a folder of that name first, to avoid reading every DoD. */
  #placesCalled(name: string, time: number): Place[] {
    const { reader, base } = this.tasks;
    this.#byFolder ??= groupBy(this.places.values(), ({ folder }) => nameKey(posix.basename(folder)));
    const inFolder = this.#byFolder.get(nameKey(name.startsWith(".") ? posix.basename(name) : name));
    if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;

    this.#byId ??= groupBy(
      [...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])],
      (files) => nameKey(reader.idOf(files) ?? ""),
    );
    const places = this.#byId.get(nameKey(name))?.map(({ place }) => place) ?? [];
    return places.filter((place) => isSameName(reader.idOf(this.filesAt(place, time)), name));
  }
}

function namesIn({ merged, subject, message }: Landing): string[][] {
  if (!merged) throw new HistoryNeeded([]);
  return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}

function undo(time: number, after: TaskFiles, changes: readonly PartChange[]): Edit {
  const { place, dod, plan, anchors, manifest } = after;
  const before = { place, dod, plan, anchors, manifest };
  for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = undefined;
  for (const { part, file } of changes)
    if (file.oldMode !== MODE.absent) before[part] ??= { path: file.path, mode: file.oldMode, oid: file.oldOid };
  return { time, before, after };
}
