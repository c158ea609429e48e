import { posix } from "node:path";
import { filterAsync, unique } from "../../model/collections.ts";
import { didYouMean } from "../../model/nearest.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Absence, Guards } from "../../model/resolution.ts";
import { listed, nameKey } from "../../model/text.ts";
import { HOW_TO_NAME, severalTasks } from "../naming.ts";
import type {
  Assuming,
  Assumption,
  Catalogue,
  GuardOptions,
  Revision,
  RevisionOptions,
  Revisions,
  Task,
} from "../source.ts";
import { findGuards, newlyAnchoredTests } from "./guards.ts";
import { TaskHistory } from "./history.ts";
import { HOW_TO_START, ROOT_FOLDER, TASKS_FOLDER, USUAL_PLACES, pathOf } from "./paths.ts";
import type { Place } from "./place.ts";
import { CONVENTIONS } from "./reader.ts";
import { readRevisions } from "./revisions.ts";
import { filesIn } from "./snapshots.ts";
import type { TaskStore } from "./store.ts";
import { HistoryNeeded, NOW, type Tasks } from "./timeline.ts";
import { versionsAt } from "./versions.ts";

export interface MnmTask extends Task {
  place: Place;
}

const APPROVED_PARTS = ["dod", "plan", "anchors"] as const;

export class MnmCatalogue implements Catalogue<MnmTask> {
  readonly conventions = CONVENTIONS;
  readonly notes = new Set<string>();
  readonly tasks: MnmTask[];
  readonly isAskedFor: boolean;
  readonly given?: MnmTask;
  #history: TaskHistory;

  constructor(
    readonly store: TaskStore,
    readonly around: Tasks,
  ) {
    this.#history = new TaskHistory(around);
    const { relocated } = around.mnmFiles;
    const places = new Map([
      ...this.#history.timeline.places,
      ...(relocated ? [[relocated.key, relocated] as const] : []),
    ]);
    const all = [...places.values()].map((place): MnmTask => {
      const { base, mergeBase, merged, changed, isNewTask } = versionsAt(this.#history, place);
      const hasDod = (base.dod ?? merged.dod ?? (changed.length > 0 ? mergeBase.dod : undefined)) !== undefined;
      return {
        place,
        key: place.key,
        folder: place.folder,
        path: place.paths.dod,
        changed: changed.map((part) => pathOf(place, part)),
        canBind: hasDod && (!relocated || place.key === relocated.key),
        isOnBase: base.dod !== undefined && !isNewTask,
        isKept: merged.dod !== undefined,
      };
    });
    this.tasks = all.filter(({ canBind, changed }) => canBind || changed.length > 0);
    this.isAskedFor = relocated !== undefined;
    this.given = relocated?.isSpec ? all.find(({ key }) => key === relocated.key) : undefined;
  }

  /** Runs a query on the tasks' history. Whenever it needs older history, that is read and the query is run again. */
  async ask<T>(question: (history: TaskHistory) => T): Promise<T> {
    for (;;) {
      try {
        return question(this.#history);
      } catch (error) {
        if (!(error instanceof HistoryNeeded)) throw error;
        const { tasks } = this.#history;
        this.#history = new TaskHistory({ ...tasks, landings: await this.store.readFurther(tasks, error) });
      }
    }
  }

  idOf({ place }: MnmTask): string {
    const { reader, result, base } = this.around;
    return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place)) ?? posix.basename(place.folder);
  }

