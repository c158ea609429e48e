#!/usr/bin/env node
// Loads the CLI's chunks with the code that V8 compiled for them last time, which halves a short command's time.
// module.enableCompileCache() needs Node 22, and keeps only what is compiled before the code has run.
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { Script } from "node:vm";
import { writeAtomically } from "../system/atomic-write.ts";
import { remember } from "../model/collections.ts";

/** The bundler fills it in. Each chunk's name holds the hash of its content. */
declare const MAIN_CHUNK: string;

type ChunkBody = (module: { exports: unknown }, require: (id: string) => unknown) => void;

const requireBuiltIn = createRequire(__filename);
const chunks = new Map<string, unknown>();
const uncached = new Map<string, Script>();

/** Each command runs other functions, so each has its own. */
function cacheFileOf(chunk: string): string {
  const home = process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
  const command = /^[a-z-]{1,12}$/.exec(process.argv[2] ?? "")?.[0] ?? "";
  return path.join(home, "mnm-gate", `${process.version}-${process.arch}`, `${command}.${chunk}.v8`);
}

function load(chunk: string): unknown {
  const filename = path.join(__dirname, "cli", chunk);
  const cachedData = ifCaching(() => fs.readFileSync(cacheFileOf(chunk)));
  const script = new Script(`(function (module, require) {${fs.readFileSync(filename, "utf8")}\n})`, {
    filename,
    cachedData,
  });
  if (script.cachedDataRejected !== false) uncached.set(chunk, script);
  const module = { exports: {} };
  (script.runInThisContext() as ChunkBody)(module, (id) =>
    id.startsWith("./") ? remember(chunks, id, () => load(id.slice(2))) : requireBuiltIn(id),
  );
  return module.exports;
}

/** The cache only saves time, so a home that cannot be read or written is no fault. */
function ifCaching<T>(use: () => T): T | undefined {
  try {
    return process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : use();
  } catch {
    return undefined;
  }
}

process.on("exit", () => {
  for (const [chunk, script] of uncached)
    ifCaching(() => writeAtomically(cacheFileOf(chunk), script.createCachedData()));
});
load(MAIN_CHUNK);
