import os from "node:os";
import spawn from "cross-spawn";
import { INTERRUPTS } from "../../system/interrupt.ts";

export interface CommandEnd {
  /** The exit status, as a shell would report it. */
  status: number;
  signal: NodeJS.Signals | null;
  /** Why it could not be started. */
  fault?: string;
}

const FROM_KEYBOARD = ["SIGINT", "SIGQUIT"];
const FORWARDED: readonly NodeJS.Signals[] =
  process.platform === "win32" ? INTERRUPTS : [...INTERRUPTS, "SIGQUIT", "SIGUSR2"];

/**
 * Runs a command on our own streams. Signals are forwarded to it and do not end this process, so the phase is still
 * judged.
 */
export async function runCommand(
  [program = "", ...args]: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<CommandEnd> {
  const child = spawn(program, args, { cwd, env, stdio: "inherit" });
  const forward = (signal: NodeJS.Signals): void => {
    // A terminal has already sent these to the command, and agents take a second Ctrl-C as "quit".
    if (!(process.stdin.isTTY && FROM_KEYBOARD.includes(signal))) child.kill(signal);
  };
  const displaced = FORWARDED.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const { signal, listeners } of displaced) {
    process.on(signal, forward);
    for (const listener of listeners) process.off(signal, listener);
  }
  const end = await new Promise<CommandEnd>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) =>
      resolve({ status: error.code === "ENOENT" ? 127 : 126, signal: null, fault: error.message }),
    );
    child.on("exit", (code, signal) =>
      resolve({ status: code ?? 128 + (signal ? os.constants.signals[signal] : 0), signal }),
    );
  });
  for (const { signal, listeners } of displaced) {
    for (const listener of listeners) process.on(signal, listener);
    process.off(signal, forward);
  }
  return end;
}

/** Ends this process with the signal that ended the command, so that a calling shell stops as well. */
export function dieOf(signal: NodeJS.Signals): void {
  process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}
