import type { Criterion } from "../../model/dod.ts";
import type { Rewording } from "../../model/resolution.ts";

/** A new requirement must share at least this much with an old one to count as its rewording. */
const LEAST_SHARED = 0.4;
const MOST_COMPARED = 200;

/** The requirements that a later version words otherwise or drops. Moving, renumbering or ticking one changes nothing. */
export function findRewordings(before: readonly Criterion[], after: readonly Criterion[]): Rewording[] {
  const notAmong = (these: readonly Criterion[], those: readonly Criterion[]): Criterion[] => {
    const known = new Set(those.map((one) => wordsOf(one).join(" ")));
    return these.filter((one) => !known.has(wordsOf(one).join(" ")));
  };
  const lost = notAmong(before, after);
  const gained = notAmong(after, before).slice(0, MOST_COMPARED);
  const candidates = lost
    .slice(0, MOST_COMPARED)
    .flatMap((old) => gained.map((now) => ({ old, now, score: likeness(old, now) })));
  const successors = new Map<Criterion, Criterion>();
  const taken = new Set<Criterion>();
  for (const { old, now, score } of candidates.sort((a, b) => b.score - a.score)) {
    if (successors.has(old) || taken.has(now) || (score < LEAST_SHARED && old.id !== now.id)) continue;
    successors.set(old, now);
    taken.add(now);
  }
  return lost.map((old) => ({ before: old, after: successors.get(old) }));
}

/** Signs of comparison and arithmetic count as words. Marks of emphasis, punctuation and a leading number do not. */
function wordsOf({ text }: Criterion): string[] {
  return (
    text
      .replace(/^#\d+ /, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+|[<>=≤≥%+]/gu) ?? []
  );
}

function likeness(old: Criterion, now: Criterion): number {
  const [these, those] = [new Set(wordsOf(old)), new Set(wordsOf(now))];
  return (2 * [...these].filter((word) => those.has(word)).length) / Math.max(1, these.size + those.size);
}
