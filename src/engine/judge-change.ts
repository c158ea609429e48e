import type { Change } from "../evidence/change.ts";
import { type Facts, factsOf } from "../evidence/facts.ts";
import { type Trace, declaredSlice } from "../evidence/trace.ts";
import { versionsOf } from "../evidence/versions.ts";
import { type Contract, hasScope } from "../model/contract.ts";
import { addressesOf } from "../model/declarations.ts";
import type { Context } from "../model/policy/context.ts";
import { type Skip, skipFor } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import { Refusal } from "../model/refusal.ts";
import type { Resolution } from "../model/resolution.ts";
import { counted, listed } from "../model/text.ts";
import { FINDING_KINDS, RULES } from "../rules/all.ts";
import { contractMissing } from "../rules/contract-missing.ts";
import { levelOf } from "../rules/rule.ts";
import { quoteInertLine } from "../rules/wording.ts";
import { concernsTask } from "../tasks/choose.ts";
import type { LoadedChange } from "../tasks/load.ts";
import { resolveSkipped } from "../tasks/resolve.ts";
import { STANCES } from "../tasks/stance.ts";
import { ADOPTION_NOTE, addsTheGate } from "./adoption.ts";
import { applyRules, locate, offerAcceptance } from "./findings.ts";
import { findProse, resolveChange } from "./frameworks.ts";
import { checkProposedPolicy } from "./policy-change.ts";
import type { Finding, Report } from "./report.ts";
import { notesOnResults } from "./results-summary.ts";
import { summarise } from "./summary.ts";

type Outcome = Partial<Report> & Pick<Report, "verdict" | "findings" | "notes"> & { traces?: Trace[] };

const ALWAYS_HOLDING = RULES.filter(({ alwaysHolds }) => alwaysHolds);

/** The verdict on a finished change, with its findings. `openAt` gives the same change at another of its commits. */
export async function judgeChange(
  change: LoadedChange,
  openAt: (commit: string, context: Context) => Promise<LoadedChange>,
): Promise<Outcome> {
  const outcome = await decideWithPolicy(change);
  const { findings, notes } = outcome;
  await locate(change, findings);
  if (outcome.verdict !== "fail") return outcome;
  if (change.request.workTree === undefined) offerAcceptance(findings, change);
  const { applySignOffs } = await import("./sign-offs.ts");
  const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit, context) => {
    const earlier = await openAt(commit, context);
    return { net: earlier.net, findings: (await decideWithPolicy(earlier)).findings };
  });
  return { ...outcome, ...signed, notes: [...notes, ...objections] };
}

async function decideWithPolicy(change: LoadedChange): Promise<Outcome> {
  const faults = await checkProposedPolicy(change);
  const outcome = await decide(change);
  return faults.length === 0 ? outcome : { ...outcome, verdict: "fail", findings: [...faults, ...outcome.findings] };
}

async function decide(change: LoadedChange): Promise<Outcome> {
  const { policy, net } = change;
  if (net.size === 0) return { verdict: "skipped", findings: [], notes: ["Nothing changed."] };
  if (await addsTheGate(change)) return { verdict: "skipped", findings: [], notes: [ADOPTION_NOTE] };
  const skip = await findSkip(change);
  const writes = [...net.values()];
  if (
    skip &&
    (skip.byAuthor || writes.every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)))
  )
    return { verdict: "skipped", findings: [], notes: [skip.reason] };

  const resolution = await (skip
    ? change.askTasks((history) => resolveSkipped(history, STANCES.change))
    : resolveChange(change, STANCES.change));
  const reason = skip?.reason ?? reasonToSkip(resolution, policy);
  const facts = factsOf(change, resolution, reason !== undefined);
  if (reason !== undefined) {
    const { verdict, findings } = withVerdict((await applyRules(ALWAYS_HOLDING, change, facts)).findings);
    if (verdict === "pass") return { verdict: "skipped", findings, notes: [reason, ...resolution.notes] };
    const note = `${reason} Protected files and live tasks' anchored tests are checked all the same.`;
    return { verdict, findings, notes: [...resolution.notes, note] };
  }

  if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
  const { findings, evidence } = await applyRules(RULES, change, facts, ["commits", "traces", "results"]);
  const traces = evidence.traces.map(({ trace }) => trace);
  return {
    ...summarise(evidence),
    ...withVerdict(findings),
    traces,
    notes: [...notesOn(change, facts, findings), ...notesOnResults(change, evidence), ...versionsOf(change).notes()],
  };
}

async function findSkip(change: LoadedChange): Promise<Skip | undefined> {
  const { policy, layout, net, context, span, askTasks } = change;
  const { committers, tasks } = policy.governs;
  const isByAgent =
    committers.patterns.length > 0 &&
    span.commits.some((commit) => addressesOf(commit).some((one) => committers.matches(one)));
  const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
  const skip = skipFor(policy, context, { isAllExempt, isClaimed: isByAgent });
  // Last, since only this reads the tasks.
  if (!skip || !tasks) return skip;
  const prose = await findProse(change, STANCES.change);
  const isClaimed =
    (prose !== undefined && prose.inForce.length > 0 && !prose.isGuess) || (await askTasks(concernsTask));
  return skipFor(policy, context, { isAllExempt, isClaimed });
}

function reasonToSkip({ absence }: Resolution, policy: Policy): string | undefined {
  const level = levelOf(contractMissing, policy);
  // Otherwise a misspelt name would turn the gate off.
  if (absence?.isMisnamed && level !== "error") throw new Refusal("task-ambiguous", absence.message, absence.fix);
  return absence && level === "off" ? "There is no contract, and the policy asks for none." : undefined;
}

function withVerdict(findings: Finding[]): Pick<Outcome, "verdict" | "findings"> {
  return { verdict: findings.some(({ severity }) => severity === "error") ? "fail" : "pass", findings };
}

export function requireScope(contract: Contract): void {
  if (contract.needsPlan || hasScope(contract)) return;
  const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
  throw new Refusal(
    "contract-malformed",
    `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${quoteInertLine(inert)}.` : ""}`,
    'List the paths that the work may write under a heading "## Write scope", one bullet each, or add a plan.',
    { path: contract.dod.path, line: inert?.line ?? 1 },
  );
}

/** What was not checked, and what was read otherwise than one might think. */
function notesOn(
  change: Change,
  { notes, contracts, planOnly, orderKnown, draft }: Facts,
  findings: readonly Finding[],
): string[] {
  const isUnfinished = findings.some(
    ({ rule, severity }) =>
      severity === "notice" && levelOf({ ...FINDING_KINDS[rule], id: rule }, change.policy) === "error",
  );
  const { conflicts, isStacked } = change.span;
  const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
  return [
    ...notes,
    ...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
      const outside = anchors.filter((anchor) => anchor.outside).length;
      return [
        !plan && `The task ${task} has no plan, so traceability was not checked.`,
        outside > 0 && `Not checked: ${counted(outside, "anchor")} outside the repository.`,
        plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true.",
      ];
    }),
    conflicts.length > 0 &&
      `The change conflicts with its base in ${listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
    draft &&
      isUnfinished &&
      "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
    isStacked && "Commits whose changes are on the base branch already were left out.",
    !orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable.",
  ].filter((note) => typeof note === "string");
}
