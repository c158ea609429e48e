import { groupBy } from "../model/collections.ts";
import { textsOf } from "../model/contract.ts";
import { listed, shortened } from "../model/text.ts";
import { defineRule, leniencyFor } from "./rule.ts";

export const stepNotDone = defineRule({
  id: "step-not-done",
  severity: "error",
  summary: "A step is ticked, and its work is not in the change",
  needs: ["unprovenSteps"],
  atStop: true,
  *judgeChange(evidence) {
    // Many such steps in one document have one cause, as when a plan is committed after its work has landed.
    const idle = groupBy(
      evidence.unprovenSteps.filter(({ missing, unchanged }) => missing.length === 0 && unchanged.length > 0),
      ({ path }) => path,
    );
    for (const { text, path, line, missing, mayBeMisnamed, unchanged } of evidence.unprovenSteps) {
      const step = `The step "${shortened(text, 80)}" is ticked`;
      if (missing.length > 0) {
        yield {
          path,
          line,
          message: `${step}, but the files that it says to write do not exist: ${listed(textsOf(missing))}.`,
          fix: "Do the step, or untick it. If the file has another name, correct the step.",
          atMost: leniencyFor(evidence) ?? (mayBeMisnamed ? "warning" : undefined),
        };
      } else if (unchanged.length > 0) {
        const [first, ...others] = idle.get(path) ?? [];
        const isFolded = others.length > 1;
        const more = isFolded && first?.line === line ? ` The same goes for ${others.length} more steps.` : "";
        yield {
          path,
          line,
          message: `${step}, but none of its files changed: ${listed(textsOf(unchanged))}.${more}`,
          fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
          atMost: leniencyFor(evidence) ?? (isFolded && first?.line !== line ? "notice" : "warning"),
        };
      }
    }
  },
});
