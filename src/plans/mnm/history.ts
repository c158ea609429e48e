import { remember } from "../../model/collections.ts";
import { listsPaths } from "../../model/contract.ts";
import { MODE } from "../../model/files.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { isSameName } from "../../model/text.ts";
import { WriteScope, isGrant } from "../../model/write-scope.ts";
import { PARTS, type Part, type Place, type TaskFiles } from "./place.ts";
import { Deliveries } from "./deliveries.ts";
import { NOW, ONCE_MERGED, type Tasks, Timeline } from "./timeline.ts";

export interface OwnFiles {
  /** The task's files, without those that an earlier task left behind. */
  files: TaskFiles;
  /** The plan was written for the task that had the place before. */
  inheritsPlan: boolean;
}

/** The life of each task: which files are its own, which landings were its deliveries, and whether it is finished. */
export class TaskHistory {
  readonly timeline: Timeline;
  readonly #own = new Map<TaskFiles, OwnFiles>();
  readonly #deliveries = new Map<TaskFiles, Deliveries>();
  readonly #scopes = new Map<TaskFiles, WriteScope | null>();
  readonly #allowlists = new Map<TaskFiles, Matcher | null>();
  readonly #owners = new Map<string, boolean>();

  constructor(readonly tasks: Tasks) {
    this.timeline = new Timeline(tasks);
  }

  /** The time at which the change left the base branch. */
  get fork(): number {
    return NOW + this.tasks.landedSinceFork;
  }

  isSameTask(a: TaskFiles, b: TaskFiles): boolean {
    const { reader } = this.tasks;
    if (!a.dod || !b.dod) return false;
    return a.dod.oid === b.dod.oid || isSameName(reader.idOf(a), reader.idOf(b));
  }

