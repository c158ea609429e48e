// Bundles src/ into dist/. With --check, compares dist/ with a fresh bundle and writes nothing.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { syncFolder } from "./sync-folder.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", index: "src/action/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // The CommonJS libraries in the bundle require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  write: false,
});

const files = new Map(outputFiles.map((file) => [path.relative(path.join(root, "dist"), file.path), file.text]));
files.set("package.json", '{ "type": "module" }\n');
syncFolder(path.join(root, "dist"), files, "npm run bundle");
