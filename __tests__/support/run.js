import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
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

const CODE_CACHE = fileURLToPath(new URL("code-cache.cjs", import.meta.url));
/** Node's arguments that give a process the run's code cache. A test that spawns its own process goes without. */
export const CACHED = ["--require", CODE_CACHE];

/** The body of a shell script that stands for the installed `mnm-gate`. */
export const CLI_SCRIPT = `exec "${[process.execPath, ...CACHED, CLI].join('" "')}" "$@"`;

export function runBundle(bundle, args, options) {
  return runProgram(process.execPath, [...CACHED, bundle, ...args], options);
}

/** Runs the built CLI in a repository or a folder. */
export function runCli(where, args, options = {}) {
  return runBundle(CLI, args, { cwd: where.folder ?? where, ...options });
}

/** Runs a shell script in which `mnm-gate` is the built CLI. */
export function runScript(where, script, options = {}) {
  const env = { NODE: process.execPath, CODE_CACHE, CLI, ...options.env };
  const prelude = 'mnm-gate() { "$NODE" --require "$CODE_CACHE" "$CLI" "$@"; }\n';
  return runProgram("bash", ["-ec", prelude + script], { cwd: where.folder ?? where, ...options, env });
}

export const onPosix = process.platform === "win32" ? test.skip : test;
