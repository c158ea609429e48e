// Generates schemas/ from the zod schemas. With --check, compares and writes nothing.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { syncFolder } from "./sync-folder.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Node 20 cannot import TypeScript.
const { outputFiles } = await build({
  entryPoints: [fromRoot("src/engine/json-schemas.ts")],
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
  write: false,
});
const module = {};
compileFunction(outputFiles[0].text, ["module", "require"])(module, createRequire(import.meta.url));
const { SCHEMA_NAMES, jsonSchemaOf } = module.exports;

const files = SCHEMA_NAMES.map((name) => [`${name}.schema.json`, `${JSON.stringify(jsonSchemaOf(name), null, 2)}\n`]);
syncFolder(fromRoot("schemas"), new Map(files), "npm run schemas");
