import { errorReport } from "../engine/verdict.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { exitOnInterrupt } from "../system/interrupt.ts";
import { tuneForShortRun } from "../system/short-run.ts";
import { runAction } from "./run.ts";

tuneForShortRun();
exitOnInterrupt();
process.on("uncaughtException", (error) => {
  process.stdout.write(renderWorkflowCommands(errorReport(error)));
  process.exit(1);
});

const isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
const running = isAudit ? import("./audit.ts").then(({ runAudit }) => runAudit()) : runAction();
// Red until a verdict says otherwise, in case the work is ever dropped without one.
process.exitCode = 1;
void running.then((exitCode) => (process.exitCode = exitCode));
