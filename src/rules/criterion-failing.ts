import { owedTests, quoteTests } from "./owed-tests.ts";
import { defineRule } from "./rule.ts";

export const criterionFailing = defineRule({
  id: "criterion-failing",
  severity: "error",
  summary: "A criterion's test failed",
  needs: ["traces", "results"],
  *judgeChange(evidence) {
    for (const { id, tests, failedBeside, at } of owedTests(evidence)) {
      const failed = tests.filter(({ outcome }) => outcome === "failed");
      const fix = "Make the tests pass without weakening them, and run them again.";
      if (failed.length > 0) yield { ...at, message: `Tests failed for criterion ${id}: ${quoteTests(failed)}.`, fix };
      else if (failedBeside.length > 0) {
        const message = `Criterion ${id} may have failed. Its tests share a file or class with a failure that names no criterion: ${quoteTests(failedBeside)}.`;
        yield { ...at, message, fix, isDoubt: true };
      }
    }
  },
});
