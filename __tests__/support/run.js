import { spawn } from "node:child_process";
import { CLI } from "./bundles.js";

export { ACTION, CLI } from "./bundles.js";

/** Runs a program to its end, without blocking a server that lives in the test's own process. */
export function runProgram(program, args, { cwd, env, input } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const result = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (result[name] += text));
  child.stdin.on("error", () => undefined).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status, signal) => resolve({ ...result, status, signal }));
  });
}

/** Runs the built CLI in a repository or a folder. */
export function runCli(where, args, options = {}) {
  return runProgram(process.execPath, [CLI, ...args], { cwd: where.folder ?? where, ...options });
}

/** Runs a shell script in which `mnm-gate` is the built CLI. */
export function runScript(where, script, options = {}) {
  const env = { NODE: process.execPath, CLI, ...options.env };
  const prelude = 'mnm-gate() { "$NODE" "$CLI" "$@"; }\n';
  return runProgram("bash", ["-ec", prelude + script], { cwd: where.folder ?? where, ...options, env });
}

export const onPosix = process.platform === "win32" ? test.skip : test;
