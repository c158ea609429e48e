// Generates schemas/ from the zod schemas. With --check, compares and writes nothing.
import { fileURLToPath } from "node:url";
import { loadSource } from "./load-source.mjs";
import { syncFolder } from "./sync-folder.mjs";

const { SCHEMA_NAMES, jsonSchemaOf } = await loadSource("engine/json-schemas.ts");

const files = SCHEMA_NAMES.map((name) => [`${name}.schema.json`, `${JSON.stringify(jsonSchemaOf(name), null, 2)}\n`]);
syncFolder(fileURLToPath(new URL("../schemas", import.meta.url)), new Map(files), "npm run schemas");
