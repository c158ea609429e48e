import type { CriterionSummary, Finding } from "../engine/report.ts";
import { SEVERITIES } from "../model/finding.ts";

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

/** Every kind once, then the repeats: the graver first, and the kinds in turns. `findings` are sorted by severity. */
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

export function needsAttention({ status }: CriterionSummary): boolean {
  return status === "unmapped" || status === "missing" || status === "untouched";
}

export function mostUsefulCriteria(criteria: readonly CriterionSummary[], most: number): readonly CriterionSummary[] {
  return lowestRanked(criteria, most, (criterion) => (needsAttention(criterion) ? 0 : 1));
}
