/**
 * Counts the items at the start of a sorted list that pass a test. Once one item fails it, all later ones must fail
 * too.
 */
export function countWhile<T>(sorted: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
