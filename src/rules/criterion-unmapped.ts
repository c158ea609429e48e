import { atCriterion, defineRule } from "./rule.ts";

export const criterionUnmapped = defineRule({
  id: "criterion-unmapped",
  severity: "error",
  summary: "The plan maps a criterion to no file",
  needs: ["traces"],
  *judgeChange({ traces }) {
    for (const { contract, trace } of traces) {
      for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) {
        yield {
          ...atCriterion(contract, criterion),
          message: `Criterion ${criterion.id} maps to no file.`,
          fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.plan?.path ?? ""}.`,
        };
      }
    }
  },
});
