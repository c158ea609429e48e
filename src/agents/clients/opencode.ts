import { claude } from "./claude.ts";
import type { Action, Client } from "./client.ts";
import { isPayload, partAt, textAt } from "./payload.ts";
import { readTool } from "./tools.ts";

const EVENTS = new Map<string | undefined, Action>([
  ["session.created", { kind: "start" }],
  ["session.idle", { kind: "stop" }],
]);

/** opencode has no hooks that run a command. Our plugin calls the hook, with its own arguments and the agent's name. */
export const opencode: Client = {
  ...claude,
  name: "opencode",
  title: "opencode",
  recognises: ({ input, event, hook_event_name: name }) => name === undefined && (isPayload(input) || isPayload(event)),
  read(payload) {
    const agent = textAt(payload, "agent");
    if ("event" in payload) {
      const event = partAt(payload, "event");
      const session = textAt(partAt(event, "properties"), "sessionID");
      return { ...(EVENTS.get(textAt(event, "type")) ?? { kind: "other" }), agent, session };
    }
    const input = partAt(payload, "input");
    const action = readTool(textAt(input, "tool"), partAt(payload, "output").args);
    return { ...action, agent, session: textAt(input, "sessionID") };
  },
  tell: (text) => ({ exit: 0, stdout: text }),
  files: {
    project: ".opencode",
    home: ".config/opencode",
    homeVariable: ["XDG_CONFIG_HOME", "opencode"],
    settings: ["plugins/", "plugin/", "opencode.json", "opencode.jsonc"],
    notesInProject: /^plans\//,
    litter: /^(node_modules\/|(\.gitignore|package(-lock)?\.json|bun\.lock)$)/,
  },
};
