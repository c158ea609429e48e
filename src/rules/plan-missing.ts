import type { Rule } from "./evidence.ts";

export const planMissing: Rule = {
  id: "plan-missing",
  *check({ contracts, planOnly }) {
    for (const { contract } of planOnly ? [] : contracts) {
      if (contract.plan || !contract.needsPlan) continue;
      const tier = contract.dod.tier ? `is of tier ${contract.dod.tier}` : "states no tier";
      yield {
        path: contract.dod.path,
        line: 1,
        message: `The DoD ${tier}, so it needs a plan, and it has none at ${contract.planPath}.`,
        fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none.",
      };
    }
  },
};
