import type { ContractSummary, CriterionTests, Finding, Phase, Report } from "../engine/report.ts";
import type { CriterionStatus } from "../model/criteria.ts";
import { AFTER_COMMAND, type Location, SEVERITIES, type Severity } from "../model/finding.ts";
import { asRefusal } from "../model/refusal.ts";
import { counted, shortOid, shortened } from "../model/text.ts";
import { BY_REVIEW, TO_ACCEPT, TO_MEND, acceptLine } from "../rules/commands.ts";

// Everything here is plain text with user text in it: each format escapes it for its own channel.

const CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
const UNTRACED_CAVEAT = "They are tied to no files, so check each one as you review.";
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

/** Those that no approver has accepted. */
export function openFindings({ findings, acceptances }: Report): readonly Finding[] {
  return acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === undefined);
}

export function acceptedFindings({ findings }: Report): Finding[] {
  return findings.filter(({ acceptedBy }) => acceptedBy !== undefined);
}

/** "lead accepted commit 1a2b3c4 in a review." */
export function describeAcceptance({ login, commit, by, reason }: Report["acceptances"][number]): string {
  return `${name(login)} accepted commit ${shortOid(commit)} in a ${by}.${reason === "" ? "" : ` Reason: ${prose(reason)}`}`;
}

/** The comment that accepts every error. A report shows it only once. */
export function acceptanceToOffer(report: Report): { label: string; line: string } | undefined {
  if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return undefined;
  const byReview = openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(BY_REVIEW));
  const label = `To let the change through as it is, an approver ${byReview ? "approves it, or " : ""}comments:`;
  return { label, line: acceptLine(report.head) };
}

/** Splits a fix into its command and its advice, and leaves out the approver's comment. */
export function partsOf({ fix, command }: Pick<Finding, "fix" | "command">): { line?: string; advice: string } {
  const accept = fix.lastIndexOf(TO_ACCEPT);
  if (command === undefined && accept >= 0) return { advice: fix.slice(0, accept) };
  if (command === undefined || !fix.startsWith(command + AFTER_COMMAND)) return { advice: fix };
  const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
  if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
  return { line: command, advice: fix.slice((command + AFTER_COMMAND).length) };
}

/** "2 errors, 1 warning". */
export function describeCounts(findings: readonly Finding[], levels: readonly Severity[] = SEVERITIES): string {
  const amounts = levels.map((level) => [countOf(findings, level), level] as const);
  return amounts.flatMap(([amount, level]) => (amount > 0 ? counted(amount, level) : [])).join(", ");
}

/** "Failed: 2 errors, 1 warning". Notices ask nothing of a reviewer, so they are not counted. */
export function headline(report: Report): string {
  const open = openFindings(report);
  const accepted = report.findings.length - open.length;
  const counts = [
    describeCounts(open, ["error"]),
    accepted > 0 && `${accepted} accepted`,
    describeCounts(open, ["warning"]),
  ]
    .filter(Boolean)
    .join(", ");
  const aside = ["fail", "error"].includes(report.verdict) && !isBlocking(report) ? " (not blocking)" : "";
  return `${VERDICT_WORDS[report.verdict]}${aside}${counts && `: ${counts}`}`;
}

/** Whether the change may merge. */
export function explainVerdict(report: Report): string {
  const { verdict, waiver, notes, findings } = report;
  if (verdict === "pass")
    return `Nothing here blocks the merge${countOf(findings, "warning") > 0 ? ", but read the warnings first" : ""}.`;
  if (verdict === "skipped") return prose(notes[0] ?? "The policy does not apply to this change.");
  if (verdict === "waived" && waiver) {
    const who = `${name(waiver.login)} waived commit ${shortOid(waiver.commit)}`;
    return `${who}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
  }
  if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
  if (!isBlocking(report))
    return `The policy has mode: report, so this ${verdict === "fail" ? "failure" : "error"} does not block.`;
  return verdict === "fail"
    ? "The merge is blocked until each error is fixed or accepted."
    : "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
}

/** The notes that a reviewer should read, and those that only say what was not checked. A skip's reason leads the report. */
export function notesOf({ verdict, notes }: Report): { told: string[]; unchecked: string[] } {
  const all = verdict === "skipped" ? notes.slice(1) : notes;
  const isUnchecked = (note: string): boolean =>
    /\bnot (check(ed|able)|searched|shown)\b|^There is no token/i.test(note);
  return { told: all.filter((note) => !isUnchecked(note)), unchecked: all.filter(isUnchecked) };
}

/** Whether anything is known of the criteria's files. An issue's criteria have none. */
export function hasStatuses(criteria: Report["criteria"]): boolean {
  return criteria.some(({ status }) => status !== "unchecked");
}

export function caveatOn(criteria: Report["criteria"]): string {
  return hasStatuses(criteria) ? CRITERIA_CAVEAT : UNTRACED_CAVEAT;
}

/** Roles that were only inferred, and that nobody broke, tell a reviewer nothing. */
export function showsRoles(timeline: readonly Phase[]): boolean {
  return timeline.some(({ stated, violations }) => stated || violations > 0);
}

/** What was judged against what. Nothing, when the gate did not get that far. */
export function describeChange(report: Report, size = ""): string | undefined {
  const { base, head, files } = report;
  if (report.verdict === "error" || base === null || head === null) return undefined;
  const moved = files.reduce((count, { movedTo }) => count + Number(movedTo !== undefined), 0);
  const details = [size, moved > 0 && `${moved} moved`].filter(Boolean).join(", ");
  const amount = `${counted(report.changedFiles - moved, "changed file")}${details && ` (${details})`}`;
  const judged = `${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`;
  return `${amount} in ${judged}, against ${shortOid(base)}.${report.planOnly ? " Plan only: the work has not started." : ""}`;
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
