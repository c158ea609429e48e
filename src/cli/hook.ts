import { answerHook } from "../agents/hook/answer.ts";
import type { WorkOptions } from "./options.ts";

export interface HookOptions extends WorkOptions {
  role?: string;
  client?: string;
}

/** It ends the process itself, since git may still be running where the hook has run out of time. */
export async function hook({ C: folder, client, ...options }: HookOptions): Promise<never> {
  const { env } = process;
  const role = options.role ?? (env.MNM_GATE_ROLE || undefined);
  const task = options.task ?? env.MNM_GATE_TASK;
  const settings = { ...options, role, task, folder, projectFolder: env.CLAUDE_PROJECT_DIR };
  const reply = await answerHook(process.stdin, settings, client);
  for (const name of ["stdout", "stderr"] as const) {
    const text = reply[name];
    if (text) await new Promise((resolve) => process[name].on("error", resolve).write(text, resolve));
  }
  process.exit(reply.exit);
}
