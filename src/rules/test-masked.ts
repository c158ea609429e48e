import { describeApprovers } from "../model/policy/governance.ts";
import { quoteTests } from "./owed-tests.ts";
import { defineRule } from "./rule.ts";

export const testMasked = defineRule({
  id: "test-masked",
  severity: "warning",
  summary: "The old version of an edited or removed test fails on the new code",
  needs: ["oldTests"],
  findsFakedWork: true,
  *judgeChange({ oldTests, policy }) {
    for (const { path, names, first } of oldTests?.masked ?? []) {
      const [tests, fail] = names.length === 1 ? ["a test that fails", "it was"] : ["tests that fail", "they were"];
      yield {
        path,
        line: first?.after && first.line,
        before: first?.before,
        after: first?.after,
        message: `The change edits or removes ${tests} on the new code as ${fail}: ${quoteTests(names)}.`,
        subjects: names,
        fix: `The code's behaviour has changed. If that is meant, say why in the pull request, for ${describeApprovers(policy)} to agree. If not, restore the test and fix the code.`,
      };
    }
  },
});
