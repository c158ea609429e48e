import { decide } from "../agents/hook/decide.ts";
import { readCall } from "../agents/hook/payload.ts";
import { EXIT } from "../model/finding.ts";
import { asLines } from "../report/contract-text.ts";
import { readText } from "../system/read-input.ts";
import { type WorkOptions, hookCommand } from "./options.ts";
import { exitingWith, start } from "./program.ts";

/** Denies with exit 2, as any failure of ours does too. To allow it prints nothing, so the user's own prompts stay. */
async function hook(options: WorkOptions & { role?: string }): Promise<number> {
  const call = readCall(await readText(process.stdin, "hookBytes", "standard input"));
  if (!call) return EXIT.pass;
  const role = options.role ?? (process.env.MNM_GATE_ROLE || undefined);
  const settings = { ...options, role, folder: options.C, projectFolder: process.env.CLAUDE_PROJECT_DIR };
  const [lead, ...rest] = await decide(call, settings);
  if (lead === undefined) return EXIT.pass;
  process.stderr.write(asLines([`mnm-gate: ${lead}`, ...rest]));
  return EXIT.error;
}

start((program) => hookCommand(program).action(exitingWith(hook)));
