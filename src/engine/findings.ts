import { type Finding, SEVERITIES, type Severity } from "../model/finding.ts";
import { Refusal } from "../model/refusal.ts";
import { firstChangedLines } from "../git/first-changed-line.ts";
import type { FileChange } from "../git/raw-output.ts";
import { POLICY_PATH } from "../model/policy/policy.ts";
import type { Evidence, Rule } from "../rules/rule.ts";
import type { Scene } from "../evidence/change.ts";

/** Gathers what the rules need, and runs them. Findings have the policy's severity, and come gravest first. */
export async function applyRules<Also extends Need = never>(
  rules: readonly Rule<RuleId>[],
  change: OpenChange,
  facts: Facts,
  also: readonly Also[] = [],
): Promise<{ findings: Finding[]; evidence: Evidence<Also> }> {
  const active = rules.flatMap((rule) => {
    const level = levelOf(rule, facts.policy);
    return level === "off" ? [] : { rule, level };
  });
  const evidence = await gather<Need>(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
  const found: Record<Severity, Finding[]> = { error: [], warning: [], notice: [] };
  for (const { rule, level } of active) {
    for (const observation of rule.judgeChange(evidence)) {
      const { atMost = level, message, fix, path, line, file, commit, role, criterion, entry } = observation;
      const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level) ? atMost : level;
      found[severity].push({ rule: rule.id, severity, message, fix, path, line, file, commit, role, criterion, entry });
    }
  }
  return { findings: SEVERITIES.flatMap((severity) => found[severity]), evidence };
}

/** Points each finding about a changed file at its first changed line. */
export async function locate({ repo, span, net }: OpenChange, findings: readonly Finding[]): Promise<void> {
  const changes = new Set<FileChange>();
  for (const { path, line } of findings) {
    const change = path !== undefined && line === undefined ? net.get(path) : undefined;
    if (change) changes.add(change);
  }
  const lines = await firstChangedLines(repo, span, [...changes]);
  for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}
