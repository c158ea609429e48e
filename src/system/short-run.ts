import v8 from "node:v8";
import { whenWorkIsLong } from "./workload.ts";

/**
 * V8 compiles a pattern for an interpreter, and at its second use again to machine code. A short run with hundreds of
 * patterns is quicker with the second step alone, and ends before the optimiser's work pays. Call this after the
 * imports, since Node compiles its own modules anew once a flag has changed.
 */
export function tuneForShortRun(): void {
  v8.setFlagsFromString("--no-regexp-tier-up --no-turbofan");
  whenWorkIsLong(() => v8.setFlagsFromString("--turbofan"));
}
