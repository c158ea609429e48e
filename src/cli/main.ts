import { exitOnInterrupt } from "../system/interrupt.ts";
import { EXIT } from "../engine/verdict.ts";
import { runCli } from "./program.ts";
import { describeFailure } from "./terminal.ts";

exitOnInterrupt();
// Node's own code for a crash is 1, which would read as a verdict.
process.on("uncaughtException", (error) => {
  process.stderr.write(describeFailure(error));
  process.exit(EXIT.error);
});
// A reader that stops early, such as `head`, leaves the verdict as it is.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
process.stderr.on("error", () => undefined);

// Not a pass until a command says so, in case the work is ever dropped without a verdict.
process.exitCode = EXIT.error;
void runCli(process.argv.slice(2), process).then((exitCode) => (process.exitCode = exitCode));
