import { exitOnInterrupt } from "../base/interrupt.ts";
import { errorReport } from "../gate/verdict.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { runAction } from "./run.ts";

exitOnInterrupt();
process.on("uncaughtException", (error) => {
  process.stdout.write(renderWorkflowCommands(errorReport(error)));
  process.exit(1);
});

const isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
process.exitCode = await (isAudit ? (await import("./audit.ts")).runAudit : runAction)(process);
