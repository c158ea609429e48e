import type { SpawnSyncReturns } from "node:child_process";
import { shortened } from "../../model/text.ts";
import type { Client } from "../clients/client.ts";
import { CLIENT_PATIENCE_S } from "../hook/answer.ts";
import { shellOf } from "./shells.ts";

export interface Fault {
  problem: string;
  fix: string;
}

/** The hook that is asked before a tool runs. */
export interface Hook {
  event: string;
  commands: string[];
}

export interface Machine {
  root: string;
  platform: NodeJS.Platform;
  /** The command that installs the CLI. */
  install: string;
}

function toolCall({ name }: Client, event: string, tool: string): object {
  if (name === "opencode") return { input: { tool }, output: { args: {} } };
  if (name === "copilot") return { timestamp: 0, toolName: tool, toolArgs: {} };
  return { hook_event_name: event, tool_name: tool, tool_input: {}, ...(name === "cursor" && { conversation_id: "" }) };
}

/**
 * Runs a hook's command as its client would. It must allow a read, and deny a write that names no file: those two
 * answers are the same under every task, role and mode.
 */
export function probe(
  client: Client,
  { event, commands }: Hook,
  { root, install, platform }: Machine,
): Fault | undefined {
  // Copilot has a command for each kind of shell.
  const command = commands.at(platform === "win32" ? -1 : 0) ?? "";
  const ask = (tool: string): SpawnSyncReturns<string> =>
    shellOf(client.name, platform)(command, {
      cwd: root,
      env: process.env,
      input: JSON.stringify(toolCall(client, event, tool)),
      encoding: "utf8",
      timeout: CLIENT_PATIENCE_S * 1000,
    });
  const read = ask("read");
  // Prefer the command's output. If it ended before reading its input there is an error too, which says less.
  const said = (read.output as string[] | null)?.join("").trim() || (read.error?.message ?? "");
  if (/mnm-gate'?:? (is |command )?not (installed|found|recognized)/.test(said))
    return { problem: "mnm-gate is not on the PATH, so its hook cannot answer.", fix: `Run: ${install}` };
  if (read.status !== 0) {
    return {
      problem: `Its hook fails on a harmless call: ${shortened(said, 300) || "it gives no reason"}`,
      fix: `Mend the command, or bring the mnm-gate on the PATH up to date: ${install}`,
    };
  }
  const write = ask("write");
  if (write.status === 2 && write.stderr.includes("names no file")) return undefined;
  const fix = `Remove that hook, and run: mnm-gate init --agents ${client.name}`;
  return { problem: "Its hook lets a write through that it must deny.", fix };
}
