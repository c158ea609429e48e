import fs from "node:fs";
import { createRequire } from "node:module";
import { brotliDecompressSync } from "node:zlib";
import packages from "./wasm-files.json" with { type: "json" };

export type WasmName = keyof typeof packages;

/** The parser's runtime or a grammar. The bundles share one compressed copy, and the source reads the package's own. */
export function readWasm(name: WasmName): Uint8Array {
  if (import.meta.url.endsWith(".ts")) return fs.readFileSync(createRequire(import.meta.url).resolve(packages[name]));
  const packed = fs.readFileSync(new URL(`../grammars/${name}.wasm.br`, import.meta.url));
  return brotliDecompressSync(packed, { chunkSize: 2 ** 20 });
}
