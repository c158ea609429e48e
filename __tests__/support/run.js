import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CLI } from "./bundles.js";
import { temporaryFolder } from "./repo.js";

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

/** Node's arguments and the variables that give a process this test file's code cache. */
export const CACHED = {
  args: ["--require", fileURLToPath(new URL("code-cache.cjs", import.meta.url))],
  env: { MNM_TEST_CODE_CACHE: temporaryFolder() },
};

/** Runs a bundle with the code cache. `runScript` and the tests that spawn their own process use none. */
export function runBundle(bundle, args, options) {
  const env = { ...CACHED.env, ...options.env };
  return runProgram(process.execPath, [...CACHED.args, bundle, ...args], { ...options, env });
}

/** Runs the built CLI in a repository or a folder. */
export function runCli(where, args, options = {}) {
  return runBundle(CLI, args, { cwd: where.folder ?? where, ...options });
}

/** Runs a shell script in which `mnm-gate` is the built CLI. */
export function runScript(where, script, options = {}) {
  const env = { NODE: process.execPath, CLI, ...options.env };
  const prelude = 'mnm-gate() { "$NODE" "$CLI" "$@"; }\n';
  return runProgram("bash", ["-ec", prelude + script], { cwd: where.folder ?? where, ...options, env });
}

export const onPosix = process.platform === "win32" ? test.skip : test;
