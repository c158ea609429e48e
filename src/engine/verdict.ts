import type { Finding } from "../model/finding.ts";
import { asRefusal } from "../model/refusal.ts";
import type { Report } from "./report.ts";

export const EXIT = { pass: 0, fail: 1, error: 2, scope: 3, role: 4 } as const;

/** A report with nothing found yet. Its keys stand in the order in which they are printed. */
export function blankReport(): Report {
  return {
    schema: 1,
    verdict: "error",
    mode: "enforce",
    trust: null,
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
    notes: [],
    findings: [],
    criteria: [],
    timeline: [],
    events: [],
  };
}

export function errorReport(error: unknown, known: Partial<Report> = {}): Report {
  return { ...blankReport(), ...known, verdict: "error", findings: [asRefusal(error).toFinding()] };
}

export function exitCodeOf({ verdict, mode, findings }: Report): number {
  if (verdict === "error") return EXIT.error;
  return verdict === "fail" && mode === "enforce" ? exitCodeForFindings(findings) : EXIT.pass;
}

export function exitCodeForFindings(findings: readonly Finding[]): number {
  const failed = (...rules: Finding["rule"][]): boolean =>
    findings.some(({ rule, severity }) => severity === "error" && rules.includes(rule));
  if (failed("role-violation", "role-unknown")) return EXIT.role;
  if (failed("out-of-scope", "protected-path")) return EXIT.scope;
  return findings.some(({ severity }) => severity === "error") ? EXIT.fail : EXIT.pass;
}

export function skippedReport(reason: string): Report {
  return { ...blankReport(), verdict: "skipped", notes: [reason] };
}
