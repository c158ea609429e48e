import { owedTests, quoteTests } from "./owed-tests.ts";
import { defineRule } from "./rule.ts";

export const criterionUntested = defineRule({
  id: "criterion-untested",
  severity: "warning",
  summary: "A criterion has no test that ran",
  needs: ["traces", "results"],
  *judgeChange(evidence) {
    for (const { id, tests, absent, howToTest, at } of owedTests(evidence)) {
      const skipped = tests.filter(({ outcome }) => outcome === "skipped");
      const faults = [
        absent.length > 0 &&
          `The manifest lists tests for criterion ${id} that are not in the results: ${quoteTests(absent)}.`,
        skipped.length > 0 &&
          `Tests of criterion ${id} are skipped, marked as to do, or expected to fail: ${quoteTests(skipped)}.`,
      ].filter(Boolean);
      if (faults.length > 0) {
        yield {
          ...at,
          message: faults.join(" "),
          fix: "Have each of these tests run and pass, under that name.",
          byDefault: absent.length > 0 || skipped.some(({ isListed }) => isListed) ? "error" : undefined,
        };
      } else if (tests.length === 0 && howToTest !== undefined) {
        yield {
          ...at,
          message: `The results have no test of criterion ${id}.`,
          fix: howToTest,
        };
      }
    }
  },
});
