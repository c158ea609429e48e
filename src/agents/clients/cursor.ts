import { readClaudeForm } from "./claude.ts";
import { type Client, printed } from "./client.ts";
import { type Payload, textAt } from "./payload.ts";

/**
 * Cursor's payload has no working folder. If there are several workspace roots, a project's hook runs in its own root.
 */
function rootOf({ workspace_roots: given }: Payload): string | undefined {
  const roots = [given].flat().flatMap((root) => (typeof root === "string" ? root.replace(/^\/(?=\w:)/, "") : []));
  return roots.find((root) => root === process.cwd()) ?? roots[0];
}

export const cursor: Client = {
  name: "cursor",
  title: "Cursor",
  recognises: (payload) => "cursor_version" in payload || "conversation_id" in payload,
  read(payload) {
    const call = readClaudeForm(payload);
    const about = { cwd: call.cwd || rootOf(payload), session: textAt(payload, "conversation_id") ?? call.session };
    if (payload.hook_event_name === "subagentStart") return { kind: "dispatch", ...about };
    if (call.kind !== "stop") return { ...call, ...about };
    // A user who has interrupted the agent does not want it sent back to work.
    if (payload.status === "aborted") return { kind: "other" };
    return { ...call, ...about, wasSentBack: Number(payload.loop_count) > 0 };
  },
  deny: (reason) => printed({ permission: "deny", agent_message: reason, user_message: reason }, reason),
  sendBack: (reason) => printed({ followup_message: reason }),
  tell: (text) => printed({ additional_context: text }),
  // With failClosed set, Cursor takes empty output as a denial.
  allow: ({ kind }) => printed(kind === "stop" || kind === "start" ? {} : { permission: "allow" }),
  files: { project: ".cursor", home: ".cursor", settings: ["hooks.json"], notesAtHome: /^plans\// },
};
