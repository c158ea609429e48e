// The interface for a source of contracts. `tasks/` uses nothing else to choose, freeze, approve and compare them.
import type { OpenChange } from "../change/change.ts";
import type { Outset } from "../change/commits.ts";
import type { FileKinds } from "../change/layout.ts";
import type { Contract, Conventions } from "../model/contract.ts";
import type { Absence, Guards, Progress, Rewording } from "../model/resolution.ts";

export interface Source extends FileKinds {
  /** Finds the tasks that the base has or the change brings. It reads as little of them as it can. */
  discover(change: OpenChange): Promise<Catalogue>;
  /** For a source of other tools' plans: whether the commit holds a real plan, and not only a tool's folder. */
  hasPlanAt?(repo: OpenChange["repo"], commit: string): Promise<boolean>;
}

/** A change with the sources whose tasks may apply to it. The first source that it names or touches has priority. */
export interface LoadedChange extends OpenChange {
  sources: readonly Source[];
  linked?: LinkedSource;
}

/** The first source is always the gate's own. */
export function readsOtherPlans({ sources }: LoadedChange): boolean {
  return sources.length > 1;
}

/** A source outside git, whose contracts the forge links to a change. */
export type LinkedSource = (change: OpenChange) => Promise<Linked>;

export interface Linked {
  tasks: LinkedTask[];
  /** Notes about what could not be read. */
  notes: string[];
}

export interface LinkedTask {
  contract: Contract;
  /** Who last edited the contract. That decides how far it is trusted. */
  editor: { login?: string; canWrite: boolean };
  isFinished: boolean;
}

/** A task as it is known before its contract is read. */
export interface Task {
  /** Identifies the task within its source. */
  key: string;
  folder: string;
  /** Its main document. */
  path: string;
  /** Those of its files that the change adds, edits or removes. */
  changed: readonly string[];
  /** The task has a contract that could apply to this change. A plan with no DoD has none. */
  canBind: boolean;
  /** The base branch has its contract. */
  isOnBase: boolean;
  /** Its contract is still there once the change is merged. */
  isKept: boolean;
  /** It is kept only as a record. */
  isArchived?: boolean;
  /** The base branch has it only as a record. */
  wasArchived?: boolean;
}

/** One source's tasks, around one change. */
export interface Catalogue<Own extends Task = Task> {
  conventions: Conventions;
  tasks: readonly Own[];
  /** The user or the policy has asked for this source, so it is in use even with no task. */
  isAskedFor: boolean;
  /** The task that the user pointed to by its file. */
  given?: Own;
  /** Notes about what could not be read so far. */
  notes: ReadonlySet<string>;

  idOf(task: Own): string;
  /** The tasks that go by any of these names. */
  named(names: readonly string[]): Own[] | Promise<Own[]>;
  /**
   * The tasks for a branch with one of these names. A source defines this if it accepts more forms than `named` does.
   */
  namedByBranch?(names: readonly string[]): Own[];
  /** Leaves out the tasks that cover no change, since their plan is empty or was dropped. */
  realAmong?(tasks: readonly Own[]): Promise<Own[]>;
  /**
   * How far the base branch has come with each task. A source defines this if it is quicker than reading their
   * contracts.
   */
  standingsOf?(tasks: readonly Own[]): Promise<Standing<Own>[]>;
  /** The tasks that commits' subjects name, in a source that has such a habit. */
  namedInSubjects?(subjects: readonly string[]): Own[];
  /** Those of the tasks that the base branch has and has not finished. */
  liveAmong(tasks: readonly Own[]): Promise<Own[]>;
  /** Picks the tasks for a change that names and touches none. `work` are the files that it writes. */
  assume(work: readonly string[], options: Assuming<Own>): Promise<Assumption<Own>>;
  /** Further tasks that the `upcoming` writes would start, if the chosen ones are done. */
  following?(chosen: readonly Own[], upcoming: readonly string[]): Promise<Own[]>;
  /** Throws where the task is no longer the one that the change began under. */
  confirm?(task: Own): void;
  /** Says that there is no task of this name or, with no name, that this task has no contract. */
  explainAbsence(wanted: string | Own): Absence;

