// Bundles src/ into dist/. With --check, compares dist/ with a fresh bundle and writes nothing.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build, transformSync } from "esbuild";
import { licencesOf } from "./licences.mjs";
import { syncFolder } from "./sync-folder.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = path.join(root, "dist");
/** --readable keeps the names, for a profiler. */
const minify = !process.argv.includes("--readable");
const files = new Map([["package.json", '{ "type": "commonjs" }\n']]);
const sources = [];

/** Adds an entry's files, and gives the name of its own. */
async function bundle(entry, entryNames, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    entryNames,
    outdir: "dist",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    metafile: true,
    write: false,
    ...options,
  });
  // esbuild splits only ES modules, and Node starts CommonJS sooner.
  const asCommonJs = { format: "cjs", minify, legalComments: "none", supported: { "dynamic-import": false } };
  for (const { path: file, text } of outputFiles)
    files.set(path.relative(dist, file), transformSync(text, asCommonJs).code);
  const outputs = Object.entries(metafile.outputs);
  sources.push(...outputs.flatMap(([, { inputs }]) => Object.keys(inputs)));
  return path.basename(outputs.find(([, { entryPoint }]) => entryPoint === entry)[0]);
}

function resolving(filter, resolve) {
  return [{ name: "resolving", setup: ({ onResolve }) => onResolve({ filter }, resolve) }];
}

// Apart from the CLI's other chunks, because the MCP SDK would keep all of zod in them.
const mcp = await bundle("src/cli/mcp.ts", "cli/mcp-[hash]");
const main = await bundle("src/cli/main.ts", "cli/main-[hash]", {
  splitting: true,
  chunkNames: "cli/[name]-[hash]",
  plugins: resolving(/^\.\/mcp\.ts$/, () => ({ path: `./${mcp}`, external: true })),
});
await bundle("src/cli/launch.ts", "cli", { define: { MAIN_CHUNK: JSON.stringify(main) } });
await bundle("src/action/main.ts", "index", {
  splitting: true,
  chunkNames: "action/[name]-[hash]",
  // @actions/core imports an HTTP client and a process runner that we never call, and that are slow to load.
  plugins: resolving(/^\.\/(oidc-utils|platform|summary)\.js$/, ({ path: name, resolveDir }) =>
    /@actions.core/.test(resolveDir) ? { path: path.join(resolveDir, name), sideEffects: false } : undefined,
  ),
});

files.set("LICENSES.txt", licencesOf(root, sources));
syncFolder(dist, files, "npm run bundle");
