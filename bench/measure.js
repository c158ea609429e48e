import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A command is { argv, cwd, env, input, status, prepare }. Any other exit than its `status` ends the benchmark. */
function millisecondsOf({ argv: [program, ...args], cwd, env, input, status = 0, prepare }) {
  prepare?.();
  const options = { cwd, input, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 };
  const start = performance.now();
  const result = spawnSync(program, args, options);
  const elapsed = performance.now() - start;
  if (result.status === status) return elapsed;
  throw new Error(
    `${program} ${args.join(" ")} exited ${result.status}:\n${result.error ?? result.stdout + result.stderr}`,
  );
}

/** The median time of each list of commands. The lists take turns, so that a slow moment slows them all. */
export function medians(rounds, ...lists) {
  const round = () => lists.map((commands) => commands.reduce((sum, command) => sum + millisecondsOf(command), 0));
  const [, ...warm] = Array.from({ length: rounds + 1 }, round);
  return lists.map((_, index) => median(warm.map((one) => one[index])));
}

/** Of the largest process, git's included. It needs GNU time. */
export function peakMegabytes(command) {
  const file = path.join(os.tmpdir(), `mnm-bench-memory-${process.pid}`);
  millisecondsOf({ ...command, argv: ["time", "--quiet", "--format=%M", `--output=${file}`, ...command.argv] });
  const kilobytes = Number(fs.readFileSync(file, "utf8"));
  fs.rmSync(file);
  return (kilobytes * 1024) / 1e6;
}

export function gitProcesses(command) {
  const file = path.join(os.tmpdir(), `mnm-bench-trace-${process.pid}`);
  millisecondsOf({ ...command, env: { ...command.env, GIT_TRACE: file } });
  const started = fs.readFileSync(file, "utf8").match(/trace: built-in: git/g).length;
  fs.rmSync(file);
  return started;
}
