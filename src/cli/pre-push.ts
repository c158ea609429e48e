import { judgeLocal } from "../engine/local.ts";
import { exitCodeOf } from "../engine/verdict.ts";
import { EXIT } from "../model/finding.ts";
import { decodeText } from "../model/text.ts";
import { renderText } from "../report/text.ts";
import { readBounded } from "../system/read-input.ts";
import type { WorkOptions } from "./options.ts";
import { type Terminal, usesColor } from "./terminal.ts";

const PUSHED_LINE = /^\S+ ([0-9a-f]+) (\S+) [0-9a-f]+$/gm;

interface Pushed {
  head: string;
  ref?: string;
}

/** Judges each commit that is being pushed as a draft, since unfinished work may be pushed. */
export async function prePush(options: WorkOptions, terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.pass;
  for (const { head, ref } of await readPushed(terminal)) {
    if (/^0+$/.test(head) || ref?.startsWith("refs/heads/") === false) continue;
    const context = { draft: true, branch: ref?.slice("refs/heads/".length) };
    const report = await judgeLocal({ ...options, folder: options.C, head, context });
    terminal.stdout.write(renderText(report, { color: usesColor(terminal) }));
    exitCode ||= exitCodeOf(report);
  }
  const bypass = terminal.env.PRE_COMMIT ? "SKIP=mnm-gate git push" : "git push --no-verify";
  if (exitCode !== EXIT.pass) terminal.stdout.write(`\nTo push it for an approval or a waiver: ${bypass}\n`);
  return exitCode;
}

/** The pre-commit framework says it in the environment, and git itself on standard input. */
async function readPushed({ env, stdin }: Terminal): Promise<Pushed[]> {
  if (env.PRE_COMMIT_TO_REF) return [{ head: env.PRE_COMMIT_TO_REF, ref: env.PRE_COMMIT_REMOTE_BRANCH }];
  const lines = stdin.isTTY ? "" : decodeText(await readBounded(stdin, "hookBytes", "standard input"));
  const pushed = [...lines.matchAll(PUSHED_LINE)].map(([, head = "", ref]) => ({ head, ref }));
  return pushed.length > 0 ? pushed : [{ head: "HEAD", ref: env.PRE_COMMIT_REMOTE_BRANCH }];
}
