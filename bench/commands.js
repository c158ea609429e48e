import fs from "node:fs";
import path from "node:path";
import { ACTION, CLI } from "../__tests__/support/bundles.js";
import { git } from "./repositories.js";

export const bareNode = { argv: [process.execPath, "-e", "0"] };
export const diffFloor = (cwd) => [
  bareNode,
  { argv: ["git", "diff", "--raw", "-z", "--no-renames", "main", "pr"], cwd },
];
export const logFloor = (cwd) => [bareNode, { argv: ["git", "log", "--raw", "-z", "main..pr"], cwd }];

export function cli(cwd, args, rest) {
  return { argv: [process.execPath, CLI, ...args], cwd, ...rest };
}

export function check(cwd, format = "text", status = 0) {
  return cli(cwd, ["check", "--base", "main", "--head", "pr", "--format", format], { status });
}

export function hook(cwd, file, status) {
  const call = {
    hook_event_name: "PreToolUse",
    cwd,
    tool_name: "Edit",
    tool_input: { file_path: path.join(cwd, file) },
  };
  return cli(cwd, ["hook", "--role", "executor"], { input: JSON.stringify(call), status });
}

export function stopHook(cwd) {
  return cli(cwd, ["hook"], { input: JSON.stringify({ hook_event_name: "Stop", cwd, stop_hook_active: false }) });
}

/** The Action on the branch pr of `repository`, which is its checkout unless `env` says otherwise. */
export function action(repository, home, env) {
  const temp = fs.mkdtempSync(path.join(home, "runner-"));
  const file = (name, content = "") => {
    fs.writeFileSync(path.join(temp, name), content);
    return path.join(temp, name);
  };
  const pull = { number: 1, head: { ref: "pr", sha: git(repository, "rev-parse", "pr") }, base: { ref: "main" } };
  const runner = {
    GITHUB_REPOSITORY: "acme/billing",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify({ pull_request: pull })),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary.md"),
    GITHUB_WORKSPACE: repository,
    RUNNER_TEMP: temp,
  };
  return { argv: [process.execPath, ACTION], env: { ...runner, ...env } };
}
