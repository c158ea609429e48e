// Each client's own words for a call, cut down to the keys that tell it apart.
import fs from "node:fs";
import path from "node:path";
import { callCli } from "../support/in-process.js";
import { temporaryFolder } from "../support/repo.js";
import { CLI_SCRIPT, runCli } from "../support/run.js";

function inClaudeForm(signs, [tool, stop, start] = ["PreToolUse", "Stop", "SessionStart"]) {
  return {
    tool: (tool_name, tool_input) => ({ ...signs, hook_event_name: tool, tool_name, tool_input }),
    stop: (again = false) => ({ ...signs, hook_event_name: stop, stop_hook_active: again }),
    start: () => ({ ...signs, hook_event_name: start, source: "startup" }),
  };
}

const cursorSigns = { conversation_id: "c", cursor_version: "3" };
const opencodeEvent = (type) => () => ({ event: { type, properties: { sessionID: "s" } } });

export const CALLS = {
  claude: inClaudeForm({ session_id: "s" }),
  codex: inClaudeForm({ session_id: "s", transcript_path: "/h/.codex/sessions/rollout-1.jsonl" }),
  copilot: {
    tool: (toolName, toolArgs) => ({ sessionId: "s", timestamp: 1, toolName, toolArgs }),
    stop: (again = false) => ({ sessionId: "s", timestamp: 1, stopReason: "end_turn", stop_hook_active: again }),
    start: () => ({ sessionId: "s", timestamp: 1, source: "new" }),
  },
  "copilot under Claude Code's hooks": inClaudeForm({ session_id: "s", timestamp: "2026-01-01T00:00:00Z" }),
  gemini: inClaudeForm({ session_id: "s", timestamp: "1", transcript_path: "/h/.gemini/tmp/p/chats/1.jsonl" }, [
    "BeforeTool",
    "AfterAgent",
    "SessionStart",
  ]),
  opencode: {
    tool: (tool, args) => ({ input: { tool, sessionID: "s" }, output: { args } }),
    stop: opencodeEvent("session.idle"),
    start: opencodeEvent("session.created"),
  },
  cursor: {
    ...inClaudeForm(cursorSigns, ["preToolUse", "stop", "sessionStart"]),
    stop: (again = false) => ({ ...cursorSigns, hook_event_name: "stop", loop_count: Number(again) }),
  },
  kiro: { ...inClaudeForm({}, ["preToolUse", "stop", "agentSpawn"]), stop: () => ({ hook_event_name: "stop" }) },
};

export const HOME = temporaryFolder();

function hookThrough(cli, where, payload, args = [], env = {}) {
  const moved = { CLAUDE_CONFIG_DIR: "", CODEX_HOME: "", COPILOT_HOME: "", GEMINI_CLI_HOME: "", XDG_CONFIG_HOME: "" };
  return cli(where, ["hook", ...args], { input: JSON.stringify(payload), env: { HOME, ...moved, ...env } });
}

/** Asks the built hook, as a client does. */
export const send = (...call) => hookThrough(runCli, ...call);

/** The same from the source, in this process. */
export const tell = (...call) => hookThrough(callCli, ...call);

/** "allowed", or all that the hook said against the call. */
export async function outcome(...call) {
  const { status, stdout, stderr } = await tell(...call);
  return status === 0 && !/block|followup/.test(stdout) ? "allowed" : stderr || stdout;
}

/** A PATH with Node and the system's programs, and with `mnm-gate` if asked for. */
export function pathWith({ cli }) {
  const bin = temporaryFolder();
  fs.symlinkSync(process.execPath, path.join(bin, "node"));
  if (cli) fs.writeFileSync(path.join(bin, "mnm-gate"), `#!/bin/sh\n${CLI_SCRIPT}\n`, { mode: 0o755 });
  return `${bin}:/usr/bin:/bin`;
}
