import v8 from "node:v8";

/**
 * V8 compiles a pattern for an interpreter, and at its second use again to machine code. A short run with hundreds of
 * patterns is quicker with the second step alone. Call this after the imports, since Node compiles its own modules
 * anew once a flag has changed.
 */
export function tuneForShortRun(): void {
  v8.setFlagsFromString("--no-regexp-tier-up");
}
