import fs from "node:fs";
import { createRequire } from "node:module";
import v8 from "node:v8";
import { brotliDecompressSync } from "node:zlib";
import packages from "./wasm-files.json" with { type: "json" };

export type WasmName = keyof typeof packages;

/** How much of a function's code V8 runs before optimising it. This is the largest value that V8 accepts. */
const MOST_BUDGET = 2 ** 31 - 1;
/** V8's default, which is lower in Node 20 than in later releases. */
const USUAL_BUDGET = process.versions.node.startsWith("20.") ? 1_800_000 : 13_000_000;

/**
 * A grammar's lexer is one huge function, which takes V8 seconds to optimise, for little gain. A module keeps the
 * budget that it was loaded with, so the other WebAssembly of a program that imports us is left as it is.
 */
export async function loadWasm<T>(name: WasmName, instantiate: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  const bytes = readWasm(name);
  if (name === "runtime") return instantiate(bytes);
  v8.setFlagsFromString(`--wasm-tiering-budget=${MOST_BUDGET}`);
  return instantiate(bytes).finally(() => v8.setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET}`));
}

/** The parser's runtime or a grammar. The bundles share one compressed copy, and the source reads the package's own. */
function readWasm(name: WasmName): Uint8Array {
  if (import.meta.url.endsWith(".ts")) return fs.readFileSync(createRequire(import.meta.url).resolve(packages[name]));
  const packed = fs.readFileSync(new URL(`../grammars/${name}.wasm.br`, import.meta.url));
  return brotliDecompressSync(packed, { chunkSize: 2 ** 20 });
}
