import { defineRule, leniencyFor } from "./rule.ts";

export const changeUntraced = defineRule({
  id: "change-untraced",
  severity: "warning",
  summary: "A changed file serves no criterion",
  reviewAccepts: true,
  acceptedFor: () => "content",
  needs: ["grounds", "traces"],
  *judgeChange(evidence) {
    for (const { contract, product } of evidence.planOnly ? [] : evidence.grounds) {
      const trace = evidence.traces.find((traced) => traced.contract === contract)?.trace;
      if (!contract.plan || contract.prose || !trace) continue;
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
});
