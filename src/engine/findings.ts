import { type Finding, SEVERITIES, type Severity } from "../model/finding.ts";
import { Refusal } from "../model/refusal.ts";
import { firstChangedLines } from "../git/first-changed-line.ts";
import type { FileChange } from "../git/raw-output.ts";
import { POLICY_PATH } from "../model/policy/policy.ts";
import type { Evidence, Rule } from "../rules/evidence.ts";
import type { Scene } from "./scene.ts";

/** Runs the rules and gives each finding the policy's severity. Gravest first, and then in the rules' order. */
export function applyRules(rules: readonly Rule[], evidence: Evidence): Finding[] {
  const found: Record<Severity, Finding[]> = { error: [], warning: [], notice: [] };
  for (const rule of rules) {
    const level = evidence.policy.severities[rule.id];
    if (level === "off") continue;
    for (const { atMost = level, message, fix, path, line, file, commit, role, criterion, entry } of rule.check(
      evidence,
    )) {
      const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level) ? atMost : level;
      found[severity].push({ rule: rule.id, severity, message, fix, path, line, file, commit, role, criterion, entry });
    }
  }
  return SEVERITIES.flatMap((severity) => found[severity]);
}

/** Points each finding about a changed file at its first changed line. */
export async function locate({ repo, span, net }: Scene, findings: readonly Finding[]): Promise<void> {
  const changes = new Set<FileChange>();
  for (const { path, line } of findings) {
    const change = path !== undefined && line === undefined ? net.get(path) : undefined;
    if (change) changes.add(change);
  }
  const lines = await firstChangedLines(repo, span, [...changes]);
  for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

/** A broken policy would stop every later change, the one that mends it included, so warn before it is merged. */
export async function checkProposedPolicy({ files, net, span }: Scene): Promise<Finding[]> {
  try {
    if (net.has(POLICY_PATH)) await files.policyAt(span.head);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule === "evidence-incomplete") throw error;
    const message = `Once merged, this policy would stop every check. ${error.message}`;
    return [{ ...error.toFinding(), severity: "warning", message }];
  }
}
