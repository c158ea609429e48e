// The one judge: `check`, the stop hook and `run` all ask it, and differ only in their stance.
import { type Facts, factsOf } from "../evidence/facts.ts";
import type { Evidence } from "../evidence/gather.ts";
import { type Contract, hasScope } from "../model/contract.ts";
import { addressesOf } from "../model/declarations.ts";
import { type Skip, skipFor } from "../model/policy/governance.ts";
import { Refusal } from "../model/refusal.ts";
import { NO_TASK, type Resolution } from "../model/resolution.ts";
import type { LoadedChange } from "../plans/source.ts";
import { RULES } from "../rules/all.ts";
import { contractMissing } from "../rules/contract-missing.ts";
import { roleViolation } from "../rules/role-violation.ts";
import { levelOf } from "../rules/rule.ts";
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
  /** A role holds the agent, so protected files are held even with no task. */
  isHeld?: boolean;
  /** What bound the work when it began, where that is not what binds the change now. */
  resolution?: Resolution;
}

export interface Judgement {
  findings: Finding[];
  facts: Facts;
  /** What a report is made from. It is gathered only for a finished change that the policy does not skip. */
  evidence?: Evidence<"commits" | "traces" | "results">;
  /** Why the policy leaves the change alone, apart from the rules that always hold. */
  skipReason?: string;
}

export async function judge(change: LoadedChange, stance: Stance, work: Work = { writes: [] }): Promise<Judgement> {
  const { resolution, skipReason, isLeftAlone, ambiguity }: Binding = work.resolution
    ? { resolution: work.resolution }
    : await findBinding(change, stance);
  const facts = factsOf(change, resolution, skipReason !== undefined);
  const holding = isLeftAlone ? [] : RULES.filter(({ alwaysHolds }) => skipReason === undefined || alwaysHolds);
  const ofChange = holding.filter(
    ({ atStop }) => stance.occasion === "change" || (stance.occasion === "stop" && atStop),
  );

  if (stance.occasion === "change" && skipReason === undefined) {
    if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
    const { findings, evidence } = await applyRules(ofChange, change, facts, ["commits", "traces", "results"]);
    return { findings: ambiguity ? [ambiguity.toFinding(), ...findings] : findings, facts, evidence };
  }

  // A role holds its agent whatever the policy makes of the change.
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
  return { findings: [...findings, ...(await applyRules(ofChange, change, facts)).findings], facts, skipReason };
}

interface Binding {
  resolution: Resolution;
  skipReason?: string;
  /** Not even the rules that always hold have anything to look at. */
  isLeftAlone?: boolean;
  /** The change is judged as one with no contract, and an approver may let it through as that. */
  ambiguity?: Refusal;
}

async function findBinding(change: LoadedChange, stance: Stance): Promise<Binding> {
  const { policy, net } = change;
  const leftAlone = (skipReason: string): Binding => ({ resolution: NO_TASK, skipReason, isLeftAlone: true });
  if (net.size === 0) return leftAlone("Nothing changed.");
  if (await addsTheGate(change)) return leftAlone(ADOPTION_NOTE);
  const skip = await findSkip(change);
  if (skip) {
    const isPlain = [...net.values()].every(({ path, kind }) => kind === "product" && !policy.protected.matches(path));
    if (skip.byAuthor || isPlain) return leftAlone(skip.reason);
    return { resolution: await resolveSkipped(change, stance), skipReason: skip.reason };
  }

  try {
    const resolution = await resolve(change, stance);
    const { absence } = resolution;
    const level = levelOf(contractMissing, policy);
    // Otherwise a misspelt name would turn the gate off.
    if (absence?.isMisnamed && (level !== "error" || !stance.needsTask))
      throw new Refusal("task-ambiguous", absence.message, absence.fix);
    const skipReason = absence && level === "off" ? "There is no contract, and the policy asks for none." : undefined;
    return { resolution: stance.needsTask ? resolution : { ...resolution, absence: undefined }, skipReason };
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous" || stance.occasion !== "change") throw error;
    return { resolution: await resolveToNone(change, stance), ambiguity: error };
  }
}

async function findSkip(change: LoadedChange): Promise<Skip | undefined> {
  const { policy, layout, net, context, span } = change;
  const { committers, tasks } = policy.governs;
  const isByAgent =
    committers.patterns.length > 0 &&
    span.commits.some((commit) => addressesOf(commit).some((one) => committers.matches(one)));
  const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
  const skip = skipFor(policy, context, { isAllExempt, isClaimed: isByAgent });
  // This comes last, since only this reads the tasks.
  return skip && tasks ? skipFor(policy, context, { isAllExempt, isClaimed: await concernsTask(change) }) : skip;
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
