// The one judge: `check`, the stop hook and `run` all ask it, and differ only in their stance.
import { type Facts, factsOf } from "../evidence/facts.ts";
import type { Evidence } from "../evidence/gather.ts";
import { type Contract, hasScope } from "../model/contract.ts";
import { addressesOf } from "../model/declarations.ts";
import {
  governsByChoice,
  governsEveryone,
  isAuthorExempt,
  requiresContract,
  signOf,
} from "../model/policy/governance.ts";
import { Refusal } from "../model/refusal.ts";
import { NO_TASK, type Resolution } from "../model/resolution.ts";
import type { LoadedChange } from "../plans/source.ts";
import { RULES, type RuleId } from "../rules/all.ts";
import { roleViolation } from "../rules/role-violation.ts";
import type { Rule } from "../rules/rule.ts";
import { quoteInertLine } from "../rules/wording.ts";
import { concernsTask } from "../tasks/choose.ts";
import { resolve, resolveSkipped, resolveToNone } from "../tasks/resolve.ts";
import type { Stance } from "../tasks/stance.ts";
import { ADOPTION_NOTE, addsTheGate } from "./adoption.ts";
import { boundsFor } from "./bounds.ts";
import { applyRules } from "./findings.ts";
import { type Question, findingsOf, judgeWrite } from "./judge-write.ts";
import type { Finding } from "./report.ts";

/** Work that is still going on, which is judged write by write. */
export interface Work {
  writes: readonly Question[];
  /** The agent has a role, so protected files are checked even if there is no task. */
  isHeld?: boolean;
  /** The contracts that applied when the work began, if they differ from those that apply now. */
  resolution?: Resolution;
}

export interface Judgement {
  findings: Finding[];
  facts: Facts;
  /** What a report is made from. It is gathered only for a finished change that the policy does not skip. */
  evidence?: Evidence<"commits" | "traces" | "results">;
  /** Why the policy leaves the change alone, apart from the rules that always hold. */
  skipReason?: string;
  /** Why the change was judged, and what went unchecked in one that is skipped. */
  notes: string[];
}

export async function judge(change: LoadedChange, stance: Stance, work: Work = { writes: [] }): Promise<Judgement> {
  const binding: Binding = work.resolution ? { resolution: work.resolution } : await findBinding(change, stance);
  const { resolution, skipReason, isLeftAlone, warnsOfFakedWork, sign, ambiguity } = binding;
  const notes = sign === undefined ? [] : [`The policy governs this change because ${sign}.`];
  const facts = factsOf(change, resolution, skipReason !== undefined);
  const holding = isLeftAlone ? [] : RULES.filter(({ alwaysHolds }) => skipReason === undefined || alwaysHolds);
  const isAsked = ({ atStop }: Rule): boolean =>
    stance.occasion === "change" || (stance.occasion === "stop" && !!atStop);
  const ofChange = holding.filter(isAsked);

  if (stance.occasion === "change" && skipReason === undefined) {
    if (!resolution.planOnly)
      for (const { contract, linked } of resolution.inForce) if (!linked) requireScope(contract);
    const { findings, evidence } = await applyRules(ofChange, change, facts, ["commits", "traces", "results"]);
    return { findings: ambiguity ? [ambiguity.toFinding(), ...findings] : findings, facts, evidence, notes };
  }

  // An agent's role is always enforced, even if the policy skips the change.
  const ofWrites = RULES.filter(
    (rule) => rule === roleViolation || (holding.includes(rule) && !ofChange.includes(rule)),
  );
  const paths = work.writes.map(({ path }) => path);
  const bounds = await boundsFor(change, resolution, paths);
  const isFree = resolution.planOnly || (stance.occasion === "stop" && resolution.inForce.length === 0 && !work.isHeld);
  const findings = work.writes.flatMap((write) => {
    const rules = isFree || write.isTakenBack ? [roleViolation] : ofWrites;
    return findingsOf(judgeWrite(bounds, write, rules), change.policy, write.role);
  });
  findings.push(...(await applyRules(ofChange, change, facts)).findings);
  const warning = RULES.filter((rule) => warnsOfFakedWork && rule.findsFakedWork && isAsked(rule));
  const warned = await warnBy(warning, change, facts);
  return { findings: [...findings, ...warned.findings], facts, skipReason, notes: [...notes, ...warned.notes] };
}

