import { judgeLocal } from "../gate/local.ts";
import { EXIT, exitCodeOf } from "../gate/verdict.ts";
import { renderText } from "../report/text.ts";
import type { WorkOptions } from "./options.ts";
import { type Terminal, usesColor } from "./terminal.ts";

/** Judges the commit that is being pushed as a draft, since unfinished work may be pushed. */
export async function prePush(options: WorkOptions, terminal: Terminal): Promise<number> {
  const { PRE_COMMIT_TO_REF: pushed, PRE_COMMIT_REMOTE_BRANCH: remoteRef } = terminal.env;
  const context = { draft: true, branch: remoteRef?.replace(/^refs\/heads\//, "") };
  const report = await judgeLocal({ ...options, folder: options.C, head: pushed || "HEAD", context });
  terminal.stdout.write(renderText(report, { color: usesColor(terminal) }));
  const exitCode = exitCodeOf(report);
  if (exitCode !== EXIT.pass)
    terminal.stdout.write("\nTo push it for an approval or a waiver: SKIP=mnm-gate git push\n");
  return exitCode;
}
