import { exitOnInterrupt } from "../base/interrupt.ts";
import { errorReport } from "../gate/verdict.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { runAction } from "./run.ts";

exitOnInterrupt();
process.on("uncaughtException", (error) => {
  process.stdout.write(renderWorkflowCommands(errorReport(error)));
  process.exit(1);
});

process.exitCode = await runAction(process);
