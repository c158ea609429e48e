import fs from "node:fs";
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
  const reply = await answerHook(settings, client);
  // Node's streams take longer to load than a write takes to judge.
  if (reply.stdout) fs.writeFileSync(1, reply.stdout);
  if (reply.stderr) fs.writeFileSync(2, reply.stderr);
  process.exit(reply.exit);
}
