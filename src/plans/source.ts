// What a source of contracts must be able to say. `tasks/` chooses, freezes, approves and compares by this alone.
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

/** A change with the sources whose tasks may bind it. The first that it names or touches comes first. */
export interface LoadedChange extends OpenChange {
  sources: readonly Source[];
  linked?: LinkedSource;
}

/** A source outside git, whose contracts the forge links to a change. */
export type LinkedSource = (change: OpenChange) => Promise<Linked>;

export interface Linked {
  tasks: LinkedTask[];
  /** What could not be read. */
  notes: string[];
}

export interface LinkedTask {
  contract: Contract;
  /** Who wrote it last, on which its trust rests. */
  editor: { login?: string; canWrite: boolean };
  isFinished: boolean;
}

/** A task as it is known before its contract is read. */
export interface Task {
  /** Tells it from every other task of its source. */
  key: string;
  folder: string;
  /** Its main document. */
  path: string;
  /** Those of its files that the change adds, edits or removes. */
  changed: readonly string[];
  /** It has a contract that could bind this change. A plan that lies about with no DoD has none. */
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
  /** What could not be read so far. */
  notes: ReadonlySet<string>;

  idOf(task: Own): string;
  /** The tasks that go by any of these names. */
  named(names: readonly string[]): Own[] | Promise<Own[]>;
  /** The tasks that a branch with one of these names is for, where that takes more forms than `named`. */
  namedByBranch?(names: readonly string[]): Own[];
  /** Leaves out the tasks that cover no change, since their plan is empty or was dropped. */
  realAmong?(tasks: readonly Own[]): Promise<Own[]>;
  /** How far the base branch has come with each, where that takes less than reading their contracts. */
  standingsOf?(tasks: readonly Own[]): Promise<Standing<Own>[]>;
  /** The tasks that commits' subjects name, in a source that has such a habit. */
  namedInSubjects?(subjects: readonly string[]): Own[];
  /** Those of the tasks that the base branch has and has not finished. */
  liveAmong(tasks: readonly Own[]): Promise<Own[]>;
  /** Picks the tasks for a change that names and touches none. `work` are the files that it writes. */
  assume(work: readonly string[], options: Assuming<Own>): Promise<Assumption<Own>>;
  /** Further tasks that the `upcoming` writes begin, once the chosen ones are done. */
  following?(chosen: readonly Own[], upcoming: readonly string[]): Promise<Own[]>;
  /** Throws where the task is no longer the one that the change began under. */
  confirm?(task: Own): void;
  /** Says that there is no task of this name or, with no name, that this task has no contract. */
  explainAbsence(wanted: string | Own): Absence;

  revisionsOf(task: Own, options: RevisionOptions): Promise<Revisions>;
  /** The task's documents in one commit, each under a name that outlasts a move. An approval covers these. */
  documentsAt(task: Own, commit: string): Promise<ReadonlyMap<string, Revision | undefined>>;
  /** The commit with which each task came to the base branch or, until then, to this branch. */
  firstCommits(tasks: readonly Own[]): Promise<(string | undefined)[]>;

  /** The task to show where none binds. */
  latest?(): Own | undefined;
  /** The product files that the change writes as part of a plan, so that they are no work. */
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
  /** Take a new task in this one's place for an edit of this one. */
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

/** A share of a contract that is frozen as one, in each version that matters to a change. */
export interface Part {
  /**
   * What amends it: any `edit`, the `loss` of an entry, or a `widening` of the scope. A part that may gain entries
   * holds no promise of the author's, so it has no say in the contract's trust.
   */
  amendedBy: "edit" | "loss" | "widening";
  isChanged: boolean;
  /** On the base branch's tip, where that is this task's. */
  base?: Revision;
  /** Where the change left the base branch. */
  mergeBase?: Revision;
  /** As the change first committed it, and as it stood when the work began. */
  first?: Revision;
  beforeWork?: Revision;
  head?: Revision;
  /** Once the change is merged. */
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
  /** Nothing records it as finished, but it seems so. Lists show that, and no verdict rests on it. */
  seemsFinished?: boolean;
  /** The work for which it unlocked protected files has landed, or its plan was an earlier task's. */
  hasUsedUnlocks?: boolean;
  /** Its documents that the base branch changed after their hash was anchored. */
  staleAnchors?: string[];
}
