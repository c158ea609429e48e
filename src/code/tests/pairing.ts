// Finds each test and helper of the base again after the change, which may have moved or renamed it.
import { posix } from "node:path";
import { groupBy, remember } from "../../model/collections.ts";
import type { TestVersions, Unit } from "./model.ts";
import { share, squeezed, withoutCommentLines, wordsIn } from "./text.ts";

/**
 * The most pairs of tests to compare for likeness. Past that, a test that was both renamed and edited counts as
 * removed.
 */
const MOST_COMPARISONS = 250_000;
const BODIES = new WeakMap<Unit, string>();

export function bodyOf(unit: Unit): string {
  return remember(BODIES, unit, () => squeezed(withoutCommentLines(unit.body)));
}

/** Maps the base's units to the change's, trying the most reliable signs first. */
export function pairUp(files: readonly TestVersions[]): Map<Unit, Unit> {
  const pairs = new Map<Unit, Unit>();
  const olds = files.flatMap(({ before }) => (before.text === "" ? [] : before.units));
  const free = new Set(files.flatMap(({ after }) => (after.text === "" ? [] : after.units)));
  const dialects = new Map(files.map(({ path, after }) => [path, after.dialect]));
  const pair = (old: Unit, now: Unit | undefined): void => {
    const { collected, anyNameIn } = dialects.get(old.path) ?? {};
    const isInOpenFolder = now && anyNameIn?.test(now.path) && posix.dirname(old.path) !== posix.dirname(now.path);
    if (!now || (old.role === "test" && collected?.test(old.path) && !collected.test(now.path) && !isInOpenFolder))
      return;
    pairs.set(old, now);
    free.delete(now);
  };
  const by = (keyOf: (unit: Unit) => string, isUnique = false): void => {
    if (pairs.size === olds.length) return;
    const key = (unit: Unit): string => `${unit.role} ${keyOf(unit)}`;
    const groups = groupBy([...free].reverse(), key);
    const waiting = olds.filter((unit) => !pairs.has(unit));
    for (const [own, group] of groupBy(waiting, key)) {
      const others = groups.get(own) ?? [];
      if (!isUnique || (group.length === 1 && others.length === 1)) for (const old of group) pair(old, others.pop());
    }
  };
  const inPlace = ({ path, suites, name }: Unit): string => [path, ...suites, name].join("\0");
  by(inPlace, true);
  by((unit) => `${inPlace(unit)}\0${bodyOf(unit)}`);
  by((unit) => `${unit.name}\0${bodyOf(unit)}`);
  by((unit) => (unit.role === "test" ? bodyOf(unit) : inPlace(unit)));
  by(({ path, name }) => `${path}\0${name}`);
  by((unit) => (unit.role === "test" ? unit.name : inPlace(unit)));

  const candidates = [...free].filter(
    ({ role, assertions, calls }) => role === "test" && assertions.length + calls.length > 0,
  );
  const orphans = olds.filter((old) => old.role === "test" && !pairs.has(old));
  if (orphans.length * candidates.length > MOST_COMPARISONS) return pairs;
  // The closest first, so that no test takes the successor of another.
  for (const { old, now } of likelyPairs(orphans, candidates).sort((a, b) => b.score - a.score))
    if (!pairs.has(old) && free.has(now)) pair(old, now);
  return pairs;
}

function likelyPairs(orphans: readonly Unit[], candidates: readonly Unit[]): { old: Unit; now: Unit; score: number }[] {
  const describe = (unit: Unit): { unit: Unit; words: Set<string>; title: string[] } => ({
    unit,
    words: new Set(wordsIn(withoutCommentLines(unit.body))),
    title: unit.name.replace(/^test/i, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [],
  });
  const others = orphans.length > 0 ? candidates.map(describe) : [];
  return orphans.map(describe).flatMap(({ unit: old, words, title }) =>
    others.flatMap((other) => {
      const score = Math.min(share(words, other.words), share(other.words, words) + 0.2);
      // A rewritten test may lengthen its name, just as it may keep it.
      const keepsName =
        other.unit.path === old.path && title.length > 2 && title.every((word, at) => other.title[at] === word);
      return score > (other.unit.path === old.path ? 0.5 : 0.7) || keepsName ? { old, now: other.unit, score } : [];
    }),
  );
}
