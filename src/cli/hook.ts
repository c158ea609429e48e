import { decide } from "../agents/hook/decide.ts";
import { readCall } from "../agents/hook/payload.ts";
import { EXIT } from "../model/finding.ts";
import { decodeText } from "../model/text.ts";
import { asLines } from "../report/contract-text.ts";
import { readBounded } from "../system/read-input.ts";
import type { WorkOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

export interface HookOptions extends WorkOptions {
  role?: string;
}

/** Denies with exit 2, as any failure of ours does too. To allow it prints nothing, so the user's own prompts stay. */
export async function hook(options: HookOptions, { stdin, stderr, env }: Terminal): Promise<number> {
  const call = readCall(decodeText(await readBounded(stdin, "hookBytes", "standard input")));
  if (!call) return EXIT.pass;
  const role = options.role ?? (env.MNM_GATE_ROLE || undefined);
  const [lead, ...rest] = await decide(call, {
    ...options,
    role,
    folder: options.C,
    projectFolder: env.CLAUDE_PROJECT_DIR,
  });
  if (lead === undefined) return EXIT.pass;
  stderr.write(asLines([`mnm-gate: ${lead}`, ...rest]));
  return EXIT.error;
}