  revisionsOf(task: Own, options: RevisionOptions): Promise<Revisions>;
  /**
   * The task's documents in one commit, each under a name that stays the same if it moves. An approval covers these.
   */
  documentsAt(task: Own, commit: string): Promise<ReadonlyMap<string, Revision | undefined>>;
  /** The commit that brought each task to the base branch or, if it is not merged yet, to this branch. */
  firstCommits(tasks: readonly Own[]): Promise<(string | undefined)[]>;

  /** The task to show if none applies to the change. */
  latest?(): Own | undefined;
  /** The product files that the change writes as part of a plan, and that therefore do not count as work. */
  plannedFiles?(): ReadonlySet<string>;
  /** The paths that the base branch has written since the task's contract came. */
  writtenSince?(task: Own): Promise<() => string[]>;
  guards?(options: GuardOptions<Own>): Promise<Guards>;
}

export interface Standing<Own = Task> {
  task: Own;
  isFinished: boolean;
  /** The criteria that the base branch has not delivered. */
  owed: Contract["criteria"];
}

export interface Assuming<Own = Task> {
  /** More files are about to be written. */
  expectsWork: boolean;
  guessesPlans: boolean;
  /** Whether a task may bind this change although the change does not name it. */
  fits: (task: Own) => Promise<boolean>;
}

export type Assumption<Own> = { tasks: Own[]; guess?: string } | { absence: Absence };

export interface RevisionOptions {
  outset: Outset;
  planOnly: boolean;
  /** If a new task replaces this one, treat that as an edit of this one. */
  keepsOldTask?: boolean;
}

export interface GuardOptions<Own> {
  /** The paths that are written, or about to be. */
  paths: readonly string[];
  planOnly: boolean;
  expectsWork: boolean;
  /** The changed tasks whose new version an approver has seen. */
  approved: readonly Own[];
}

/** One version of a document. It need not be a file in git: `path` may be an address, and `oid` any hash. */
export interface Revision {
  path: string;
  oid: string;
  mode: string;
}

/** A piece of a contract that is frozen as a unit, with each of its versions that matters to a change. */
export interface Part {
  /**
   * What counts as amending this part: any `edit`, the `loss` of an entry, or a `widening` of the scope. A part that
   * may freely gain entries does not affect the contract's trust.
   */
  amendedBy: "edit" | "loss" | "widening";
  isChanged: boolean;
  /** The version on the base branch's tip, if that belongs to this task. */
  base?: Revision;
  /** The version at the commit where the change left the base branch. */
  mergeBase?: Revision;
  /** `first` is the version that the change first committed, and `beforeWork` the one at the start of the work. */
  first?: Revision;
  beforeWork?: Revision;
  head?: Revision;
  /** The version once the change is merged. */
  latest?: Revision;
  /** What a version says, for comparing two: each entry under an exact key, with a short label. */
  entriesOf?(revision: Revision): ReadonlyMap<string, string>;
}

/** Picks one version of each part. */
export type Edition = (part: Part) => Revision | undefined;

/** All the versions of one task's contract. */
export interface Revisions {
  parts: readonly Part[];
  /** The requirements that the change rewords or drops, in a source where not every edit is an amendment. */
  rewordings?: Rewording[];
  /** The change removes the base branch's task, or puts the task `successor` in its place. */
  ends?: { task: string; path: string; successor?: string };
  notes: string[];
  /** Undefined where the edition holds no contract. It throws a Refusal where it cannot be read. */
  read(edition: Edition, options?: { isFrozen: boolean }): Contract | undefined;
  progress(contract: Contract, edition: Edition): Promise<TaskProgress>;
}

export interface TaskProgress extends Progress {
  /** Nothing records the task as finished, but it looks finished. Task lists show this, and verdicts ignore it. */
  seemsFinished?: boolean;
  /** The work for which it unlocked protected files has landed, or its plan was an earlier task's. */
  hasUsedUnlocks?: boolean;
  /** Its documents that the base branch changed after their hash was anchored. */
  staleAnchors?: string[];
}
