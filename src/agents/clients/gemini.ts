import { claude } from "./claude.ts";
import { type Client, type Reply, printed } from "./client.ts";
import { textAt } from "./payload.ts";

// In plan mode Gemini writes a bare file name into its plans folder, and the payload does not show that.
const PLAN_HINT = "If this is your plan in plan mode, write it by its full path in your plans folder.\n";

const block = (reason: string): Reply => printed({ decision: "block", reason }, reason);

export const gemini: Client = {
  ...claude,
  name: "gemini",
  title: "Gemini CLI",
  recognises: (payload) =>
    /^(Before|After)[A-Z]/.test(textAt(payload, "hook_event_name") ?? "") ||
    /[\\/]\.gemini[\\/]tmp[\\/]/.test(textAt(payload, "transcript_path") ?? ""),
  deny: (reason, call) =>
    block(call?.kind === "write" && /^[^\\/]+\.md$/.test(call.paths[0] ?? "") ? reason + PLAN_HINT : reason),
  sendBack: block,
  files: {
    project: ".gemini",
    home: ".gemini",
    homeVariable: ["GEMINI_CLI_HOME", ".gemini"],
    settings: ["settings.json", "trustedFolders.json"],
    notesAtHome: /^tmp\/[^/]+\/(memory|([^/]+\/)?plans)\//,
  },
};
