import type { Finding, Location, RuleId, Severity } from "../model/finding.ts";
import type { Anchor } from "../sources/mnm/anchors.ts";
import type { Contract } from "../model/contract.ts";
import type { Criterion } from "../model/dod.ts";
import type { Write } from "../sources/mnm/layout.ts";
import type { Mention } from "../sources/mnm/plan.ts";
import type { Trust } from "../model/trust.ts";
import type { TerminalRow } from "../sources/mnm/verdict-log.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { AttributedCommit } from "./attribution.ts";
import type { CriterionStatus } from "./criterion-status.ts";
import type { Explanation } from "./scope-wording.ts";
import type { Ground, WriteScope } from "./write-scope.ts";

/** Everything that the rules see. They do no I/O. */
export interface Evidence {
  policy: Policy;
  draft: boolean;
  planOnly: boolean;
  /** False where a squash or rebase has lost the commits, and with them the order of the work. */
  orderKnown: boolean;
  net: ReadonlyMap<string, Write>;
  commits: AttributedCommit[];
  /** At most one, unless the change is plan-only. */
  contracts: ContractEvidence[];
  /** Why a change that needs a contract has none. */
  absence?: Explanation;
  amendments: Amendment[];
  /** Allowlist entries that would unlock a protected file once merged, and that nobody approved. */
  newUnlocks: Map<string, Pattern>;
}

export interface ContractEvidence {
  contract: Contract;
  scope: WriteScope;
  trust: Trust;
  /** What the trust would be had nothing been amended. */
  frozenTrust: Trust;
  approvedBy: string[];
  /** The product files that this contract answers for. */
  product: { write: Write; ground: Ground }[];
  trace: Trace;
  brokenAnchors: { anchor: Anchor; gone: boolean }[];
  lastRun?: TerminalRow & Location;
}

export interface Amendment {
  path: string;
  kind: "edited" | "deleted" | "foreign";
  standing: "refused" | "tolerated" | "approved";
  added: string[];
  removed: string[];
}

export interface Trace {
  criteria: CriterionTrace[];
  /** Ids that the plan or a declared slice uses and the DoD does not. */
  unknownIds: (Mention & { usedIn: string; path?: string })[];
  /** The plan's entries, mapped or to touch, that match a changed file. */
  touched: ReadonlySet<Pattern>;
  /** The changed files that serve no criterion. */
  untraced: ReadonlySet<Write>;
}

export interface CriterionTrace {
  criterion: Criterion;
  status: CriterionStatus;
  files: Pattern[];
  faults: FileFault[];
}

export interface FileFault {
  entry: Pattern;
  fault: "absent" | "not-deleted";
  /** Files with which an absent one may have been confused. */
  neighbours: string[];
}

/** A finding before the policy gives it a severity. `atMost` caps that severity. */
export type Observation = Omit<Finding, "rule" | "severity"> & { atMost?: Severity };

export interface Rule {
  id: RuleId;
  check(evidence: Evidence): Iterable<Observation>;
}

/** Work that a draft has not done yet is no fault. */
export function leniencyFor({ draft }: Evidence): Severity | undefined {
  return draft ? "notice" : undefined;
}

export function atCriterion({ dod }: Contract, { id, line }: Criterion): Pick<Finding, "criterion" | "path" | "line"> {
  return { criterion: id, path: dod.path, line };
}

export function atEntry({ text, path, line }: Pattern): Pick<Finding, "path" | "file" | "line"> {
  return { path: text, file: path, line };
}