  /** The places whose task, in its version at `time`, was still unfinished at `asOf`. */
  liveAmong(places: readonly Place[], time = NOW, asOf = time): Place[] {
    const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
    this.timeline.expect(tasks);
    return tasks
      .map(({ place }) => place)
      .filter((place) => !this.deliveriesOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
  }

  isLive(place: Place): boolean {
    return this.liveAmong([place]).length > 0;
  }

  /** The deliveries for these files, counted from when the place's DoD at `time` was written. */
  deliveriesOf(files: TaskFiles, time = NOW): Deliveries {
    const { place } = files;
    return remember(this.#deliveries, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
  }

  /**
   * Whether the work that these files plan has been done, by any landing that names no other task. This is looser than
   * the test for a finished task, so that an author cannot keep a protected file unlocked by hiding a delivery.
   */
  isUsedUp(files: TaskFiles, time: number, since: Part = "dod"): boolean {
    const counts = (at: number): boolean => {
      const named = this.timeline.namedAt(at);
      // A rebase lands the change's commits one by one, each with its own trailers.
      if (at === ONCE_MERGED) return named.every((key) => key === files.place.key);
      return named.length === 0 || named.includes(files.place.key);
    };
    return this.#follow(files, since, time, counts).isFinishedBy(time);
  }

  /**
   * A new task ignores the files left by an earlier, finished task. The exception is a DoD that needs a plan and has no
   * other: it keeps the old one, since git cannot show that a plan was written again with the same bytes.
   */
  ownFiles(place: Place, time = NOW): OwnFiles {
    const all = this.timeline.filesAt(place, time);
    return remember(this.#own, all, () => {
      const leftovers = this.#leftoversIn(all, time);
      const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
      const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
      return { files: ignored.length > 0 ? without(all, ignored) : all, inheritsPlan };
    });
  }

  /** The commit that brought a place's task to the base branch or, if it is not merged yet, to the change. */
  firstCommitOf(place: Place): string | undefined {
    const { timeline, tasks } = this;
    const merged = timeline.filesAt(place, ONCE_MERGED);
    if (merged.dod && !this.isSameTask(timeline.filesAt(place, NOW), merged)) {
      const commit = tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path));
      return commit?.isUncommitted ? undefined : commit?.oid;
    }
    for (let time = NOW; ;) {
      const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
      if (!this.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - NOW]?.oid;
      time = edit.time + 1;
    }
  }

  #follow(files: TaskFiles, since: Part, time: number, counts: (time: number) => boolean): Deliveries {
    const { timeline } = this;
    const start = timeline.lastEdit(files.place, since, time)?.time;
    if (start !== undefined) return new Deliveries(timeline, files, start, counts);
    // Older history can only add deliveries, so it need not be read for a task that is already finished.
    const recent = timeline.oldest >= this.fork ? new Deliveries(timeline, files, timeline.oldest, counts) : undefined;
    if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
    return timeline.needMore(timeline.filesAt(files.place, time));
  }

  /** A landing belongs to the task that it names or, failing that, to the live task that it fits better than any other. */
  #owns(place: Place, time: number): boolean {
    const named = this.timeline.namedAt(time);
    if (this.timeline.claims(place, time)) return true;
    if (named.length === 1) return false;
    const isInQuestion = ({ key }: Place): boolean => named.length === 0 || named.includes(key);
    return remember(this.#owners, `${time} ${place.key}`, () => {
      const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
      if (fit === 0) return false;
      const rivals = [...this.timeline.places.values()].filter(
        (other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time),
      );
      return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
    });
  }

  /** A quick test from the plan alone, so that an unrelated task's DoD and history need not be read. */
  #mayAdmit(place: Place, time: number): boolean {
    const { timeline, tasks } = this;
    const files = timeline.filesAt(place, time);
    if (!files.dod || this.#deliveries.get(files)?.isKnownFinishedBy(time + 1)) return false;
    const [dod, plan] = (["dod", "plan"] as const).map(
      (part) => timeline.lastEdit(place, part, time)?.time ?? Infinity,
    );
    // A plan that is older than its DoD may be an earlier task's.
    if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
    const allowlist = remember(this.#allowlists, files, () => {
      const listed = unlessRefused(() => tasks.reader.plan(files))?.allowlist;
      return listed ? new Matcher(listed) : null;
    });
    return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
  }

  /**
   * Scores how well a landing fits a task. The score is 0 unless the scope allows most of its files. Most is enough,
   * since a squash keeps no branch name and may include an accepted out-of-scope file. Allowing all files scores
   * higher, and writing a criterion's file breaks a tie.
   */
  #fit(place: Place, time: number): number {
    const { reader, change } = this.tasks;
    const { files } = this.ownFiles(place, time);
    const scope = remember(this.#scopes, files, () => {
      const contract = unlessRefused(() => reader.contract(files, change.policy));
      return contract ? new WriteScope(contract, { policy: change.policy }) : null;
    });
    if (!scope) return 0;
    const work = this.timeline.workAt(time);
    const paths = work.map(({ path }) => path);
    const along = paths.some(isLockfile)
      ? new WriteScope(scope.contract, { policy: change.policy, changed: paths })
      : scope;
    const admitted = work.filter(({ path, oldMode }) => isGrant(along.admissionOf(path, oldMode === MODE.absent)));
    if (admitted.length * 2 <= work.length) return 0;
    const mapped = new Matcher(
      scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.scope.stated,
    );
    return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
  }

  /** The files that belonged to an earlier, finished task, and have not changed since. */
  #leftoversIn(files: TaskFiles, now: number): Part[] {
    const { timeline } = this;
    const { place } = files;
    const found: Part[] = [];
    let parts = files.dod ? PARTS.filter((part) => part !== "dod" && files[part]) : [];
    for (let time = now; parts.length > 0;) {
      const edit = timeline.lastEdit(place, "dod", time);
      parts = parts.filter(
        (part) => (timeline.lastEdit(place, part, time)?.time ?? Infinity) > (edit?.time ?? 2 ** 32),
      );
      if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now)))
        timeline.needMore(timeline.filesAt(place, time));
      // A plan may be merged ahead of its DoD.
      if (!edit?.before.dod) break;
      const { before } = edit;
      time = edit.time + 1;
      // It is still the same task if its id only moved into the anchors, while the DoD kept its title.
      if (this.isSameTask(before, files) || this.isSameTask({ place, dod: before.dod }, { place, dod: files.dod }))
        continue;
      // A file is a leftover only if a task was finished under it. Otherwise it may be the new task's own, committed
      // before the DoD or a rename.
      found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
      parts = parts.filter((part) => !found.includes(part));
    }
    return found;
  }

  /**
   * Older history cannot change the answer here: a plan that the DoD needs applies whoever wrote it, and once its work
   * is done it unlocks nothing.
   */
  #canDoWithoutHistory(files: TaskFiles, parts: readonly Part[], time: number): boolean {
    return (
      this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time)
    );
  }

  #standsAlone({ place, dod }: TaskFiles): boolean {
    const { reader, change } = this.tasks;
    const contract = unlessRefused(() => reader.contract({ place, dod }, change.policy));
    return contract !== undefined && !contract.missingPlan && listsPaths(contract.scope.stated);
  }
}

export function without(files: TaskFiles, parts: readonly Part[]): TaskFiles {
  return { ...files, ...Object.fromEntries(parts.map((part) => [part, undefined])) };
}
