import { caseKey } from "../files.ts";
import { Matcher } from "../paths/matcher.ts";
import type { Pattern } from "../paths/pattern.ts";

/** Protected paths match in any letter case, since macOS and Windows treat such names as the same file. */
export class ProtectedFiles {
  readonly patterns: Pattern[];
  readonly #builtIn: Matcher;
  readonly #added: Matcher;

  /** A `!` entry in the policy subtracts from its own list, and never from the built-in one. */
  constructor(builtIn: readonly Pattern[], added: readonly Pattern[]) {
    this.patterns = [...builtIn, ...added];
    this.#builtIn = new Matcher(builtIn.map(inAnyCase));
    this.#added = new Matcher(added.map(inAnyCase));
  }

  matches(path: string): boolean {
    const key = caseKey(path);
    return this.#builtIn.matches(key) || this.#added.matches(key);
  }

  decidedBy(path: string): Pattern | undefined {
    return this.#builtIn.decidedBy(caseKey(path)) ?? this.#added.decidedBy(caseKey(path));
  }
}

function inAnyCase(pattern: Pattern): Pattern {
  return { ...pattern, alternatives: pattern.alternatives.map((one) => ({ ...one, path: caseKey(one.path) })) };
}
