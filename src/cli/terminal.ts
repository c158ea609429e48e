import { asRefusal } from "../model/refusal.ts";
import { forLog } from "../report/escape.ts";
import { describeLocation } from "../report/wording.ts";

/** The streams and settings of one run, so that a command never reaches for the process. */
export interface Terminal {
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  env: NodeJS.ProcessEnv;
}

export function usesColor({ stdout, env }: Terminal): boolean {
  return stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb";
}

/** Says what went wrong, where, and what to do, for a command that has no report to put it in. */
export function describeFailure(error: unknown): string {
  const { message, fix, location } = asRefusal(error);
  const where = describeLocation(location);
  return `mnm-gate: ${forLog(where === undefined ? message : `${where}: ${message}`)}\nFix: ${forLog(fix)}\n`;
}
