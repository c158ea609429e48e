import { PatternIndex } from "./pattern-index.ts";
import type { Pattern } from "./pattern.ts";

/** A list of patterns in which `!` entries only subtract, wherever they stand. */
export class Matcher {
  readonly #granting: PatternIndex;
  readonly #subtracting?: PatternIndex;

  constructor(readonly patterns: readonly Pattern[]) {
    const granting = patterns.filter((pattern) => !pattern.negated);
    this.#granting = new PatternIndex(granting);
    if (granting.length < patterns.length)
      this.#subtracting = new PatternIndex(patterns.filter(({ negated }) => negated));
  }

  matches(path: string): boolean {
    return this.#granting.has(path) && !this.#subtracting?.has(path);
  }

  /** The entry that decides the path: the first `!` entry that matches it, or else the first that allows it. */
  decidedBy(path: string): Pattern | undefined {
    return this.#subtracting?.first(path) ?? this.#granting.first(path);
  }
}
