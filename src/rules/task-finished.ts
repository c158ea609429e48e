import { hasScope } from "../model/contract.ts";
import { defineRule } from "./rule.ts";

export const taskFinished = defineRule({
  id: "task-finished",
  severity: "warning",
  summary: "The change follows up a task that is finished",
  reviewAccepts: true,
  restsOnPlan: true,
  judgeChange({ contracts }) {
    const hasLiveTask = contracts.some(
      ({ contract, isFinished, linked }) => !isFinished && (!linked || hasScope(contract)),
    );
    const finished = contracts.filter(({ isFinished }) => isFinished && !hasLiveTask);
    // A branch may name a whole phase of plans, and one warning says it all.
    const plans = finished.filter(({ contract, linked }) => !linked && contract.conventions.growsWithWork);
    return finished
      .filter((one) => plans.indexOf(one) < 1)
      .map(({ contract, linked }) => ({
        path: contract.path,
        line: 1,
        message: `The ${linked ? `${contract.path} is closed` : `task ${contract.task} is delivered on the base branch`}, so nobody planned this change.`,
        fix: `Review it as a follow-up. For new work, ${contract.conventions.howToStart} first.`,
      }));
  },
});
