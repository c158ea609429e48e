import type { CriterionSummary, CriterionTests, Finding, Report } from "../engine/report.ts";
import { groupBy, unique } from "../model/collections.ts";
import { SEVERITIES, type Severity } from "../model/finding.ts";

/** The `most` items of the lowest rank, in their own order. `rankOf` sees the items in that order too. */
function lowestRanked<Item>(items: readonly Item[], most: number, rankOf: (item: Item) => number): readonly Item[] {
  if (items.length <= most) return items;
  return items
    .map((item, index) => ({ item, index, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Math.max(0, most))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item);
}

/**
 * Picks up to `most` findings: one of every kind first, then repeats by severity, with the kinds taking turns.
 * `findings` must be sorted by severity.
 */
export function mostUseful(
  findings: readonly Finding[],
  most: number,
  kindOf: (finding: Finding) => string = ({ rule }) => rule,
): readonly Finding[] {
  const seen = new Map<string, number>();
  return lowestRanked(findings, most, (finding) => {
    const kind = kindOf(finding);
    const repeats = seen.get(kind) ?? 0;
    seen.set(kind, repeats + 1);
    return repeats === 0 ? 0 : SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
  });
}

/** A criterion's tests in either form. There is no status where no results were read. */
export function testsOf({ tests }: Pick<CriterionSummary, "tests">): Partial<CriterionTests> & { names: string[] } {
  return Array.isArray(tests) ? { names: tests, listed: tests } : tests;
}

export function needsAttention(criterion: CriterionSummary): boolean {
  const { status } = testsOf(criterion);
  return lacksWork(criterion) || status === "failed" || status === "skipped";
}

export function lacksWork({ status }: CriterionSummary): boolean {
  return status === "unmapped" || status === "missing" || status === "untouched";
}

export function mostUsefulCriteria(criteria: readonly CriterionSummary[], most: number): readonly CriterionSummary[] {
  return lowestRanked(criteria, most, (criterion) => (needsAttention(criterion) ? 0 : 1));
}

const MOST_FOR_AGENTS = 20;

/** As much of one rule's findings at one severity as a format shows, arranged so that nothing is said twice. */
export interface Group {
  rule: Finding["rule"];
  severity: Severity;
  total: number;
  /** The message, when several findings are shown and all have it. */
  sharedMessage: string | undefined;
  /** The findings that one fix cures, by their messages. */
  remedies: { fix: string; command?: string; problems: [message: string, alike: Finding[]][] }[];
  findingsLeftOut: number;
}

export function groupsOf(all: readonly Finding[], mostAt: (severity: Severity) => number): Group[] {
  return [...groupBy(all, ({ severity }) => severity)].flatMap(([severity, ofSeverity]) =>
    [...groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
      const most = mostAt(severity);
      // Chosen by fix, so that a thousand files with one cure cannot hide the one that needs another.
      const shown = mostUseful(findings, most, ({ fix }) => fix);
      const messages = unique(shown.map(({ message }) => message));
      return {
        rule,
        severity,
        total: findings.length,
        sharedMessage: shown.length > 1 && messages.length === 1 ? messages[0] : undefined,
        remedies: [...groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
          fix,
          command: cured[0]?.command,
          problems: [...groupBy(cured, ({ message }) => message)],
        })),
        findingsLeftOut: findings.length - shown.length,
      };
    }),
  );
}

/** The allowlist entries that would admit the stray files. Only a contract under .mnm/ has an allowlist. */
export function entriesOf({ findings, contract }: Report): string[] {
  if (contract?.source !== undefined || contract?.issue) return [];
  // An amendment that awaits approval has the entries already, so there is nothing to add.
  if (findings.some(({ rule, severity }) => rule === "contract-amended" && severity === "error")) return [];
  const entries = new Set<string>();
  // A command that widens the plan has its entries already.
  for (const { entry, command, acceptedBy } of findings)
    if (entry !== undefined && acceptedBy === undefined && !command?.startsWith("mnm-gate amend")) entries.add(entry);
  return [...entries];
}

/** Findings about writes, as unescaped lines for an agent: each rule's paths, and each reason and fix once. */
export function findingLines(findings: readonly Finding[]): string[] {
  return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [
    ...remedies.flatMap(({ fix, problems }) => [
      ...problems.flatMap(([message, alike]) => [
        `${severity} ${rule}: ${message}`,
        ...alike.flatMap(({ path }) => (path === undefined ? [] : `  ${path}`)),
      ]),
      `  Fix: ${fix}`,
    ]),
    ...(findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []),
  ]);
}
