import { errorReport } from "../engine/verdict.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { exitOnInterrupt } from "../system/interrupt.ts";
import { textInput } from "./inputs.ts";
import { runAction } from "./run.ts";

/** Runs the check, the audit or a re-run, as the event and the inputs ask, and gives the exit code. */
export async function runStep(): Promise<number> {
  exitOnInterrupt();
  process.on("uncaughtException", (error) => {
    process.stdout.write(renderWorkflowCommands(errorReport(error)));
    process.exit(1);
  });
  const gateFile = textInput("rerun");
  if (gateFile !== undefined) return (await import("./rerun.ts")).runRerun(gateFile);
  const isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
  return isAudit ? (await import("./audit.ts")).runAudit() : runAction();
}
