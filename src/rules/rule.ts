import type { Facts, ScopedTask } from "../evidence/facts.ts";
import type { Evidence, Need } from "../evidence/gather.ts";
import type { Contract } from "../model/contract.ts";
import type { Criterion } from "../model/dod.ts";
import type { PathKind } from "../model/files.ts";
import type { Excerpt, Explanation, Location, Severity } from "../model/finding.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Level, Policy } from "../model/policy/policy.ts";
import type { Role } from "../model/policy/roles.ts";

/** A finding before the policy gives it a severity. `atMost` caps that severity. */
export interface Observation extends Explanation, Location {
  /** The file that `line` is in, where that is not `path`: the plan, for a finding about one of its entries. */
  file?: string;
  commit?: string;
  role?: string;
  criterion?: string;
  /** The allowlist entry that would bring the path into scope. */
  entry?: string;
  /** The one thing to do next, as a line to copy. `fix` then says what it does. */
  command?: string;
  /**
   * The separate faults that the finding reports, if its message shortens them or could be the same for two. An
   * acceptance covers the finding only if the approver saw each. By default the message is the only subject.
   */
  subjects?: readonly string[];
  /** The lines in question, where the change left the base branch and once it is merged. */
  before?: Excerpt;
  after?: Excerpt;
  /** Honest work can look the same, so it is a warning at most unless the policy sets block-doubts. */
  isDoubt?: boolean;
  atMost?: Severity;
  /** Replaces the rule's own severity, if the policy sets none. */
  byDefault?: Severity;
}

/** The restrictions that apply to a write before it is made. */
export interface Bounds extends Pick<Facts, "policy" | "layout" | "absence" | "pinnedTests"> {
  tasks: ScopedTask[];
}

export interface ProposedWrite {
  path: string;
  kind: PathKind;
  isNew: boolean;
  role?: Role;
  /** It is a product file, in a change that the policy does not exempt. */
  needsScope: boolean;
}

/** Why one write may not be made. */
export interface Objection extends Explanation {
  entry?: string;
  /** The line that decides. */
  pattern?: Pattern;
  atMost?: Severity;
}

/** All that there is to know of a rule. It does no I/O. */
export interface Rule<Id extends string = string, Needs extends Need = Need> {
  id: Id;
  severity: Severity;
  /** The exit code of an error, where that is not 1. */
  exit?: number;
  summary: string;
  needs?: readonly Needs[];
  /** The rule also applies to a change that the policy skips for its branch, its labels or its paths. */
  alwaysHolds?: boolean;
  /** The rule looks for faked work. It needs no contract, and its findings are shown first. */
  findsFakedWork?: boolean;
  /** If the plan was guessed, the rule's findings are guesses too, as is any rule's finding about a criterion. */
  restsOnPlan?: boolean;
  /** The stop hook judges the whole change by it, and not each write. */
  atStop?: boolean;
  /**
   * An approving review accepts this rule's errors, if the policy says so. Other rules need the comment `/mnm accept`.
   */
  reviewAccepts?: boolean;
  /**
   * What must stay unchanged for an acceptance to last: the file's content or, if this is absent, the whole change.
   * With "path", `/mnm accept` also covers later edits.
   */
  acceptedFor?(finding: Pick<Observation, "path" | "entry">, policy: Policy): "path" | "content";
  judgeChange(evidence: Evidence<Needs>): Iterable<Observation>;
  /** Defined by a rule that can judge a write from its path alone. */
  judgeWrite?(write: ProposedWrite, bounds: Bounds): Objection | undefined;
}

/** Keeps the id as a type, and lets the rule see only the evidence that it asks for. */
export function defineRule<const Id extends string, const Needs extends Need = never>(rule: Rule<Id, Needs>): Rule<Id> {
  return rule;
}

export function levelOf({ id, severity }: Pick<Rule, "id" | "severity">, policy: Policy): Level {
  return policy.rules[id] ?? severity;
}

/** A test author anchors a test once it is written, so until then it is judged as if it were anchored. */
export function isAuthoredTest({ kind, role }: ProposedWrite, { roles }: Policy): boolean {
  return kind === "test" && role === roles.testAuthor;
}

/** In a draft, unfinished work is only a notice. */
export function leniencyFor({ draft }: Facts): Severity | undefined {
  return draft ? "notice" : undefined;
}

export function atCriterion(
  contract: Contract,
  { id, label = id, line, path = contract.path }: Criterion,
): Pick<Observation, "criterion" | "path" | "line"> {
  return { criterion: label, path, line };
}

export function atEntry({ text, path, line }: Pattern): Pick<Observation, "path" | "file" | "line"> {
  return { path: text, file: path, line };
}
