import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { shortened } from "../../model/text.ts";
import type { Client } from "../clients/client.ts";
import { CLIENT_PATIENCE_S } from "../hook/answer.ts";
import { INSTALL } from "./hook-command.ts";

export interface Fault {
  problem: string;
  fix: string;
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
export function probe(client: Client, event: string, command: string, root: string): Fault | undefined {
  const ask = (tool: string): SpawnSyncReturns<string> =>
    spawnSync("sh", ["-c", command], {
      cwd: root,
      input: JSON.stringify(toolCall(client, event, tool)),
      encoding: "utf8",
      timeout: CLIENT_PATIENCE_S * 1000,
    });
  const read = ask("read");
  if (read.status !== 0) {
    // A command that ends before it has read its input gives an error too, which says less.
    const said = (read.output as string[] | null)?.join("").trim() || (read.error?.message ?? "");
    if (/not installed|not found/.test(said))
      return { problem: "mnm-gate is not on the PATH, so its hook cannot answer.", fix: `Run: ${INSTALL}` };
    return {
      problem: `Its hook fails on a harmless call: ${shortened(said, 300) || "it gives no reason"}`,
      fix: `Mend the command, or bring the mnm-gate on the PATH up to date: ${INSTALL}`,
    };
  }
  const write = ask("write");
  if (write.status === 2 && write.stderr.includes("names no file")) return undefined;
  const fix = `Remove that hook, and run: mnm-gate init --agents ${client.name}`;
  return { problem: "Its hook lets a write through that it must deny.", fix };
}
