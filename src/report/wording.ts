import type { ContractSummary, CriterionTests, Finding, Phase, Report } from "../engine/report.ts";
import type { CriterionStatus } from "../model/criteria.ts";
import { AFTER_COMMAND, type Location, SEVERITIES, type Severity } from "../model/finding.ts";
import { asRefusal } from "../model/refusal.ts";
import { counted, listed, shortOid, shortened } from "../model/text.ts";
import { BY_REVIEW, TO_MEND, acceptLine } from "../rules/commands.ts";

// Everything here is plain text with user text in it: each format escapes it for its own channel.

export const CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
export const ENTRIES_LABEL = "If these files belong to the task, the entries for write_scope_allowlist are:";

export const STATUS_WORDS: Record<CriterionStatus, string> = {
  touched: "files changed",
  delivered: "changed earlier",
  "verify-only": "verify only",
  pending: "pending",
  planned: "planned",
  unchecked: "not checked",
  unmapped: "no file mapped",
  missing: "missing or not deleted",
  untouched: "no file changed",
};

export const TEST_WORDS: Record<CriterionTests["status"], string> = {
  passed: "tests passed",
  failed: "tests failed",
  skipped: "tests skipped",
  none: "no test ran",
};

const VERDICT_WORDS: Record<Report["verdict"], string> = {
  pass: "Passed",
  fail: "Failed",
  waived: "Waived",
  skipped: "Skipped",
  error: "Could not judge",
};

const LONGEST_PROSE = 1_500;
const LONGEST_NAME = 300;

/** A message, fix or note, cut to a length that cannot crowd out the rest of a report. */
export function prose(text: string): string {
  return shortened(text, LONGEST_PROSE);
}

/** The same for a path, an id or a subject line. */
export function name(text: string): string {
  return shortened(text, LONGEST_NAME);
}

/** For prose that its author wrapped over several lines. */
export function oneLine(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ").trim();
}

export function contractsOf({ contract, otherContracts }: Report): ContractSummary[] {
  return contract ? [contract, ...otherContracts] : otherContracts;
}

export function amendmentsOf(report: Report): ContractSummary["amendments"] {
  return contractsOf(report).flatMap(({ amendments }) => amendments);
}

export function isBlocking({ verdict, mode }: Report): boolean {
  return mode === "enforce" && (verdict === "error" || verdict === "fail");
}

export function countOf(findings: readonly Finding[], level: Severity): number {
  return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}

/** Those that no approver has accepted. A planning tool's plan has no allowlist to give entries for. */
export function openFindings({ findings, acceptances, contract }: Report): readonly Finding[] {
  const open = acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === undefined);
  return contract?.source === undefined ? open : open.map((finding) => ({ ...finding, entry: undefined }));
}

export function acceptedFindings({ findings }: Report): Finding[] {
  return findings.filter(({ acceptedBy }) => acceptedBy !== undefined);
}

/** "lead accepted commit 1a2b3c4 in a review." */
export function describeAcceptance({ login, commit, by, reason }: Report["acceptances"][number]): string {
  return `${name(login)} accepted commit ${shortOid(commit)} in a ${by}.${reason === "" ? "" : ` Reason: ${prose(reason)}`}`;
}

/** The comment that gets past every error, which a report gives once. */
export function acceptanceToOffer(report: Report): { label: string; line: string } | undefined {
  if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return undefined;
  const byReview = openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(BY_REVIEW));
  const label = `To let the change through as it is, an approver ${byReview ? "approves it, or " : ""}comments:`;
  return { label, line: acceptLine(report.head) };
}

/** A fix as its line to copy and what it says of that, less the approver's comment. */
export function partsOf({ fix, command }: Pick<Finding, "fix" | "command">): { line?: string; advice: string } {
  if (command === undefined || !fix.startsWith(command + AFTER_COMMAND)) return { advice: fix };
  const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
  if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
  return { line: command, advice: fix.slice((command + AFTER_COMMAND).length) };
}