  named(names: readonly string[]): Promise<MnmTask[]> {
    const { reader, base, mergeBase, result } = this.around;
    const wanted = new Set(names.map(nameKey));
    const isWanted = (name?: string): boolean => name !== undefined && wanted.has(nameKey(name));
    // Searching a task's bytes for the name's first word is far quicker than reading its name.
    const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
    const anyWord = new RegExp(words.includes(undefined) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
    return this.ask((history) =>
      (names.length > 0 ? this.#candidates() : []).filter((task) => {
        const { place } = task;
        if (isWanted(posix.basename(place.folder)) || isWanted(place.folder)) return true;
        if (!unique([result, base, mergeBase]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord)))
          return false;
        if (isWanted(this.idOf(task))) return true;
        if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
        // A finished task that a new one replaces gives up its name.
        return task.isOnBase || history.isLive(place);
      }),
    );
  }

  liveAmong(tasks: readonly MnmTask[], asOf = NOW): Promise<MnmTask[]> {
    const places = tasks.map(({ place }) => place);
    return this.ask((history) => {
      const live = new Set(history.liveAmong(places, NOW, asOf).map(({ key }) => key));
      return tasks.filter(({ key }) => live.has(key));
    });
  }

  /**
   * Picks the only live task that fits, preferring the one in `.mnm/`. If there is none, tries those that were live
   * when the change began.
   */
  async assume(_: readonly string[], { fits }: Assuming<MnmTask>): Promise<Assumption<MnmTask>> {
    const all = this.#candidates();
    for (const time of unique([NOW, this.#history.fork])) {
      for (const among of [all.filter(({ folder }) => folder === ROOT_FOLDER), all]) {
        const tasks = await filterAsync(await this.liveAmong(among, time), fits);
        if (tasks.length === 1) return { tasks };
        if (tasks.length === 0) continue;
        const several = severalTasks("The change names no task, and could belong to", this, tasks);
        if (!this.around.change.request.takesTasksForOpen) throw several;
        return { absence: { message: several.message, fix: several.fix } };
      }
    }
    const live = (await this.liveAmong(all)).map((task) => this.idOf(task));
    if (live.length > 0) {
      const message = `The change names no task, and most of its files are outside the scope of the live ones: ${listed(live)}.`;
      return { absence: { message, fix: `If it belongs to one of them, name the task ${HOW_TO_NAME}.` } };
    }
    const finished = all.map((task) => this.idOf(task));
    if (finished.length === 0) return { absence: noDodAt(this.around.mnmFiles.relocated?.paths.dod ?? USUAL_PLACES) };
    const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => listed(finished)) : HOW_TO_NAME;
    const message = `The change names no task, and every task on the base branch is finished: ${listed(finished)}.`;
    return {
      absence: { message, fix: `For a follow-up, name the task ${howToName}. ${HOW_TO_START}`, canStart: true },
    };
  }

  confirm({ place }: MnmTask): void {
    const history = this.#history;
    const { base, mergeBase, changed } = versionsAt(history, place);
    if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return;
    const [then = "", now = ""] = [mergeBase, base].map((files) => this.around.reader.idOf(files));
    throw new Refusal(
      "task-ambiguous",
      `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`,
      `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${TASKS_FOLDER}/ first.`,
      { path: base.dod.path },
    );
  }

  explainAbsence(wanted: string | MnmTask): Absence {
    if (typeof wanted !== "string") return { ...noDodAt(wanted.place.paths.dod), isMisnamed: wanted.place.isSpec };
    const known = unique(this.#candidates().map((task) => this.idOf(task)));
    const fix = known.length > 0 ? `${didYouMean(wanted, known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
    return { message: `No contract is named "${wanted}".`, fix, isMisnamed: true };
  }

  revisionsOf({ place }: MnmTask, options: RevisionOptions): Promise<Revisions> {
    return readRevisions(place, options, this.store, this.around, (question) => this.ask(question));
  }

  async documentsAt({ place }: MnmTask, commit: string): Promise<Map<string, Revision | undefined>> {
    const files = filesIn(await this.store.snapshots.at(commit, this.around.mnmFiles), place);
    return new Map(APPROVED_PARTS.map((part) => [pathOf(place, part), files[part]]));
  }

  /** The commit that first brought each task. A later amendment does not change it. */
  firstCommits(tasks: readonly MnmTask[]): Promise<(string | undefined)[]> {
    return this.ask((history) => tasks.map(({ place }) => history.firstCommitOf(place)));
  }

  plannedFiles(): ReadonlySet<string> {
    const changed = this.tasks.flatMap(({ place, changed }) => (changed.length > 0 ? place : []));
    return newlyAnchoredTests(this.#history, changed);
  }

  writtenSince({ place }: MnmTask): Promise<() => string[]> {
    return this.ask(({ timeline }) => timeline.writtenSinceDod(place));
  }

  guards({ approved, ...options }: GuardOptions<MnmTask>): Promise<Guards> {
    const approvedKeys = new Set(approved.map(({ key }) => key));
    return this.ask((history) => findGuards(history, options, ({ key }) => approvedKeys.has(key)));
  }

  /** The task whose DoD landed last. */
  latest(): MnmTask | undefined {
    const age = ({ place }: MnmTask): number => this.#history.timeline.lastEdit(place, "dod", NOW)?.time ?? Infinity;
    return this.#candidates().toSorted((a, b) => age(a) - age(b))[0];
  }

  #candidates(): MnmTask[] {
    return this.tasks.filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept));
  }
}

export function noDodAt(where: string): Absence {
  return { message: `There is no DoD at ${where}.`, fix: HOW_TO_START, canStart: true };
}
