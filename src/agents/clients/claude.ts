import { type Action, type Call, type Client, type Reply, printed } from "./client.ts";
import { type Payload, textAt } from "./payload.ts";
import { readTool } from "./tools.ts";

const EVENTS: Partial<Record<string, "tool" | "stop" | "start">> = {
  pretooluse: "tool",
  beforetool: "tool",
  stop: "stop",
  subagentstop: "stop",
  afteragent: "stop",
  sessionstart: "start",
  agentspawn: "start",
};

/** Reads Claude Code's payload format, which most other clients have adopted with their own event names. */
export function readClaudeForm(payload: Payload): Call {
  const about = {
    cwd: textAt(payload, "cwd"),
    agent: textAt(payload, "agent_type"),
    session: textAt(payload, "session_id"),
  };
  return { ...actionOf(payload), ...about };
}

function actionOf(payload: Payload): Action {
  const name = textAt(payload, "hook_event_name") ?? ("stop_hook_active" in payload ? "Stop" : "PreToolUse");
  const event = EVENTS[name.toLowerCase()];
  // An unknown event that names a tool before it runs is treated as a tool call, so that it cannot bypass the hook.
  if (event === "tool" || (!event && "tool_name" in payload && !/post|after|permission/i.test(name)))
    return readTool(textAt(payload, "tool_name"), payload.tool_input);
  if (event !== "stop") return { kind: event === "start" ? event : "other" };
  const lastAnswer = textAt(payload, "last_assistant_message") ?? textAt(payload, "prompt_response");
  return { kind: "stop", wasSentBack: wasSentBack(payload), lastAnswer };
}

export function wasSentBack({ stop_hook_active: flag }: Payload): boolean | undefined {
  return typeof flag === "boolean" ? flag : undefined;
}

const refuse = (reason: string): Reply => ({ exit: 2, stderr: reason });

export const claude: Client = {
  name: "claude",
  title: "Claude Code",
  read: readClaudeForm,
  deny: refuse,
  sendBack: refuse,
  tell: (text) => printed({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text } }),
  files: {
    project: ".claude",
    home: ".claude",
    homeVariable: ["CLAUDE_CONFIG_DIR", ""],
    settings: ["settings.json", "settings.local.json"],
    notesAtHome: /^(projects\/[^/]+\/memory|agent-memory|plans)\//,
    // Claude Code itself records each permission that the user grants in the local settings.
    litter: /^(settings\.local\.json$|worktrees\/|[^/]+\.lock$)/,
  },
};
