import type { Change } from "../change/change.ts";
import { type PathKind, isProduct } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Level, Policy } from "../model/policy/policy.ts";
import type { Role } from "../model/policy/roles.ts";
import type { Resolution } from "../model/resolution.ts";
import { type Grant, WriteScope, isGrant } from "../model/write-scope.ts";
import type { RuleId } from "../rules/all.ts";
import { WRITE_RULES } from "../rules/at-write.ts";
import { ruleOnWrite } from "../rules/out-of-scope.ts";
import { type Bounds, type Objection, type ProposedWrite, type Rule, levelOf } from "../rules/rule.ts";
import { cite } from "../rules/wording.ts";
import type { Finding } from "./report.ts";

export interface Question {
  path: string;
  isNew: boolean;
  role?: Role;
  /** Given if the path alone does not show the kind, as for a file that was moved within `.plans/`. */
  kind?: PathKind;
  /** The write leaves the file as the base branch has it, so only the role is checked. */
  isTakenBack?: boolean;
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

type LevelledObjection = Objection & { rule: RuleId; level: Level };

/**
 * The restrictions on the next writes. `changed` are the paths written so far, together with those about to be written.
 */
export function boundsOf(
  { policy, layout }: Pick<Change, "policy" | "layout">,
  { inForce, absence, pinnedTests }: Resolution,
  changed: readonly string[],
  markedGenerated: readonly Pattern[] = [],
): WriteBounds {
  const surroundings = { policy, changed, markedGenerated: new Matcher(markedGenerated) };
  const tasks = inForce.map((one) => ({ ...one, scope: new WriteScope(one.contract, surroundings) }));
  return { policy, layout, tasks, absence, pinnedTests, isAllExempt: changed.every((path) => layout.isExempt(path)) };
}

export interface WriteBounds extends Bounds {
  isAllExempt: boolean;
}

/** Judges a write before it is made, with the rules that need only a path. */
export function judgeWrite(
  bounds: WriteBounds,
  question: Question,
  rules: readonly Rule<RuleId>[] = WRITE_RULES,
): PathVerdict {
  const { policy, layout, isAllExempt } = bounds;
  const { path, kind = layout.kindOf(path) } = question;
  const write = { ...question, kind, needsScope: isProduct(kind) && !(isAllExempt && layout.isExempt(path)) };
  const blocks = ({ level }: LevelledObjection): boolean => level === "error";
  const rulingsFor = (role?: Role): LevelledObjection[] =>
    rules.flatMap((rule) => {
      const level = levelOf(rule, policy);
      const objection = level === "off" ? undefined : rule.judgeWrite?.({ ...write, role }, bounds);
      return objection
        ? { ...objection, rule: rule.id, level: level === "error" ? (objection.atMost ?? level) : level }
        : [];
    });

  const all = rulingsFor(question.role);
  const ruling: Partial<LevelledObjection> & { message: string } =
    all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
  const { rule, message, fix, entry, pattern } = ruling;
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

/** The verdict as a finding, or as none where no rule objects. */
export function findingsOf(
  { rule, reason, fix = "", path, entry, allowed }: PathVerdict,
  policy: Policy,
  role?: Role,
): Finding[] {
  const broken = WRITE_RULES.find(({ id }) => id === rule);
  const severity = broken && levelOf(broken, policy);
  if (!rule || !severity || severity === "off") return [];
  return [
    {
      rule,
      severity: allowed && severity === "error" ? "warning" : severity,
      message: reason,
      fix,
      path,
      role: role?.name,
      entry,
    },
  ];
}

function explainGrant(write: ProposedWrite, bounds: Bounds): { message: string; pattern?: Pattern } {
  const { path, kind, needsScope } = write;
  if (kind === "bookkeeping") return { message: "This is the planning tool's own file, which needs no scope." };
  if (!isProduct(kind))
    return {
      message: `This is a ${kind === "trace" ? "trace" : "planning"} file, so roles decide who may write it, and the write scope does not apply.`,
    };
  if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
  const { task, admission } = ruleOnWrite(write, bounds) ?? {};
  if (!task || !admission || !isGrant(admission)) return { message: "No enabled rule applies to this file." };
  const pattern = task.scope.patternBehind(path, admission);
  const by = pattern ? ` by ${cite(pattern)}` : "";
  const messages: Record<Grant, string> = {
    listed: `In scope${by}.`,
    generated: `Generated${by}, so it needs no scope.`,
    lockfile:
      task.contract.scope.strictness === "exact"
        ? "A lockfile is allowed when its package manifest changed in scope."
        : "A lockfile needs no scope.",
    note: "Notes need no scope.",
    test: "A test needs no scope.",
    "no-list": "The plan names no file of this kind, so it does not restrict this one.",
    "anchored-test": `Once a test is anchored, it only has to be in the DoD's write scope. Allowed${by}.`,
  };
  return { message: messages[admission], pattern };
}
