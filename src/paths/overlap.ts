import { globsOf } from "./glob.ts";
import { type Alternative, literalPrefix } from "./pattern.ts";

const FILLER = "x";

interface Alphabet<T> {
  /** Stands for any run of items, none included. */
  run: T;
  /** An item that both match, if there is one. */
  common(a: T, b: T): T | undefined;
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
  common: (a, b) => {
    const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS);
    return characters && (characters.join("") || FILLER);
  },
};

/** Paths that both alternatives match, as few as show that there are any. Empty where they share none. */
export function commonPaths(a: Alternative, b: Alternative): string[] {
  const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
  if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
  return formsOf(a).flatMap((formA) =>
    formsOf(b).flatMap((formB) => {
      const segments = commonSequence(formA, formB, SEGMENTS);
      return segments ? segments.join("/") || FILLER : [];
    }),
  );
}

/** Here `**` may stand for no segment even at the end, so a glob that needs one more segment says so. */
function formsOf(alternative: Alternative): string[][] {
  const globs = alternative.wild ? globsOf(alternative) : [alternative.path, `${alternative.path}/**`];
  return globs.map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}

/** The shortest sequence that both patterns match, found by walking the two in step. */
function commonSequence<T>(a: readonly T[], b: readonly T[], alphabet: Alphabet<T>): T[] | undefined {
  const queue = [{ i: 0, j: 0, items: [] as T[] }];
  const seen = new Set<number>();
  for (const { i, j, items } of queue) {
    const state = i * (b.length + 1) + j;
    if (seen.has(state)) continue;
    seen.add(state);
    const [x, y] = [a[i], b[j]];
    if (x === undefined && y === undefined) return items;
    const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
    if (xRuns) queue.push({ i: i + 1, j, items });
    if (yRuns) queue.push({ i, j: j + 1, items });
    if (x === undefined || y === undefined || (xRuns && yRuns)) continue;
    const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y);
    if (item !== undefined) queue.push({ i: xRuns ? i : i + 1, j: yRuns ? j : j + 1, items: [...items, item] });
  }
  return undefined;
}
