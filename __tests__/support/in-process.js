// Runs the commands' source in the test's own process, at less than half of a bundle's cost. It is for tables of cases.
// Signals, locks, streams and the bundles themselves need a process of their own, which run.js gives.
import { ChildProcess } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { PassThrough, Readable } from "node:stream";
import v8 from "node:v8";

let isLent = false;
let starts = 0;

/** Replaces some properties of an object, and gives the function that puts them back. */
function replace(object, values) {
  const own = Object.getOwnPropertyDescriptors(object);
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  return () => {
    for (const name of Object.keys(values)) {
      if (own[name]) Object.defineProperty(object, name, own[name]);
      else delete object[name];
    }
  };
}

/** Lends the process to `work`, with another folder, environment and streams. `work` gives the exit status. */
async function asProcess({ cwd, env, input = "", args = [] }, work) {
  if (isLent) throw new Error("Only one command at a time can run in this process.");
  const said = { stdout: "", stderr: "" };
  const streamFor = (name) => Object.assign(new PassThrough(), { write: (text) => void (said[name] += text) });
  const streams = { 1: streamFor("stdout"), 2: streamFor("stderr") };
  const [{ readSync, writeFileSync }, { spawn }, folder] = [fs, ChildProcess.prototype, process.cwd()];
  let exited;
  process.chdir(cwd);
  isLent = true;
  const undos = [
    replace(process, {
      argv: [process.execPath, "mnm-gate", ...args],
      env: { ...process.env, ...env },
      ...{ stdin: Readable.from([Buffer.from(input)]), stdout: streams[1], stderr: streams[2] },
      exitCode: undefined,
      exit: (status) => (exited = status),
      // Signals and crashes stay jest's to handle.
      on: () => process,
    }),
    // The hook reads and writes its streams by number.
    replace(fs, {
      readSync: (file, buffer, ...rest) => (file === 0 ? buffer.write(input) : readSync(file, buffer, ...rest)),
      writeFileSync: (file, ...rest) => (streams[file] ? streams[file].write(...rest) : writeFileSync(file, ...rest)),
    }),
    replace(os, env?.HOME ? { homedir: () => env.HOME } : {}),
    // `check` tunes V8 for a short run, which this is not.
    replace(v8, { setFlagsFromString: () => undefined }),
    // What a phase's own command prints is dropped.
    replace(ChildProcess.prototype, {
      spawn(options) {
        return spawn.call(this, options.stdio === "inherit" ? { ...options, stdio: "ignore" } : options);
      },
    }),
  ];
  try {
    const status = await work();
    return { status: exited ?? status, ...said };
  } finally {
    for (const undo of undos) undo();
    isLent = false;
    process.chdir(folder);
  }
}

export async function callAction(options) {
  return asProcess(options, (await import("../../src/action/step.ts")).runStep);
}

/** Like `runCli`, but only one call may run at a time. */
export async function callCli(where, args, options = {}) {
  const { Command } = await import("commander");
  const { parseAsync } = Command.prototype;
  return asProcess({ cwd: where.folder ?? where, ...options, args }, async () => {
    let running;
    const undo = replace(Command.prototype, {
      parseAsync(...given) {
        return (running = parseAsync.apply(this, given));
      },
    });
    // An entry starts its command as it loads, and a new query makes it load again.
    await import(`../../src/cli/${args[0] === "check" ? "check-main" : "main"}.ts?start=${++starts}`).finally(undo);
    // The entry has already turned a failure into its message and exit code.
    await running.catch(() => undefined);
    return process.exitCode;
  });
}
