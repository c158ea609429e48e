import { fileURLToPath } from "node:url";
import { runCli } from "../support/run.js";

const AGENT = fileURLToPath(new URL("scripted-agent.js", import.meta.url));

export const COMMIT_ALL = [
  ["add", "--all"],
  ["commit", "--quiet", "--message", "Work"],
];

export const logOf = (repo) => JSON.parse(repo.read(".git/mnm-gate/run.json"));

/** Runs the scripted agent as a guarded phase. */
export function phase(repo, role, steps, ...options) {
  return runCli(repo, ["run", "--role", role, ...options, "--", process.execPath, AGENT, JSON.stringify(steps)]);
}

/** Fills in the draft that `mnm-gate new` wrote, as its author would. */
export function filledIn(draft) {
  return draft
    .replace("- <path>", "- `src/`\n- `test/`")
    .replace(/<(?!!)[^>]+>/g, "An overdue invoice gets a reminder.");
}
