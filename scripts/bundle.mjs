// Builds dist/. With --check, compares dist/ with a fresh build and writes nothing.
import fs from "node:fs";
import path from "node:path";
import { bundleCode, fromRoot, root } from "./code-files.mjs";
import { declarationsOf } from "./declarations.mjs";
import { licencesOf } from "./licences.mjs";
import { syncFolder } from "./sync-folder.mjs";

const chunks = await bundleCode();
const sources = chunks.flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength > 0));
const wasm = Object.entries(JSON.parse(fs.readFileSync(path.join(root, "src/system/wasm-files.json"), "utf8")));
sources.push(...wasm.map(([, file]) => path.join(root, "node_modules", file)));
const files = new Map([
  ...wasm.map(([name, file]) => [`grammars/${name}.wasm.br`, fs.readFileSync(path.join(root, "node_modules", file))]),
  ...chunks.map(({ fileName, code }) => [fileName, code]),
  ["package.json", '{ "type": "commonjs" }\n'],
  ["library/main.d.ts", await declarationsOf(root, "src/index.ts")],
  ["LICENSES.txt", licencesOf(root, sources.map(fromRoot))],
]);
syncFolder(path.join(root, "dist"), files, "npm run bundle");
