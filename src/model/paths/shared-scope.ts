import { unique } from "../collections.ts";
import { Matcher } from "./matcher.ts";
import { Budget, commonPaths } from "./overlap.ts";
import type { Pattern } from "./pattern.ts";

/** A write scope as lists that must all allow a path, such as a plan's and a DoD's. An empty list is left out. */
export class ScopeLists {
  readonly #matchers: Matcher[];
  readonly entries: Pattern[];

  constructor(lists: readonly (readonly Pattern[])[]) {
    const granting = lists.filter((list) => list.some(({ negated }) => !negated));
    this.#matchers = granting.map((list) => new Matcher(list));
    this.entries = granting.flat().filter(({ negated }) => !negated);
  }

  allows(path: string): boolean {
    return this.#matchers.every((matcher) => matcher.matches(path));
  }
}

/** The entries under which both scopes may write. For each pair that overlaps, the narrower entry is returned. */
export function sharedEntries(a: ScopeLists, b: ScopeLists): string[] {
  const budget = new Budget();
  const meets = (one: Pattern, other: Pattern): boolean =>
    one.alternatives.some((x) =>
      other.alternatives.some((y) => commonPaths(x, y, budget).some((path) => a.allows(path) && b.allows(path))),
    );
  const shared = unique(
    a.entries.flatMap((one) =>
      budget.isSpent
        ? []
        : b.entries.filter((other) => meets(one, other)).map((other) => (covers(one, other) ? other : one)),
    ),
  );
  // If the scopes are too complex to compare, assume that they overlap.
  if (budget.isSpent) return unique(a.entries.map(({ text }) => text));
  // Leave out a wide entry, such as a DoD's, when a narrower one inside it is reported too.
  const isWider = (entry: Pattern): boolean =>
    shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
  return unique(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}

function covers(wide: Pattern, narrow: Pattern): boolean {
  const matcher = new Matcher([wide]);
  return narrow.alternatives.every(({ path }) => matcher.matches(path));
}
