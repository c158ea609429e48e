import type { OpenChange } from "../change/change.ts";
import type { Unit } from "../code/tests/model.ts";
import { squeezed, withoutCommentLines, wordsIn } from "../code/tests/text.ts";
import { excerptOf } from "../code/tests/weakening.ts";
import type { Excerpt } from "../model/finding.ts";
import { compareTestsOf } from "./compared-tests.ts";

/** A test of the base, by its path and its name there. */
export interface EditedTest {
  path: string;
  name: string;
  suites: string[];
  /** In the changed file or, for a test that is removed, in the base's. */
  line: number;
  isRemoved: boolean;
  before: Excerpt;
  after?: Excerpt;
}

/**
 * The tests that the change removed or edited, directly or through a helper, a fixture or a table. Moving a test is not
 * an edit.
 */
export async function findEditedTests(change: OpenChange): Promise<EditedTest[]> {
  const { files, pairs } = await compareTestsOf(change);
  const codeOf = (unit?: Unit): string =>
    squeezed(withoutCommentLines([unit?.text, ...(unit?.rows ?? []).map(({ text }) => text)].join("\n")));
  const valuesOf = (unit?: Unit): string =>
    (unit?.assertions ?? []).map(({ subject, expected }) => subject + expected).join();
  const isEdited = (old: Unit): boolean =>
    codeOf(old) !== codeOf(pairs.get(old)) ||
    (old.isRead && pairs.get(old)?.isRead === true && valuesOf(old) !== valuesOf(pairs.get(old)));
  const helpers = new Set(
    files.flatMap(({ before }) =>
      before.units.filter((unit) => unit.role === "helper" && isEdited(unit)).map(({ name }) => name),
    ),
  );
  return files.flatMap(({ before: { units } }) => {
    const fixtures = units.filter((unit) => unit.role === "fixture" && isEdited(unit));
    const usesEdited = ({ text, suites }: Unit): boolean =>
      fixtures.some((fixture) => fixture.suites.every((suite, at) => suites[at] === suite)) ||
      (helpers.size > 0 && wordsIn(text).some((word) => helpers.has(word)));
    return units
      .filter((unit) => unit.role === "test" && (isEdited(unit) || usesEdited(unit)))
      .map((old) => {
        const [{ path, name, suites }, now] = [old, pairs.get(old)];
        const here = now?.path === path ? now : undefined;
        return {
          path,
          name,
          suites,
          line: (here ?? old).line,
          isRemoved: !now,
          before: excerptOf(old),
          after: here && excerptOf(here),
        };
      });
  });
}
