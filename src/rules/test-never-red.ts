import { owedTests, quoteTests } from "./owed-tests.ts";
import { defineRule } from "./rule.ts";

export const testNeverRed = defineRule({
  id: "test-never-red",
  severity: "warning",
  summary: "A criterion's tests pass without the work",
  needs: ["traces", "results"],
  *judgeChange(evidence) {
    for (const { id, tests, mayBeMet, at } of owedTests(evidence)) {
      if (mayBeMet || tests.length === 0) continue;
      if (!tests.every(({ outcome, passedOnBase }) => outcome === "passed" && passedOnBase)) continue;
      yield {
        ...at,
        message: `Every test of criterion ${id} passes on the base's code too: ${quoteTests(tests)}.`,
        fix: "Add a test that fails without the work. A criterion that needs no change belongs under verify_only.",
      };
    }
  },
});
