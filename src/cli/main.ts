#!/usr/bin/env node
import { exitOnInterrupt } from "../base/interrupt.ts";
import { EXIT } from "../gate/verdict.ts";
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

process.exitCode = await runCli(process.argv.slice(2), process);
