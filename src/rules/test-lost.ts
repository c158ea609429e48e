import { counted } from "../model/text.ts";
import { quoteTests } from "./owed-tests.ts";
import { defineRule, leniencyFor } from "./rule.ts";

export const testLost = defineRule({
  id: "test-lost",
  severity: "warning",
  summary: "A test that passed on the base is gone or skipped",
  needs: ["results"],
  *judgeChange(evidence) {
    for (const { file, names } of evidence.results?.lost ?? []) {
      const where = file === "" ? "" : ` in ${file}`;
      yield {
        path: evidence.net.has(file) ? file : undefined,
        message: `${counted(names.length, "test")}${where} passed on the base and did not run here: ${quoteTests(names)}.`,
        fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
        atMost: leniencyFor(evidence),
      };
    }
  },
});
