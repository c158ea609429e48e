import { errorReport } from "../engine/verdict.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { exitOnInterrupt } from "../system/interrupt.ts";
import { runAction } from "./run.ts";

/** Runs the check or the audit, as the event asks, and gives the exit code. */
export async function runStep(): Promise<number> {
  exitOnInterrupt();
  process.on("uncaughtException", (error) => {
    process.stdout.write(renderWorkflowCommands(errorReport(error)));
    process.exit(1);
  });
  const isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
  return isAudit ? (await import("./audit.ts")).runAudit() : runAction();
}
