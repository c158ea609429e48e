import { readClaudeForm, wasSentBack } from "./claude.ts";
import { type Action, type Client, printed } from "./client.ts";
import { type Payload, textAt } from "./payload.ts";
import { readTool } from "./tools.ts";

/** Copilot's own payloads name no event, so it is told from their keys. */
function actionOf(payload: Payload): Action {
  if ("toolResult" in payload) return { kind: "other" };
  if ("toolName" in payload || "toolArgs" in payload) return readTool(textAt(payload, "toolName"), payload.toolArgs);
  if ("stopReason" in payload) return { kind: "stop", wasSentBack: wasSentBack(payload) };
  return { kind: "source" in payload ? "start" : "other" };
}

export const copilot: Client = {
  name: "copilot",
  title: "Copilot CLI",
  // Copilot also runs Claude Code's hooks, in Claude Code's format with a timestamp added.
  recognises: (payload) => "timestamp" in payload || "toolName" in payload,
  read(payload) {
    if ("hook_event_name" in payload || "tool_name" in payload) return readClaudeForm(payload);
    const session = textAt(payload, "parentAgentId") ?? textAt(payload, "sessionId");
    return { ...actionOf(payload), cwd: textAt(payload, "cwd"), agent: textAt(payload, "agentType"), session };
  },
  // The reason is printed as JSON, since an exit code alone would not tell the agent why.
  deny: (reason) => printed({ permissionDecision: "deny", permissionDecisionReason: reason }, reason),
  sendBack: (reason) => printed({ decision: "block", reason }, reason),
  tell: (text) => printed({ additionalContext: text }),
  files: {
    project: ".github",
    home: ".copilot",
    homeVariable: ["COPILOT_HOME", ""],
    settings: ["hooks/", "config.json", "settings.json", "copilot/settings.json", "copilot/settings.local.json"],
    notesAtHome: /^session-state\/[^/]+\/(plan\.md$|files\/|research\/)/,
  },
};
