// Bundles src/ into dist/. With --check, compares dist/ with a fresh bundle and writes nothing.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build, transformSync } from "esbuild";
import { declarationsOf } from "./declarations.mjs";
import { licencesOf } from "./licences.mjs";
import { syncFolder } from "./sync-folder.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const PROXY_CLIENT = "@actions/github/lib/utils";
const files = new Map([["package.json", '{ "type": "commonjs" }\n']]);
const sources = [];

/** Adds an entry as `name`.js, and what it loads on demand in `folder`. One call's files share one copy of each module. */
async function bundle(entry, name, { folder = path.dirname(name), plugins = [], splitting = true } = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: entry },
    outdir: "dist",
    chunkNames: `${folder}/[hash]`,
    bundle: true,
    splitting,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    // The paths of modules get into the code, and must not depend on where node_modules really is.
    preserveSymlinks: true,
    // The same parser as ES modules, so that what we do not call is left out.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    legalComments: "none",
    metafile: true,
    write: false,
    plugins: [...plugins, privateGlobals, elsewhere({ [PROXY_CLIENT]: "../proxy-client.js" })],
  });
  const outputs = Object.entries(metafile.outputs);
  const names = new Map(outputs.map(([file, output]) => [path.basename(file), nameOf(output)]));
  const renamed = (text) => text.replace(/\b[A-Z2-7]{8}\.js\b/g, (hashed) => names.get(hashed) ?? hashed);
  for (const { path: file, text } of outputFiles) {
    const place = renamed(path.relative(path.join(root, "dist"), file));
    if (files.has(place)) throw new Error(`Two files would be named dist/${place}.`);
    files.set(place, asCommonJs(renamed(text)));
  }
  sources.push(...outputs.flatMap(([, { inputs }]) => Object.keys(inputs)));
}

/** After the module that is imported on demand or, for code that several of those share, after its largest module. */
function nameOf({ entryPoint, inputs }) {
  const [largest = "helpers"] = Object.keys(inputs).sort((a, b) => inputs[b].bytesInOutput - inputs[a].bytesInOutput);
  const source = entryPoint ?? `shared/${largest}`;
  return `${source.replace(/\b(src|dist|lib|node_modules)\/|@|\.\w+$/g, "").replace(/\W+/g, "-")}.js`;
}

/** esbuild splits only ES modules, and Node starts CommonJS sooner. */
function asCommonJs(text) {
  const prepared = text
    // For each default import esbuild would copy all of the module's properties.
    .replace(/^import (\w+) from ("node:[\w/]+");$/gm, "const $1 = require($2);")
    // Each module starts with its path, which this keeps through the next step.
    .replace(/^\/\/ ((src|node_modules)\/\S+|package\.json)$/gm, "//! $1");
  const supported = { "dynamic-import": false, "template-literal": false };
  const { code } = transformSync(prepared, { format: "cjs", platform: "node", legalComments: "inline", supported });
  return code
    .split(/^(?=\/\/! )/m)
    .map(shrunk)
    .join("");
}

/** A library's module becomes one line. Ours keep their names and lines, so that a small change is a small diff. */
function shrunk(code) {
  if (code.startsWith("//! node_modules/")) return transformSync(code, { minify: true, legalComments: "none" }).code;
  // No string spans lines by now, since templates were turned into calls.
  return code.replace(/^ +/gm, "");
}

function resolving(filter, resolve) {
  return { name: "resolving", setup: ({ onResolve }) => onResolve({ filter }, resolve) };
}

/** Leaves these imports to the files of other bundles. */
function elsewhere(places) {
  return resolving(/./, ({ path: name, kind }) =>
    kind === "dynamic-import" && name in places ? { path: places[name], external: true } : undefined,
  );
}

// zod and undici keep their settings on globalThis, where a program that imports us has its own.
const privateGlobals = {
  name: "private-globals",
  setup: ({ onLoad }) =>
    onLoad({ filter: /(zod.v4.core.(core|registries)|undici.lib.global)\.js$/ }, ({ path: file }) => ({
      contents: `const globalThis = {};\n${fs.readFileSync(file, "utf8")}`,
    })),
};

// Each is loaded alone or catches its own errors, since a Refusal of one bundle is not an instance of another's.
await bundle("src/cli/bin.ts", "cli", {
  plugins: [
    elsewhere({
      "./main.ts": "./cli/main.js",
      "./check-main.ts": "./check/main.js",
      "./hook-main.ts": "./hook/main.js",
    }),
  ],
});
await bundle("src/cli/check-main.ts", "check/main");
await bundle("src/cli/hook-main.ts", "hook/main");
await bundle("src/cli/main.ts", "cli/main", { plugins: [elsewhere({ "./mcp.ts": "./mcp.js" })] });
// Apart from the CLI's other files, because the MCP SDK would keep all of zod in them.
await bundle("src/cli/mcp.ts", "cli/mcp", { splitting: false });
await bundle("src/index.ts", "library/main");
// Large, and loaded only behind a proxy, so all the bundles share one copy.
await bundle(PROXY_CLIENT, "proxy-client");
await bundle("src/action/main.ts", "index", {
  folder: "action",
  // @actions/core imports an HTTP client and a process runner that we never call, and that are slow to load.
  plugins: [
    resolving(/^\.\/(oidc-utils|platform|summary)\.js$/, ({ path: name, resolveDir }) =>
      /@actions.core/.test(resolveDir) ? { path: path.join(resolveDir, name), sideEffects: false } : undefined,
    ),
  ],
});

files.set("library/main.d.ts", await declarationsOf(root, "src/index.ts"));
files.set("LICENSES.txt", licencesOf(root, sources));
syncFolder(path.join(root, "dist"), files, "npm run bundle");
