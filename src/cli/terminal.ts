import { EXIT } from "../model/finding.ts";
import { forLog } from "../report/escape.ts";
import { explainFailure } from "../report/wording.ts";
import { exitOnInterrupt } from "../system/interrupt.ts";

export function colorOption(): { color: boolean } {
  return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}

/** Says what went wrong, where, and what to do, for a command that has no report to put it in. */
export function describeFailure(error: unknown): string {
  const [problem, fix] = explainFailure(error);
  return `mnm-gate: ${forLog(problem)}\nFix: ${forLog(fix)}\n`;
}

/** Makes sure that the process exits with 0 only if a command says so. */
export function failClosed(): void {
  exitOnInterrupt();
  process.exitCode = EXIT.error;
  // Node's own code for a crash is 1, which would read as a verdict.
  process.on("uncaughtException", (error) => {
    process.stderr.write(describeFailure(error));
    process.exit(EXIT.error);
  });
}
