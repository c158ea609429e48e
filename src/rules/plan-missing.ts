import { type Contract, hasScope } from "../model/contract.ts";
import type { Explanation } from "../model/finding.ts";
import { defineRule, isAuthoredTest } from "./rule.ts";

export const planMissing = defineRule({
  id: "plan-missing",
  severity: "error",
  summary: "The definition of done has no plan",
  reviewAccepts: true,
  judgeChange: ({ contracts, planOnly }) =>
    contracts
      .filter(({ contract }) => !planOnly && contract.needsPlan && !contract.plan)
      .map(({ contract }) => ({ path: contract.dod.path, line: 1, ...explain(contract) })),
  judgeWrite(write, { task, policy }) {
    if (!task || task.contract.plan || !write.needsScope || isAuthoredTest(write, policy)) return undefined;
    if (!hasScope(task.contract))
      return { message: "There is no plan yet, and the DoD lists no path.", fix: "Write the plan first." };
    return task.contract.needsPlan ? explain(task.contract) : undefined;
  },
});

function explain({ dod, planPath }: Contract): Explanation {
  const tier = dod.tier ? `is of tier ${dod.tier}` : "states no tier";
  return {
    message: `The DoD ${tier}, so it needs a plan, and it has none at ${planPath}.`,
    fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none.",
  };
}
