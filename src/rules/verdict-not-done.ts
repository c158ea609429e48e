import type { Rule } from "./evidence.ts";

export const verdictNotDone: Rule = {
  id: "verdict-not-done",
  *check({ contracts }) {
    for (const { lastRun } of contracts) {
      if (!lastRun || lastRun.state === "DONE") continue;
      yield {
        path: lastRun.path,
        line: lastRun.line,
        message: `The harness's last run for this DoD ended in ${lastRun.state}, not DONE.`,
        fix: "Read that row's summary, and finish the work or run the harness again.",
      };
    }
  },
};
