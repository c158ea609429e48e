import type { Anchor, Contract } from "./contract.ts";
import type { Explanation } from "./finding.ts";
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

/** The version of a contract that a change is held to. It is plain data. */
export interface InForce {
  contract: Contract;
  /** The amended version, which an approval would put in force. */
  proposed?: Contract;
  trust: Trust;
  /** What the trust would be had nothing been amended. */
  frozenTrust: Trust;
  approvedBy: string[];
  /** The ids of the criteria that the base branch has delivered. */
  delivered: string[];
  /** Nothing is owed on the base branch's tip. */
  finished: boolean;
  /** Nothing was owed even when the change began. */
  spent: boolean;
  /** Its plan has done its work or was an earlier task's, and nobody has approved it for this change. */
  lapsed: boolean;
  /** The DoD or the plan, where an amendment that was approved or merged has outdated its hash in the anchors. */
  outgrown: string[];
}

export interface Amendment {
  path: string;
  /** `foreign`: of another task. `replaced`: a live task gave way to another. `twin`: a name in other letter case. */
  kind: "edited" | "deleted" | "foreign" | "replaced" | "twin";
  status: "refused" | "tolerated" | "approved";
  /** The change removes or replaces a live task that it names. */
  endsNamedTask?: boolean;
  added: string[];
  removed: string[];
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
  /** The repository writes its plans with another tool. */
  isForOtherTool?: boolean;
}

/** What binds a change. */
export interface Resolution {
  planOnly: boolean;
  /** At most one, unless the change is plan-only. */
  inForce: InForce[];
  /** Why a change that needs a contract has none. */
  absence?: Absence;
  amendments: Amendment[];
  /** By the path that is written. */
  pinnedTests: Map<string, PinnedTest>;
  /** Protected files that would be unlocked once the change is merged, and that nobody approved. */
  newUnlocks: Map<string, Pattern>;
  notes: string[];
}
