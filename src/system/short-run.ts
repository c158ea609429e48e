// Node compiles its own modules anew once a flag has changed, so the large ones are loaded first.
import "node:child_process";
import "node:crypto";
import "node:os";
import v8 from "node:v8";
import { afterWorkOf } from "./workload.ts";

/** V8's flags apply to the whole process, so they are not changed in a program that imports us. */
let isTuned = false;

/**
 * Turns off V8's optimisers until a run has enough work to gain from them. Regular expressions are compiled straight to
 * machine code, since V8 would otherwise compile each of our hundreds twice.
 */
export function tuneForShortRun(): void {
  isTuned = true;
  v8.setFlagsFromString("--no-regexp-tier-up --no-ignition-reo --no-sparkplug --no-turbofan");
  v8.setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation");
  afterWorkOf(2_500, () => v8.setFlagsFromString("--sparkplug"));
  afterWorkOf(8_000, () => v8.setFlagsFromString("--turbofan"));
  // By default V8 lets garbage grow to four times what is in use, and a large test file leaves much of it.
  afterWorkOf(40_000, () => v8.setFlagsFromString("--heap-growing-percent=50"));
}

/**
 * Imports a module and compiles all of it at once, after pending work has had its turn. By default V8 would scan it
 * now, and parse each function again at its first call.
 */
export async function loadWhole<T>(load: () => Promise<T>): Promise<T> {
  if (!isTuned) return load();
  await new Promise(setImmediate);
  v8.setFlagsFromString("--no-lazy");
  return load().finally(() => v8.setFlagsFromString("--lazy"));
}
