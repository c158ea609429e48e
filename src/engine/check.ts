// Reaches the verdict on a finished change, from the judge's findings and the approvers' acceptances and waivers.
import type { Change } from "../change/change.ts";
import type { Facts } from "../evidence/facts.ts";
import { type TracedTask, declaredSlice } from "../evidence/trace.ts";
import { readerOf } from "../evidence/versions.ts";
import type { Context } from "../model/policy/context.ts";
import { contractLevel } from "../model/policy/governance.ts";
import { counted, listed } from "../model/text.ts";
import type { LoadedChange } from "../plans/source.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { levelOf } from "../rules/rule.ts";
import { STANCES } from "../tasks/stance.ts";
import { locate, offerAcceptance } from "./findings.ts";
import { judge } from "./judge.ts";
import { checkProposedPolicy } from "./policy-change.ts";
import type { Finding, Report } from "./report.ts";
import { notesOnResults } from "./results-summary.ts";
import { summarise } from "./summary.ts";

type Outcome = Partial<Report> & Pick<Report, "verdict" | "findings" | "notes"> & { traces?: TracedTask[] };

/** `openAt` gives the same change at another of its commits. */
export async function checkChange(
  change: LoadedChange,
  openAt: (commit: string, context: Context) => Promise<LoadedChange>,
): Promise<Outcome> {
  const outcome = await decide(change);
  const { findings, notes } = outcome;
  await locate(change, findings);
  if (outcome.verdict !== "fail") return outcome;
  if (change.request.workTree === undefined) offerAcceptance(findings, change);
  const { applySignOffs } = await import("./sign-offs.ts");
  const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit, context) => {
    const earlier = await openAt(commit, context);
    return { net: earlier.net, findings: (await decide(earlier)).findings };
  });
  const isUndecided = findings.some(({ rule, acceptedBy }) => rule === "task-ambiguous" && acceptedBy === undefined);
  return { ...outcome, verdict: isUndecided ? "error" : "fail", ...signed, notes: [...notes, ...objections] };
}

async function decide(change: LoadedChange): Promise<Outcome> {
  const faults = await checkProposedPolicy(change);
  const { facts, evidence, skipReason = "", notes, ...judged } = await judge(change, STANCES.change);
  const findings = [...faults, ...judged.findings];
  const fails = findings.some(({ severity }) => severity === "error");
  if (!evidence) {
    if (!fails) return { verdict: "skipped", findings, notes: [skipReason, ...facts.notes, ...notes] };
    const note = `${skipReason} Protected files and live tasks' anchored tests are checked all the same.`;
    return { verdict: "fail", findings, notes: [...facts.notes, note, ...notes] };
  }
  const isUnheld = facts.absence && contractLevel(change.policy) === "off" && facts.contracts.length === 0;
  if (isUnheld && findings.length === 0)
    return {
      verdict: "skipped",
      findings,
      notes: ["There is no contract, and the policy asks for none.", ...facts.notes],
    };
  return {
    ...summarise(evidence),
    verdict: fails ? "fail" : "pass",
    findings,
    traces: evidence.traces,
    notes: [
      ...notes,
      ...notesOn(change, facts, findings),
      ...notesOnResults(change, evidence),
      ...readerOf(change).notes(),
    ],
  };
}

/** Notes on what was not checked, and on anything that was read in a way that may surprise the user. */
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
    ...contracts.flatMap(({ contract: { task, plan, anchors }, linked }) => {
      const outside = anchors?.entries.filter((anchor) => anchor.outside).length ?? 0;
      return [
        !plan && !linked && `The task ${task} has no plan, so traceability was not checked.`,
        outside > 0 && `Not checked: ${counted(outside, "anchor")} outside the repository.`,
        plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true.",
      ];
    }),
    conflicts.length > 0 &&
      `The change conflicts with its base in ${listed(conflicts)}, so the change's own version is judged there. Merge the base into it, or rebase it, to settle that.`,
    draft &&
      isUnfinished &&
      "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
    isStacked && "Commits whose changes are on the base branch already were left out.",
    !orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable.",
  ].filter((note) => typeof note === "string");
}
