import os from "node:os";

export const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Node skips its exit handlers when a signal kills it, and ours remove temporary folders and stop git. */
export function exitOnInterrupt(): void {
  for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
