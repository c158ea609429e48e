import os from "node:os";

export const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const unfinished = new Set<AbortController>();
let exitCode: number | undefined;

/** Node skips its exit handlers when a signal kills it, and ours remove temporary folders and stop git. */
export function exitOnInterrupt(): void {
  for (const signal of INTERRUPTS) {
    process.on(signal, () => {
      exitCode = 128 + os.constants.signals[signal];
      if (unfinished.size === 0) process.exit(exitCode);
      for (const work of unfinished) work.abort();
    });
  }
}

/** Runs work that must clean up after itself. An interrupt aborts its signal, and ends the process once it is over. */
export async function delayingExit<T>(work: (interrupt: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  unfinished.add(controller);
  try {
    return await work(controller.signal);
  } finally {
    unfinished.delete(controller);
    if (exitCode !== undefined && unfinished.size === 0) process.exit(exitCode);
  }
}
