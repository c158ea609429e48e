import type { RuleId } from "../model/finding.ts";
import { toNfc } from "../model/text.ts";
import { listsPaths } from "../model/contract.ts";
import { type Layout, type PathKind, isProduct } from "../sources/mnm/layout.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { isExempt } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { Role } from "../model/policy/roles.ts";
import {
  type Explanation,
  cite,
  entryFor,
  explainBar,
  explainProtection,
  howToAmend,
  misspellingOf,
} from "./scope-wording.ts";
import { type Grant, WriteScope, isGrant } from "./write-scope.ts";

/** What holds a write before it is made. */
export interface Jurisdiction {
  policy: Policy;
  layout: Layout;
  /** Undefined where there is no contract, and then `absence` says why. */
  scope?: WriteScope;
  absence?: Explanation;
}

export interface Question {
  path: string;
  isNew: boolean;
  role?: Role;
  /** Where the path alone does not tell, as for a file that was moved within `.plans/`. */
  kind?: PathKind;
}

export interface PathVerdict {
  path: string;
  kind: PathKind;
  allowed: boolean;
  /** The rule that a write would break, even where the policy does not let it block. */
  rule?: RuleId;
  reason: string;
  fix?: string;
  entry?: string;
  decidedBy?: Pick<Pattern, "text" | "path" | "line">;
  /** The roles that may write it. */
  roles: string[];
}

interface Ruling extends Partial<Explanation> {
  message: string;
  rule?: RuleId;
  pattern?: Pattern;
  entry?: string;
}

/** The rules that can be told from one path alone, asked before the write in place of after it. */
export function judgePath(jurisdiction: Jurisdiction, question: Question): PathVerdict {
  const { policy, layout } = jurisdiction;
  const { path, kind = layout.kindOf(path) } = question;
  const blocks = ({ rule }: Ruling): boolean => rule !== undefined && policy.severities[rule] === "error";
  const isHeard = ({ rule }: Ruling): boolean => rule === undefined || policy.severities[rule] !== "off";
  const rulingsFor = (role?: Role): Ruling[] => [...rulings(jurisdiction, { ...question, role }, kind)].filter(isHeard);

  const all = rulingsFor(question.role);
  const { rule, message, fix, entry, pattern } = all.find(blocks) ??
    all[0] ?? { message: "No rule that is on applies." };
  return {
    path,
    kind,
    allowed: !all.some(blocks),
    rule,
    reason: message,
    fix,
    entry,
    decidedBy: pattern && { text: pattern.text, path: pattern.path, line: pattern.line },
    roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name),
  };
}

function* rulings(jurisdiction: Jurisdiction, question: Question, kind: PathKind): Generator<Ruling> {
  const { policy, scope, absence } = jurisdiction;
  const { path, role } = question;
  if (role && !role.mayWrite({ path, kind })) {
    const others = policy.roles.all.filter((other) => other.mayWrite({ path, kind })).map(({ name }) => name);
    const fix = `Leave this file to ${others.join(" or ") || "a person"}, and report what it needs.`;
    const message = `The role ${role.name} may write ${role.remit}.`;
    yield { rule: "role-violation", message, fix, pattern: role.deny.decidedBy(path) };
  }
  if (policy.protected.matches(path) && !scope?.unlocks(path)) {
    yield {
      rule: "protected-path",
      ...explainProtection(path, policy, scope),
      pattern: policy.protected.decidedBy(path),
    };
  }
  if (!isProduct(kind))
    yield { message: `A ${kind === "trace" ? "trace" : "planning"} file: roles hold it, not the write scope.` };
  else if (isExempt(policy, path) && (scope?.changed ?? []).every((other) => isExempt(policy, other)))
    yield { message: "The policy exempts it, for as long as the change holds only exempt files." };
  else if (scope) yield* scopeRulings(scope, question, kind);
  else if (absence) yield { rule: "contract-missing", ...absence };
}

function* scopeRulings(standing: WriteScope, { path, isNew, role }: Question, kind: PathKind): Generator<Ruling> {
  const { contract, policy } = standing;
  // A test author anchors a test once it is written, so until then it is judged as if it were anchored.
  const writesTests = role === policy.roles.testAuthor && kind === "test";
  const anchoredTests = new Set([toNfc(path)]);
  const scope = writesTests ? new WriteScope({ ...contract, anchoredTests }, standing.standing, policy) : standing;

  const ground = scope.groundFor(path, isNew);
  const pattern = scope.patternBehind(path, ground);
  if (!isGrant(ground) && !contract.plan && !listsPaths(contract.dod.scope) && !writesTests) {
    yield {
      rule: "plan-missing",
      message: "There is no plan yet, and the DoD lists no path.",
      fix: "Write the plan first.",
    };
  } else if (!isGrant(ground)) {
    const { message, fix } = explainBar(scope, ground, pattern);
    const entry = pattern ? undefined : entryFor(path);
    const otherWork = `The task ${contract.task} is spent. For other work, run mnm-gate new TASK, or name a task with MNM_GATE_TASK. `;
    const hint = scope.standing.spent ? otherWork : misspellingOf(path, scope);
    yield { rule: "out-of-scope", message, fix: hint + fix, pattern, entry };
  }
  if (!writesTests && contract.anchors.some((anchor) => anchor.path === toNfc(path))) {
    const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
    yield { rule: "anchor-mismatch", message: `Anchored in ${contract.anchorsPath}, so it must not change.`, fix };
  }
  if (isGrant(ground)) yield { message: describeGrant(ground, pattern), pattern };
}

function describeGrant(grant: Grant, pattern?: Pattern): string {
  const by = pattern ? ` by ${cite(pattern)}` : "";
  switch (grant) {
    case "listed":
      return `In scope${by}.`;
    case "generated":
      return `Generated${by}, so it needs no scope.`;
    case "lockfile":
      return "A lockfile whose package manifest changed in scope.";
    case "anchored-test":
      return `A test, which once anchored needs only the DoD's write scope. Allowed${by}.`;
  }
}
