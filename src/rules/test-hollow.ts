import type { HollowTest } from "../code/tests/hollow-test.ts";
import { excerptOf } from "../code/tests/weakening.ts";
import { groupBy } from "../model/collections.ts";
import { counted, listed } from "../model/text.ts";
import { defineRule } from "./rule.ts";
import { describeTest, numbered, withOthers } from "./test-wording.ts";

const FAULTS: Record<HollowTest["kind"], string> = {
  skipped: "is skipped from the start",
  "cannot-fail": "has no assertion that can fail",
  "no-assertion": "asserts nothing",
  "no-product": "never calls the product, so it checks only its own code",
  "reads-source": "reads the product's source as text, and does not run it",
};

export const testHollow = defineRule({
  id: "test-hollow",
  severity: "warning",
  summary: "A new test checks nothing",
  needs: ["hollowTests"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  *judgeChange({ hollowTests: { tests, snapshots } }) {
    for (const [path, own] of groupBy(tests, ({ unit }) => unit.path)) {
      const [{ kind, unit, place }, ...others] = own as [HollowTest, ...HollowTest[]];
      yield {
        path,
        line: place.line,
        message: withOthers(
          `The new test ${describeTest(unit)} ${FAULTS[kind]}.`,
          others.map((one) => one.unit),
        ),
        fix: "Have the test run the product and assert on what it does, or remove the test.",
        subjects: numbered(own.map((one) => `${one.kind} ${one.unit.name}`)),
        after: excerptOf(place),
      };
    }
    const [first, ...others] = snapshots.map(({ path }) => path);
    if (first === undefined) return;
    const more =
      others.length > 0
        ? ` So ${others.length > 1 ? "do" : "does"} ${counted(others.length, "other")}: ${listed(others, 3)}.`
        : "";
    yield {
      path: first,
      message: `The snapshot changes, though no code and no test does.${more}`,
      fix: "Fix the code so that it gives the old output, or say in the pull request why the new output is right.",
      subjects: [first, ...others],
    };
  },
});
