import { globsOf } from "./glob.ts";
import { type Alternative, literalPrefix } from "./pattern.ts";

const FILLER = "x";
const MOST_STEPS = 1_000_000;

/**
 * Limits the total work of a set of comparisons. Comparing two patterns takes quadratic time, and so does comparing two
 * lists.
 */
export class Budget {
  #steps = MOST_STEPS;

  get isSpent(): boolean {
    return this.#steps <= 0;
  }

  take(): boolean {
    return this.#steps-- > 0;
  }
}

/** A position in each of two patterns, with the previous step and the item that was matched since then. */
interface Step<T> {
  i: number;
  j: number;
  item?: T;
  before?: Step<T>;
}

interface Alphabet<T> {
  /** Stands for any run of items, none included. */
  run: T;
  /** An item that both match, if there is one. */
  common(a: T, b: T, budget: Budget): T | undefined;
  /** Stands for any one item. */
  one: T;
}

const CHARACTERS: Alphabet<string> = {
  run: "*",
  one: "?",
  common: (a, b) => (a === "?" ? (b === "?" ? FILLER : b) : b === "?" || a === b ? a : undefined),
};

const SEGMENTS: Alphabet<string> = {
  run: "**",
  one: "*",
  common: (a, b, budget) => {
    const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
    return characters && (characters.join("") || FILLER);
  },
};

/** A few example paths that both alternatives match. The result is empty if none is found. */
export function commonPaths(a: Alternative, b: Alternative, budget = new Budget()): string[] {
  if (!budget.take()) return [];
  const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
  if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
  return formsOf(a).flatMap((formA) =>
    formsOf(b).flatMap((formB) => {
      const segments = commonSequence(formA, formB, SEGMENTS, budget);
      return segments ? segments.join("/") || FILLER : [];
    }),
  );
}

/** In this search `**` may match zero segments even at the end, so `/*` is added where the glob needs at least one. */
function formsOf(alternative: Alternative): string[][] {
  const globs = alternative.wild ? globsOf(alternative) : [alternative.path, `${alternative.path}/**`];
  return globs.map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}

/** The shortest sequence that both patterns match, found by walking the two in step. */
function commonSequence<T>(a: readonly T[], b: readonly T[], alphabet: Alphabet<T>, budget: Budget): T[] | undefined {
  const queue: Step<T>[] = [{ i: 0, j: 0 }];
  const seen = new Set<number>();
  for (const before of queue) {
    const { i, j } = before;
    const state = i * (b.length + 1) + j;
    if (seen.has(state)) continue;
    if (!budget.take()) break;
    seen.add(state);
    const [x, y] = [a[i], b[j]];
    if (x === undefined && y === undefined) return itemsUpTo(before);
    const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
    if (xRuns) queue.push({ i: i + 1, j, before });
    if (yRuns) queue.push({ i, j: j + 1, before });
    if (x === undefined || y === undefined || (xRuns && yRuns)) continue;
    const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y, budget);
    if (item !== undefined) queue.push({ i: xRuns ? i : i + 1, j: yRuns ? j : j + 1, item, before });
  }
  return undefined;
}

function itemsUpTo<T>(last: Step<T>): T[] {
  const items: T[] = [];
  for (let step: Step<T> | undefined = last; step; step = step.before)
    if (step.item !== undefined) items.push(step.item);
  return items.reverse();
}
