import type { Finding } from "../../engine/report.ts";
import { findingLines } from "../../report/selection.ts";
import { explainFailure } from "../../report/wording.ts";

export function explain(lead: string, findings: readonly Finding[]): string[] {
  return findings.length === 0 ? [] : [lead, ...findingLines(findings)];
}

export function failureLines(error: unknown): string[] {
  const [problem, fix] = explainFailure(error);
  return [problem, `Fix: ${fix}`];
}

export function hookSettingsFinding(path: string): Finding {
  const message = "These settings install the hooks that check your work, so no plan lets you write them.";
  const fix = "Leave the file as it was. Tell the user what to change in it, and go on with the rest.";
  return { rule: "protected-path", severity: "error", path, message, fix };
}
