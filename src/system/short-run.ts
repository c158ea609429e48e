// Node compiles its own modules anew once a flag has changed, so the large ones are loaded first.
import "node:child_process";
import "node:crypto";
import "node:os";
import v8 from "node:v8";
import { afterWorkOf } from "./workload.ts";

/** The flags are the process's, so a program that imports us keeps its own. */
let isTuned = false;

/**
 * V8 compiles a pattern for an interpreter, and at its second use again to machine code. A short run with hundreds of
 * patterns is quicker with the second step alone, and ends before it pays to polish bytecode or to compile it further.
 */
export function tuneForShortRun(): void {
  isTuned = true;
  v8.setFlagsFromString("--no-regexp-tier-up --no-ignition-reo --no-sparkplug --no-turbofan");
  v8.setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation");
  afterWorkOf(2_500, () => v8.setFlagsFromString("--sparkplug"));
  afterWorkOf(8_000, () => v8.setFlagsFromString("--turbofan"));
}

/**
 * Imports code of which most is going to run, once the work that is under way has had its turn. V8 would scan it now,
 * and parse each function again at its first call.
 */
export async function loadWhole<T>(load: () => Promise<T>): Promise<T> {
  if (!isTuned) return load();
  await new Promise(setImmediate);
  v8.setFlagsFromString("--no-lazy");
  return load().finally(() => v8.setFlagsFromString("--lazy"));
}
