import type { OpenChange } from "../change/change.ts";
import type { Facts } from "../evidence/facts.ts";
import { type Evidence, type Need, gather } from "../evidence/gather.ts";
import { remember } from "../model/collections.ts";
import type { FileChange } from "../model/files.ts";
import { AFTER_COMMAND, SEVERITIES, type Severity } from "../model/finding.ts";
import { FINDING_KINDS, type RuleId } from "../rules/all.ts";
import { BY_REVIEW, TO_ACCEPT, TO_MEND, acceptLine } from "../rules/commands.ts";
import { type Observation, type Rule, levelOf } from "../rules/rule.ts";
import { quotable } from "./quotes.ts";
import type { Finding } from "./report.ts";

/** Kept beside the findings, since they are no part of the report. */
const SUBJECTS = new WeakMap<Finding, readonly string[]>();

/** The separate faults that a finding reports. */
export function subjectsOf(finding: Finding): readonly string[] {
  return SUBJECTS.get(finding) ?? [finding.message];
}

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
  const isGuess = facts.contracts.length > 0 && facts.contracts.every(({ isGuessed }) => isGuessed);
  const found: Record<Severity, Finding[]> = { error: [], warning: [], notice: [] };
  for (const { rule, level: usual } of active) {
    for (const observed of rule.judgeChange(evidence)) {
      const observation = offLinked(observed, facts);
      const level = rule.id in facts.policy.rules ? usual : (observation.byDefault ?? usual);
      const { message, path, line, file, commit, role, criterion, entry, command } = observation;
      const fix = command === undefined ? observation.fix : beginWith(command, observation.fix);
      const ofDoubt = observation.isDoubt && !facts.policy.blockDoubts ? "warning" : undefined;
      const ofGuess = isGuess && (criterion !== undefined || rule.restsOnPlan) ? "warning" : undefined;
      const severity = mildest(level, observation.atMost, ofDoubt, ofGuess);
      const finding: Finding = {
        rule: rule.id,
        severity,
        message,
        fix,
        path,
        line,
        file,
        commit,
        role,
        criterion,
        entry,
        command,
        isDoubt: observation.isDoubt || undefined,
        ...quotable(observation),
      };
      if (observation.subjects) SUBJECTS.set(finding, observation.subjects);
      found[severity].push(finding);
    }
  }
  return { findings: SEVERITIES.flatMap((severity) => found[severity]), evidence };
}

/** A linked contract has no file to point at, so a finding about one names it in the message. */
function offLinked(observation: Observation, { contracts, net }: Facts): Observation {
  const { path = "", message, atMost } = observation;
  const { linked } = contracts.find((task) => task.linked && task.contract.path === path) ?? {};
  if (!linked || net.has(path)) return observation;
  return {
    ...{ ...observation, path: undefined, line: undefined },
    message: message.includes(path) ? message : `In ${path}: ${message}`,
    atMost: atMost ?? (linked.onlyWarns ? "warning" : undefined),
  };
}

function mildest(level: Severity, ...caps: (Severity | undefined)[]): Severity {
  return SEVERITIES.findLast((one) => one === level || caps.includes(one)) ?? level;
}

/**
 * Adds the approver's `/mnm accept` comment to each error that has no command to fix it. The comment comes first,
 * except for faked work, where the reader should see the real fix before the way around it.
 */
export function offerAcceptance(findings: readonly Finding[], { span, policy }: OpenChange): void {
  const command = acceptLine(span.head);
  const fixes = new Map<string, string>();
  for (const finding of findings) {
    if (finding.severity !== "error" || finding.command !== undefined) continue;
    const { fix } = finding;
    const { reviewAccepts, findsFakedWork } = FINDING_KINDS[finding.rule];
    const orReview = policy.reviewAccepts && reviewAccepts ? BY_REVIEW : "";
    if (findsFakedWork) {
      finding.fix = fix + TO_ACCEPT + command;
      continue;
    }
    finding.command = command;
    finding.fix = remember(fixes, orReview + fix, () =>
      beginWith(command, `That comment, from an approver, lets it through.${orReview}${TO_MEND}${fix}`),
    );
  }
}

function beginWith(command: string, fix: string): string {
  return command + AFTER_COMMAND + fix;
}

/** Points each finding about a changed file at its first changed line. */
export async function locate({ repo, span, net }: OpenChange, findings: readonly Finding[]): Promise<void> {
  const changes = new Set<FileChange>();
  for (const { path, line } of findings) {
    const change = path !== undefined && line === undefined ? net.get(path) : undefined;
    if (change) changes.add(change);
  }
  if (changes.size === 0) return;
  const { firstChangedLines } = await import("../git/first-changed-line.ts");
  const lines = await firstChangedLines(repo, span, [...changes]);
  for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}
