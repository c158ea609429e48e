import { distance } from "fastest-levenshtein";

const MOST_EDITS = 3;
const MOST_CANDIDATES = 2_000;

/** The candidate that `name` is most likely a misspelling of. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
  for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
    if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Returns "Did you mean …? " to put before a fix, or an empty string if no candidate is close. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const match = nearest(name, candidates);
  return match === undefined ? "" : `Did you mean ${match}? `;
}
