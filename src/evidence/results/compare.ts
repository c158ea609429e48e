import { groupBy } from "../../model/collections.ts";
import { type TestCase, worse } from "../../model/results.ts";
import { identityOf } from "./names.ts";

export interface Comparison {
  /** The base's passed tests that are gone or skipped. */
  lost: TestCase[];
  passedOnBase: (test: TestCase) => boolean;
}

export function compareRuns(head: readonly TestCase[], base: readonly TestCase[]): Comparison {
  const [now, before] = [byIdentity(head), byIdentity(base)];
  // A test that moved to another file keeps its name.
  const arrived = groupBy(
    [...now].flatMap(([identity, test]) => (before.has(identity) ? [] : test)),
    ({ name }) => name,
  );
  const lost: TestCase[] = [];
  const passed = new Set<string>();
  for (const [identity, test] of before) {
    const successor = now.get(identity) ?? arrived.get(test.name)?.pop();
    if (test.outcome !== "passed") continue;
    if (!successor || successor.outcome === "skipped") lost.push(test);
    else passed.add(identityOf(successor));
  }
  return { lost, passedOnBase: (test) => passed.has(identityOf(test)) };
}

/** One case for each test, with the worst outcome of its tries. */
function byIdentity(tests: readonly TestCase[]): Map<string, TestCase> {
  const merged = new Map<string, TestCase>();
  for (const test of tests) {
    const identity = identityOf(test);
    const earlier = merged.get(identity);
    merged.set(identity, earlier ? { ...test, outcome: worse(earlier.outcome, test.outcome) } : test);
  }
  return merged;
}
