import { defineRule } from "./rule.ts";

export const verdictNotDone = defineRule({
  id: "verdict-not-done",
  severity: "warning",
  summary: "The harness's last verdict is not DONE",
  needs: ["lastRuns"],
  judgeChange: ({ lastRuns }) =>
    lastRuns
      .filter(({ state }) => state !== "DONE")
      .map(({ path, line, state }) => ({
        path,
        line,
        message: `The harness's last run for this DoD ended in ${state}, not DONE.`,
        fix: "Read that row's summary, and finish the work or run the harness again.",
      })),
});
