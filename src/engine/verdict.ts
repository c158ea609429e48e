import { EXIT } from "../model/finding.ts";
import type { Policy } from "../model/policy/policy.ts";
import { asRefusal } from "../model/refusal.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { attentionOf } from "./attention.ts";
import type { Finding, Report } from "./report.ts";

/** A report with nothing found yet. Its keys stand in the order in which they are printed. */
export function blankReport(): Report {
  return {
    schema: 1,
    verdict: "error",
    mode: "enforce",
    trust: null,
    attention: [],
    baseBranch: undefined,
    base: null,
    mergeBase: null,
    head: null,
    uncommitted: false,
    planOnly: false,
    changedFiles: 0,
    contract: null,
    otherContracts: [],
    approvedBy: [],
    waiver: null,
    acceptances: [],
    notes: [],
    findings: [],
    criteria: [],
    files: [],
    timeline: [],
    events: [],
  };
}

export function errorReport(error: unknown, known: Partial<Report> = {}): Report {
  const findings = [asRefusal(error).toFinding()];
  return { ...blankReport(), ...known, verdict: "error", findings, attention: attentionOf({ findings, files: [] }) };
}

/** The report on an error that arose outside the gate, in the mode of the policy if that can still be read. */
export async function errorReportUnder(error: unknown, readPolicy: () => Promise<Policy>): Promise<Report> {
  const policy = await readPolicy().catch(() => undefined);
  return errorReport(error, policy && { mode: policy.mode });
}

export function exitCodeOf({ verdict, mode, findings }: Report): number {
  if (mode === "report") return EXIT.pass;
  if (verdict === "error") return EXIT.error;
  const open = verdict === "fail" ? findings.filter(({ acceptedBy }) => acceptedBy === undefined) : [];
  return exitCodeForFindings(open);
}

/** The highest exit code among the errors' rules. */
export function exitCodeForFindings(findings: readonly Pick<Finding, "rule" | "severity">[]): number {
  const exitOf = ({ rule, severity }: (typeof findings)[number]): number =>
    severity === "error" ? (FINDING_KINDS[rule].exit ?? EXIT.fail) : EXIT.pass;
  return findings.reduce<number>((highest, finding) => Math.max(highest, exitOf(finding)), EXIT.pass);
}

export function skippedReport(reason: string): Report {
  return { ...blankReport(), verdict: "skipped", notes: [reason] };
}
