import type { Anchor, Contract, Step } from "./contract.ts";
import type { Criterion } from "./dod.ts";
import type { Explanation } from "./finding.ts";
import { Matcher } from "./paths/matcher.ts";
import type { Pattern } from "./paths/pattern.ts";

export const TRUST_LEVELS = ["declared", "sequenced", "approved", "base"] as const;
export type Trust = (typeof TRUST_LEVELS)[number];

const RANK: Record<Trust, number> = { declared: 0, sequenced: 1, approved: 2, base: 2 };

export function isBelow(trust: Trust, least: Trust): boolean {
  return RANK[trust] < RANK[least];
}

export function lowerTrust(a: Trust, b: Trust): Trust {
  return isBelow(b, a) ? b : a;
}

/** How far a task has come. */
export interface Progress {
  /** The ids of the criteria that the base branch has delivered. */
  delivered: string[];
  /** The task has nothing left to deliver at the tip of the base branch. */
  isFinished: boolean;
  /** Judging by its ticked steps, the task will be finished once the change is merged. */
  isDoneOnceMerged?: boolean;
  /** The task was already finished when the change began. Reports call this `spent`. */
  wasFinishedAtStart: boolean;
  /** The steps that the change ticks, and the documents that the base branch has them in. */
  ticked?: { steps: Step[]; documentsOnBase: string[] };
}

/** Why a contract does not unlock the protected files that it names. */
export type LockReason =
  "task-finished" | "work-landed" | "needs-approval" | "unmerged" | "changed-since-approval" | "linked";

/** The version of a contract that a change is held to. It is plain data. */
export interface InForce extends Progress {
  contract: Contract;
  /** The amended version, which an approval would put in force. */
  proposed?: Contract;
  amendments: Amendment[];
  /** `contract` is the frozen version, and not the one that would land. */
  isFrozen: boolean;
  trust: Trust;
  /** The trust that the contract would have if nothing had been amended. */
  frozenTrust: Trust;
  /** The change brings this contract or rewrites it, so its author chose the scope. */
  isAuthorsOwn: boolean;
  approvedBy: string[];
  /**
   * The change neither names nor touches this contract, which was guessed from the files. It can only give warnings.
   */
  isGuessed?: boolean;
  /**
   * The change names another plan, which is merged. This contract must not loosen that plan's bans or its closed list.
   */
  isSecondary?: boolean;
  /** Undefined where it unlocks every protected file that it names. */
  lockReason?: LockReason;
  /** The protected files that an approver saw as they are now. They are unlocked in spite of `lockReason`. */
  approvedFiles: string[];
  /** The contract's own documents that were amended, and so no longer match their anchored hash. */
  staleAnchors: string[];
  /** The squash commit that brought the contract with its work, from a change that was judged on its own. */
  squashedIn?: string;
  /**
   * Set for a contract that the forge links to the change, such as an issue. It applies as well as the change's own
   * contracts.
   */
  linked?: {
    /**
     * No approver wrote it and the policy requires no contract, so it only warns: linking an issue must not get a
     * change blocked.
     */
    onlyWarns: boolean;
    /** This contract is what meets the policy's demand for one, so it must reach `min-trust`. */
    needsTrust: boolean;
  };
}

/** Whether a plan that was merged or approved says to remove this file, or something from it. */
export function ordersRemoval({ contract, trust, isGuessed }: InForce, path: string): boolean {
  if (isGuessed === true || isBelow(trust, "approved")) return false;
  const parts = contract.steps?.flatMap(({ removesFrom }) => removesFrom) ?? [];
  return new Matcher([...(contract.plan?.filesToDelete ?? []), ...parts]).matches(path);
}

export interface Amendment {
  path: string;
  kind:
    | "edited"
    | "deleted"
    // A requirement was reworded or removed.
    | "reworded"
    // The scope grew between the contract's first commit and the start of the work.
    | "widened-early"
    // A further contract came after the work had begun, or beside a merged one.
    | "added"
    // The file belongs to another task than the one in force.
    | "foreign"
    // A live task was replaced by another.
    | "replaced"
    // A live task's anchored test would be free to change.
    | "frees-test"
    // The name differs from a contract's only in letter case.
    | "twin";
  status: "refused" | "tolerated" | "approved";
  /** The change removes or replaces a live task that it names. */
  endsNamedTask?: boolean;
  added: string[];
  removed: string[];
  rewordings?: Rewording[];
}

export interface Rewording {
  before: Criterion;
  /** Undefined where the requirement was dropped. */
  after?: Criterion;
}

/** A test that a live task on the base branch has anchored. */
export interface PinnedTest {
  anchor: Anchor;
  task: string;
  anchorsPath: string;
}

export interface Absence extends Explanation {
  /** A task was asked for by a name or a path that no contract has. */
  isMisnamed?: boolean;
  /** `mnm-gate start` is how this repository gets a contract. */
  canStart?: boolean;
}

/** What the base branch's tasks forbid to every change, under any task or none. */
export interface Guards {
  /** The key is the test file's path. */
  pinnedTests: Map<string, PinnedTest>;
  /** Protected files that would be unlocked once the change is merged, and that nobody approved. */
  newUnlocks: Map<string, Pattern>;
  amendments: Amendment[];
}

/** The contracts that apply to a change, and what the base branch's other tasks forbid. */
export interface Resolution extends Guards {
  planOnly: boolean;
  inForce: InForce[];
  /** Why a change that needs a contract has none. */
  absence?: Absence;
  notes: string[];
}

export const NO_TASK: Resolution = {
  planOnly: false,
  inForce: [],
  amendments: [],
  pinnedTests: new Map(),
  newUnlocks: new Map(),
  notes: [],
};

/** A contract that is being written now, so that nothing of it is approved or delivered. */
export function newTask(contract: Contract): InForce {
  return {
    contract,
    amendments: [],
    isFrozen: false,
    trust: "sequenced",
    frozenTrust: "sequenced",
    isAuthorsOwn: true,
    approvedBy: [],
    lockReason: "unmerged",
    approvedFiles: [],
    staleAnchors: [],
    delivered: [],
    isFinished: false,
    wasFinishedAtStart: false,
  };
}
