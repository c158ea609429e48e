import { claude } from "./claude.ts";
import { type Client, printed } from "./client.ts";
import { textAt } from "./payload.ts";

const IDE_WRITERS = /^(fs_write|fs_append|str_replace|delete_file)$/;

export const kiro: Client = {
  ...claude,
  name: "kiro",
  title: "Kiro",
  // Kiro's newer payloads differ from Claude Code's only in their tool names, so `init` adds --client to its hooks.
  recognises: (payload) =>
    /^(agentSpawn|preToolUse|stop)$/.test(textAt(payload, "hook_event_name") ?? "") ||
    /^(fs_\w+|str_replace|delete_file)$/.test(textAt(payload, "tool_name") ?? ""),
  read(payload) {
    // Kiro's IDE sends no arguments before about version 1.0.116, so such a write can only be judged when the agent
    // stops.
    const isBlind =
      IDE_WRITERS.test(textAt(payload, "tool_name") ?? "") && JSON.stringify(payload.tool_input ?? {}) === "{}";
    if (!isBlind) return claude.read(payload);
    const call = claude.read({ ...payload, tool_name: "unknown" });
    return /^pre/i.test(textAt(payload, "hook_event_name") ?? "") ? { ...call, kind: "write", paths: [] } : call;
  },
  sendBack: (reason) => printed({ decision: "block", reason }),
  tell: (text) => ({ exit: 0, stdout: text }),
  files: {
    project: ".kiro",
    home: ".kiro",
    settings: ["agents/", "hooks/", "settings/"],
    notesInProject: /^(specs|steering)\//,
  },
};