/** "Failed: 2 errors, 1 warning". */
export function headline(report: Report): string {
  const open = openFindings(report);
  const accepted = report.findings.length - open.length;
  const counts = SEVERITIES.flatMap((level) => {
    const amount = countOf(open, level);
    return [
      ...(amount > 0 ? [counted(amount, level)] : []),
      ...(level === "error" && accepted > 0 ? [`${accepted} accepted`] : []),
    ];
  });
  const aside = ["fail", "error"].includes(report.verdict) && !isBlocking(report) ? " (not blocking)" : "";
  return `${VERDICT_WORDS[report.verdict]}${aside}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}`;
}

/** What the verdict means for the change, where the headline does not say it. */
export function explainVerdict(report: Report): string | undefined {
  const { verdict, waiver } = report;
  if (verdict === "error" && !isBlocking(report)) return "The policy has mode: report, so this error does not block.";
  if (verdict === "error") return "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
  if (verdict === "waived" && waiver) {
    const who = `${name(waiver.login)} waived commit ${shortOid(waiver.commit)}`;
    return `${who}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
  }
  if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
  if (verdict === "fail" && !isBlocking(report)) return "The policy has mode: report, so this failure does not block.";
  return undefined;
}

export function describeTrust({ trust, approvedBy }: Report): string {
  if (trust === null) return "No contract is in force.";
  return {
    base: "The contract was already on the base branch.",
    approved: `The contract was approved by ${listed(approvedBy.map(name)) || "an approver"}.`,
    sequenced:
      "The contract was written before the work, in this change or on an unguarded base branch. " +
      "That catches drift, not forgery: authors can rewrite their own history.",
    declared: "The contract arrived with or after the work, or was amended, so it may have been written to fit.",
  }[trust];
}

/** What was judged against what. Nothing, when the gate did not get that far. */
export function describeChange(report: Report, size = ""): string | undefined {
  const { base, head } = report;
  if (report.verdict === "error" || base === null || head === null) return undefined;
  const tasks = contractsOf(report).map(({ task }) => name(task));
  const judged = `${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`;
  const change = `${counted(report.changedFiles, "changed file")}${size && ` (${size})`} in ${judged}, against ${shortOid(base)}.`;
  const lead = tasks.length > 0 ? `${tasks.length === 1 ? "Task" : "Tasks"} ${listed(tasks)}: ` : "";
  return `${lead}${change}${report.planOnly ? " Plan only: the work has not started." : ""}`;
}

/** Where a finding points: at its own path, unless it is about an entry in another file. */
export function placeOf({ file, path, line }: Finding): Location {
  return { path: file ?? path, line };
}

/** "src/a.ts:12". */
export function describeLocation({ path, line }: Location): string | undefined {
  if (path === undefined) return undefined;
  return line === undefined ? name(path) : `${name(path)}:${line}`;
}

/** For a caller that has no report to put it in. */
export function explainFailure(error: unknown): [problem: string, fix: string] {
  const { message, fix, location } = asRefusal(error);
  const where = describeLocation(location);
  return [where === undefined ? message : `${where}: ${message}`, fix];
}

/** The criterion, role and commit of a finding, leaving out those that its message names. */
export function describeSubject({ message, criterion, role, commit }: Finding): string | undefined {
  const words = new Set(message.split(/[\s()",:;]|\.(?!\w)/));
  const labelled = { criterion, role, commit: commit === undefined ? undefined : shortOid(commit) };
  const parts = Object.entries(labelled).flatMap(([label, value]) =>
    value === undefined || words.has(value) ? [] : [`${label} ${name(value)}`],
  );
  return parts.length > 0 ? parts.join(", ") : undefined;
}

export function describeRole({ role, stated }: Phase): string {
  return stated ? name(role) : `${name(role)} (inferred)`;
}

/** `what` is such as "3 more findings". */
export function leftOut(what: string): string {
  return `… and ${what}. The JSON report (--format json) has them all.`;
}
