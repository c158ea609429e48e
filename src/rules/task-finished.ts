import { defineRule } from "./rule.ts";

export const taskFinished = defineRule({
  id: "task-finished",
  severity: "warning",
  summary: "The change follows up a task that is finished",
  reviewAccepts: true,
  judgeChange: ({ contracts }) =>
    (contracts.every(({ isFinished }) => isFinished) ? contracts : []).map(({ contract }) => ({
      path: contract.path,
      line: 1,
      message: `The task ${contract.task} is delivered on the base branch, so nobody planned this change.`,
      fix: `Review it as a follow-up. For new work, ${contract.conventions.howToStart} first.`,
    })),
});
