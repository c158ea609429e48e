import { CLIENT_PATIENCE_S } from "../hook/answer.ts";
import { NOT_INSTALLED } from "./hook-command.ts";

/** It decides nothing itself, so that a new release of the CLI needs no new plugin. */
export const OPENCODE_PLUGIN = `// Written by mnm-gate init. It passes opencode's calls to mnm-gate hook, which holds the agent to its task.
import { execFile } from "node:child_process";

const NOT_INSTALLED = ${JSON.stringify(NOT_INSTALLED)};

export const MnmGate = async ({ directory, client }) => {
  const agents = new Map();
  const starts = new Map();
  const ask = (call, session) =>
    new Promise((resolve) => {
      const options = { cwd: directory, timeout: ${CLIENT_PATIENCE_S}_000 };
      const answer = (error, told, reason) =>
        resolve({ told, denial: error && (error.code === "ENOENT" ? NOT_INSTALLED : reason || error.message) });
      const { stdin } = execFile("mnm-gate", ["hook", "--client", "opencode"], options, answer);
      stdin?.on("error", () => {}).end(JSON.stringify({ ...call, agent: agents.get(session) }));
    });

  return {
    async "chat.params"({ sessionID, agent }) {
      // These three work beside a session's own agent.
      if (!["title", "summary", "compaction"].includes(agent)) agents.set(sessionID, agent);
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const { told } = (await starts.get(sessionID)) ?? {};
      if (told) system.push(told);
    },
    async "tool.execute.before"(input, output) {
      await starts.get(input.sessionID);
      const { denial } = await ask({ input, output }, input.sessionID);
      if (denial) throw new Error(denial);
    },
    async event({ event }) {
      const id = event.properties?.sessionID;
      if (event.type === "session.created") starts.set(id, ask({ event }, id));
      if (event.type !== "session.idle") return;
      const { denial } = await ask({ event }, id);
      // Only an answer of the hook's sends the agent back: for a hook that cannot run, it would never end.
      if (!denial?.startsWith("mnm-gate: ")) return;
      const body = { agent: agents.get(id), parts: [{ type: "text", text: denial }] };
      await client.session.prompt({ path: { id }, body });
    },
  };
};
`;
