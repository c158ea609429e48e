import { forLog } from "../report/escape.ts";
import { explainFailure } from "../report/wording.ts";

export function colorOption(): { color: boolean } {
  return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}

/** Says what went wrong, where, and what to do, for a command that has no report to put it in. */
export function describeFailure(error: unknown): string {
  const [problem, fix] = explainFailure(error);
  return `mnm-gate: ${forLog(problem)}\nFix: ${forLog(fix)}\n`;
}
