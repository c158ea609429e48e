import { findingLines } from "../agents/findings-text.ts";
import { dieOf } from "../agents/phase/command.ts";
import { guardPhase } from "../agents/phase/guard.ts";
import { counted, shortOid } from "../model/text.ts";
import { asLines } from "../report/contract-text.ts";
import type { WorkOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

export interface RunOptions extends WorkOptions {
  role: string;
  commit?: boolean;
  report?: string;
}

/** Standard output is the command's alone, so all that we say goes to standard error. */
export async function run(command: readonly string[], options: RunOptions, { stderr, env }: Terminal): Promise<number> {
  const { phase, logFile, notes, exitCode, signal } = await guardPhase({ ...options, folder: options.C, command, env });
  const commits = phase.commits.length > 0 ? `, committed as ${phase.commits.map(shortOid).join(", ")}` : "";
  stderr.write(
    asLines([
      `mnm-gate: the ${phase.role} phase is ${phase.status}: ${counted(phase.writes.length, "file")} written${commits}.`,
      ...findingLines(phase.findings),
      ...notes,
      ...(phase.status === "ok" ? [] : [`Nothing was reverted. The run's log is ${logFile}`]),
    ]),
  );
  if (signal) dieOf(signal);
  return exitCode;
}
