import { defineRule, leniencyFor } from "./rule.ts";

export const changeUntraced = defineRule({
  id: "change-untraced",
  severity: "warning",
  summary: "A changed file serves no criterion",
  reviewAccepts: true,
  restsOnPlan: true,
  acceptedFor: () => "content",
  needs: ["unaccounted"],
  judgeChange: (evidence) =>
    evidence.unaccounted
      .filter(({ isUntraced }) => isUntraced)
      .map(({ write, task }) => ({
        path: write.path,
        message: "This file is in scope, but it serves no criterion.",
        fix: `Undo the change, or map the file to a criterion under acceptance_slice_map in ${task.contract.plan?.path ?? ""}.`,
        atMost: leniencyFor(evidence),
      })),
});
