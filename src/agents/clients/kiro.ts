import { claude } from "./claude.ts";
import { type Client, printed } from "./client.ts";
import { textAt } from "./payload.ts";

export const kiro: Client = {
  ...claude,
  name: "kiro",
  title: "Kiro",
  // Its newer hooks differ from Claude Code's only in their tools, so `init` gives them --client.
  recognises: (payload) =>
    /^(agentSpawn|preToolUse|stop)$/.test(textAt(payload, "hook_event_name") ?? "") ||
    /^(fs_\w+|str_replace|delete_file)$/.test(textAt(payload, "tool_name") ?? ""),
  sendBack: (reason) => printed({ decision: "block", reason }),
  tell: (text) => ({ exit: 0, stdout: text }),
  files: {
    project: ".kiro",
    home: ".kiro",
    settings: ["agents/", "hooks/", "settings/"],
    notesInProject: /^(specs|steering)\//,
  },
};
