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
      .filter(({ contract }) => !planOnly && contract.missingPlan !== undefined)
      .map(({ contract }) => ({ path: contract.path, line: 1, ...explain(contract) })),
  judgeWrite(write, { tasks, policy }) {
    if (!write.needsScope || isAuthoredTest(write, policy)) return undefined;
    if (tasks.some(({ contract }) => !hasScope(contract)))
      return { message: "There is no plan yet, and the DoD lists no path.", fix: "Write the plan first." };
    const lacking = tasks.find(({ contract }) => contract.missingPlan !== undefined);
    return lacking && explain(lacking.contract);
  },
});

function explain({ tier, missingPlan = "" }: Contract): Explanation {
  const ofTier = tier ? `is of tier ${tier}` : "states no tier";
  return {
    message: `The DoD ${ofTier}, so it needs a plan, and it has none at ${missingPlan}.`,
    fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none.",
  };
}
