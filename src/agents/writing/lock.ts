import fs from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";
import { refusal } from "../../model/refusal.ts";

// A command waits for about a minute. The lock of one that was killed is taken over after ten seconds.
const LOCKING = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 400, minTimeout: 5, maxTimeout: 150, randomize: true },
};

/** Does the work while no other process holds the lock on this file, which need not exist. */
export async function withLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const unlock = await lock(file, LOCKING).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    const fix = "Run this again once that one has ended. It may be waiting for a git hook or a passphrase.";
    throw refusal("Another mnm-gate command is still writing here, so nothing was changed.", fix);
  });
  try {
    return await work();
  } finally {
    await unlock();
  }
}
