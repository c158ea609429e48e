import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "./repo.js";
import { ACTION, runBundle } from "./run.js";
import { commandsIn } from "./runner-log.js";

export const startBundle = (options) => runBundle(ACTION, [], options);

/** Runs the Action the way a runner does, and reads back all that it left. */
export async function runAction({
  event = "pull_request",
  payload,
  workspace = temporaryFolder(),
  inputs = {},
  env,
  start = startBundle,
}) {
  const temp = temporaryFolder();
  const files = temporaryFolder();
  const file = (name, content = "") => {
    fs.writeFileSync(path.join(files, name), content);
    return path.join(files, name);
  };
  const runnerEnv = {
    GITHUB_ACTIONS: "true",
    GITHUB_REPOSITORY: "acme/billing",
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary.md"),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    ...env,
  };
  const result = await start({ cwd: workspace, env: runnerEnv });

  const written = fs.readFileSync(runnerEnv.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  return {
    ...result,
    temp,
    outputs,
    commands: commandsIn(result.stdout),
    summary: fs.readFileSync(runnerEnv.GITHUB_STEP_SUMMARY, "utf8"),
    report: outputs["report-path"] && JSON.parse(fs.readFileSync(outputs["report-path"], "utf8")),
  };
}
