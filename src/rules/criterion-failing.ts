import { owedTests, quoteTests } from "./owed-tests.ts";
import { defineRule } from "./rule.ts";

export const criterionFailing = defineRule({
  id: "criterion-failing",
  severity: "error",
  summary: "A criterion's test failed",
  needs: ["traces", "results"],
  *judgeChange(evidence) {
    for (const { id, tests, at } of owedTests(evidence)) {
      const failed = tests.filter(({ outcome }) => outcome === "failed");
      if (failed.length === 0) continue;
      yield {
        ...at,
        message: `Failed for criterion ${id}: ${quoteTests(failed)}.`,
        fix: "Make the tests pass without weakening them, and run them again.",
      };
    }
  },
});
