import { listed } from "../model/text.ts";
import { atCriterion, defineRule, leniencyFor } from "./rule.ts";
import { howToAmend } from "./wording.ts";

export const criterionUntouched = defineRule({
  id: "criterion-untouched",
  severity: "error",
  summary: "None of a criterion's files changed",
  needs: ["traces"],
  *judgeChange(evidence) {
    const slice = evidence.policy.partial
      ? ' To deliver only some criteria, name them in a trailer "Mnm-Criteria: A1, A2".'
      : "";
    for (const { contract, trace } of evidence.traces) {
      for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) {
        yield {
          ...atCriterion(contract, criterion),
          message: `No file of criterion ${criterion.id} changed: ${listed(files.map(({ text }) => text))}.`,
          fix: `Do its work, or if it needs no change list it under verify_only ${howToAmend(evidence.policy)}.${slice}`,
          atMost: leniencyFor(evidence),
        };
      }
    }
  },
});
