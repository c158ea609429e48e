import { type Rule, leniencyFor } from "./evidence.ts";

export const changeUntraced: Rule = {
  id: "change-untraced",
  *check(evidence) {
    for (const { contract, product, trace } of evidence.planOnly ? [] : evidence.contracts) {
      if (!contract.plan) continue;
      const fix = `Undo the change, or map the file to a criterion under acceptance_slice_map in ${contract.planPath}.`;
      for (const { write, ground } of product) {
        if (ground !== "listed" || write.kind === "test" || !trace.untraced.has(write)) continue;
        yield {
          path: write.path,
          message: "In scope, but it serves no criterion.",
          fix,
          atMost: leniencyFor(evidence),
        };
      }
    }
  },
};