/** Runs rules whose findings may only be warnings. Evidence that cannot be read does not block the change either. */
async function warnBy(
  rules: readonly Rule<RuleId>[],
  change: LoadedChange,
  facts: Facts,
): Promise<Pick<Judgement, "findings" | "notes">> {
  try {
    const { findings } = await applyRules(rules, change, facts);
    for (const finding of findings) if (finding.severity === "error") finding.severity = "warning";
    return { findings, notes: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { findings: [], notes: [`The change was not checked for faked work. ${error.message}`] };
  }
}

interface Binding {
  resolution: Resolution;
  skipReason?: string;
  /** The change is skipped entirely, even by the rules that apply to skipped changes. */
  isLeftAlone?: boolean;
  /** Although the change is skipped, the rules on faked work give warnings. */
  warnsOfFakedWork?: boolean;
  /** Which sign under the policy's `governs` the change shows. */
  sign?: string;
  /**
   * Set if several tasks could apply. The change is then judged as having no contract, which an approver can accept.
   */
  ambiguity?: Refusal;
}

async function findBinding(change: LoadedChange, stance: Stance): Promise<Binding> {
  const { policy, layout, net, context } = change;
  const leftAlone = (skipReason: string): Binding => ({ resolution: NO_TASK, skipReason, isLeftAlone: true });
  const skipped = async (skipReason: string): Promise<Binding> =>
    [...net.values()].every(({ path, kind }) => kind === "product" && !policy.protected.matches(path))
      ? leftAlone(skipReason)
      : { resolution: await resolveSkipped(change, stance), skipReason };

  if (net.size === 0) return leftAlone("Nothing changed.");
  if (await addsTheGate(change)) return leftAlone(ADOPTION_NOTE);
  if (isAuthorExempt(policy, context)) return leftAlone(`The policy exempts the author ${context.author ?? ""}.`);
  const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
  const sign = await findSign(change);
  if (sign === undefined && !governsEveryone(policy)) {
    const reason = "Nothing under the policy's governs matches this change.";
    // An author can choose the branch and labels, so protected files go unchecked only if the skip depends on logins
    // alone.
    return { ...(governsByChoice(policy) ? await skipped(reason) : leftAlone(reason)), warnsOfFakedWork: !isAllExempt };
  }
  if (isAllExempt) return skipped("The policy exempts every path that changed.");

  try {
    const resolution = await resolve(change, stance);
    const { absence } = resolution;
    // Otherwise a misspelt name would turn the gate off.
    if (absence?.isMisnamed && !(requiresContract(policy) && stance.needsTask))
      throw new Refusal("task-ambiguous", absence.message, absence.fix);
    return { resolution: stance.needsTask ? resolution : { ...resolution, absence: undefined }, sign };
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous" || stance.occasion !== "change") throw error;
    return { resolution: await resolveToNone(change, stance), sign, ambiguity: error };
  }
}

async function findSign(change: LoadedChange): Promise<string | undefined> {
  const { policy, context, span } = change;
  const { committers, tasks } = policy.governs;
  const addresses = committers.patterns.length > 0 ? span.commits.flatMap(addressesOf) : [];
  // The checked-out branch can make a change governed. Only the context's branch can show that it is not.
  const { branch = "" } = change.request;
  const known = !context.branch && policy.governs.branches.matches(branch) ? { ...context, branch } : context;
  const sign = signOf(policy, known, addresses, change.request.isFromGit);
  // This comes last, since only this reads the tasks.
  return sign ?? (tasks && (await concernsTask(change)) ? "it names or touches a task" : undefined);
}

export function requireScope(contract: Contract): void {
  if (contract.missingPlan !== undefined || hasScope(contract)) return;
  const inert = contract.inertLines.find(({ section }) => section === "scope");
  throw new Refusal(
    "contract-malformed",
    `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${quoteInertLine(inert)}.` : ""}`,
    'List the paths that the work may write under a heading "## Write scope", one bullet each, or add a plan.',
    { path: contract.path, line: inert?.line ?? 1 },
  );
}
