import type { HollowFile } from "../evidence/hollow-work.ts";
import { unique } from "../model/collections.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { listed } from "../model/text.ts";
import { defineRule, leniencyFor } from "./rule.ts";
import { asksForNoCode } from "./upkeep.ts";

const CHANGES: Record<HollowFile["change"], string> = {
  mode: "a file's mode",
  empty: "an empty file",
  comments: "white space or comments",
  stub: "a stub",
};

export const criterionHollow = defineRule({
  id: "criterion-hollow",
  severity: "warning",
  summary: "A criterion's files changed, and their code did not",
  needs: ["traces", "hollowWork"],
  atStop: true,
  *judgeChange(evidence) {
    for (const { trace, delivered } of evidence.traces) {
      for (const { criterion, status } of trace.criteria) {
        const files = evidence.hollowWork.get(criterion);
        const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
        if (!files || !isOwed || asksForNoCode(criterion.text, files)) continue;
        const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
        const changes = unique(files.map(({ change }) => CHANGES[change])).join(" and ");
        yield {
          criterion: criterion.label ?? criterion.id,
          path,
          line,
          message: `All that changed for criterion ${criterion.id} is ${changes}: ${listed(files.map((file) => file.path))}.`,
          fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${describeApprovers(evidence.policy)} to accept.`,
          atMost: leniencyFor(evidence),
        };
      }
    }
  },
});
