import { fileURLToPath } from "node:url";
import { callCli } from "../support/in-process.js";
import { runCli } from "../support/run.js";

const AGENT = fileURLToPath(new URL("scripted-agent.js", import.meta.url));

export const COMMIT_ALL = [
  ["add", "--all"],
  ["commit", "--quiet", "--message", "Work"],
];

export const logOf = (repo) => JSON.parse(repo.read(".git/mnm-gate/run.json"));

const through =
  (cli) =>
  (repo, role, steps, ...options) =>
    cli(repo, ["run", "--role", role, ...options, "--", process.execPath, AGENT, JSON.stringify(steps)]);

/** These run the scripted agent as a guarded phase: from the source in this process, and with the built CLI. */
export const [phase, builtPhase] = [through(callCli), through(runCli)];

/** Fills in the draft that `mnm-gate new` wrote, as its author would. */
export function filledIn(draft) {
  return draft
    .replace("- <path>", "- `src/`\n- `test/`")
    .replace(/<(?!!)[^>]+>/g, "An overdue invoice gets a reminder.");
}
