// Generates schemas/ from the zod schemas. With --check, compares and writes nothing.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { syncFolder } from "./sync-folder.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Node 20 cannot import TypeScript.
const { outputFiles } = await build({
  entryPoints: [fromRoot("src/engine/json-schemas.ts")],
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  write: false,
});
const source = Buffer.from(outputFiles[0].contents).toString("base64");
const { SCHEMA_NAMES, jsonSchemaOf } = await import(`data:text/javascript;base64,${source}`);

const files = SCHEMA_NAMES.map((name) => [`${name}.schema.json`, `${JSON.stringify(jsonSchemaOf(name), null, 2)}\n`]);
syncFolder(fromRoot("schemas"), new Map(files), "npm run schemas");
