// Product code that asks whether a test is running.
import type { Faking } from "../faking-model.ts";
import type { Source } from "../source.ts";
import { type Fake, fakeAt } from "./fake.ts";

/** The environment variables that say so, as any language reads them. */
const BY_ENVIRONMENT = new RegExp(
  [
    /\b(\w*_ENV|ENVIRONMENT|env\.MODE)\b["'\])} ]{0,4}([!=]==?|\.equals\() ?["']test(ing)?["']/,
    /\b(JEST_WORKER_ID|VITEST_WORKER_ID|PYTEST_CURRENT_TEST)\b/,
    /\b([gG]etenv|LookupEnv|environ(ment)?(\.get)?|env(::var)?|ENV(\.fetch)?|GetEnvironmentVariable)[.([] ?["']?([A-Z]+_){0,3}(TEST_MODE|TESTING|IS_TEST|UNDER_TEST|IN_TEST|UNIT_TEST)\b(?!["']?\]? ?=[^=])/,
    /["']PYTEST_CURRENT_TEST["']/,
    /\(["'](\w*_ENV|ENV|ENVIRONMENT)["'](, ?["']\w*["'])?\) ?[!=]==? ?["']test(ing)?["']/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** These are normal under test: nearly every server turns off its logging, and does not start when it is imported. */
const ROUTINE =
  /\b(listen|main|serve|start\w*|bootstrap|dotenv|morgan|console|log\w*|print\w*|warn\w*|silent|unref)\b/i;

export function mayAskForTest(line: string, { underTest }: Faking): boolean {
  return BY_ENVIRONMENT.test(line) || (underTest?.test(line) ?? false);
}

export function testBranchesIn(source: Source): Fake[] {
  const { underTest } = source.faking;
  const matches = [BY_ENVIRONMENT, underTest ?? /(?!)/].flatMap((pattern) => source.find(pattern));
  return matches.flatMap(({ index, 0: asked }) => {
    const branch = source.branchAround(index);
    const isCondition = branch && source.lineOf(index) - source.lineOf(branch.startIndex) < 3;
    const range = { from: index, to: isCondition ? Math.min(branch.endIndex, index + 300) : index + asked.length };
    const [code, lead] = [
      source.codeIn(range),
      source.bare
        .slice(Math.max(0, index - 60), index)
        .split("\n")
        .at(-1),
    ];
    const isRoutine = ROUTINE.test(`${lead ?? ""} ${code}`) && !/\breturn [^;\s]/.test(code);
    // Code that refuses to run outside a test, or inside one, does not pretend to work.
    const isGuard = /^[^\n]*\n?\s*(throw|raise|panic)\b/.test(code);
    return isRoutine || isGuard ? [] : [fakeAt(source, "test-branch", range, asked.replace(/["'\s]/g, ""))];
  });
}
