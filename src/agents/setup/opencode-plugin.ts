import { CLIENT_PATIENCE_S } from "../hook/answer.ts";
import { NOT_INSTALLED } from "./hook-command.ts";

/** The `digestOf` the plugin that 1.1.0 wrote. */
export const FORMER_PLUGIN_DIGEST = "adca68c01ad9c5d269e4325b17cd1512f8862bcb39136ab359a6d7434a099e38";

/** It decides nothing itself, so that a new release of the CLI needs no new plugin. */
export const OPENCODE_PLUGIN = `// Written by mnm-gate init. It passes opencode's calls to mnm-gate hook, which holds the agent to its task.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NOT_INSTALLED = ${JSON.stringify(NOT_INSTALLED)};

export const MnmGate = async ({ directory, client }) => {
  // On Windows npm installs a .cmd file, which only a shell can start.
  const shell = process.platform === "win32";
  const names = shell ? ["mnm-gate.exe", "mnm-gate.cmd"] : ["mnm-gate"];
  const agents = new Map();
  const starts = new Map();
  const ask = (call, session) =>
    new Promise((resolve) => {
      const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
      const cli = folders.flatMap((folder) => names.map((name) => join(folder, name))).find((file) => existsSync(file));
      if (!cli) return resolve({ told: NOT_INSTALLED });
      const options = { cwd: directory, shell, timeout: ${CLIENT_PATIENCE_S}_000 };
      const answer = (error, told, reason) => resolve({ told, denial: error && (reason || error.message) });
      const { stdin } = execFile(shell ? \`"\${cli}"\` : cli, ["hook", "--client", "opencode"], options, answer);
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
