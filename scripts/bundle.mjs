// Bundles src/ into dist/. With --check, compares dist/ with a fresh bundle and writes nothing.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { rolldown } from "rolldown";
import { declarationsOf } from "./declarations.mjs";
import { licencesOf } from "./licences.mjs";
import { syncFolder } from "./sync-folder.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const PROXY_CLIENT = "@actions/github/lib/utils";
// @actions/core, markdown-it and jsonc-parser import much that we never call, and that is slow to load.
const ONLY_IF_CALLED =
  /node_modules.(@actions.(core|exec|io|http-client)|entities|linkify-it|mdurl|punycode|uc\.micro|jsonc-parser)\b/;
// See src/system/short-run.ts. Any other of Node's modules is left out where nothing of it is used.
const LOADED_FIRST = ["node:child_process", "node:crypto", "node:os"];
const files = new Map([["package.json", '{ "type": "commonjs" }\n']]);
const sources = [];
const fromRoot = (file) => path.relative(root, file).replaceAll("\\", "/");

/** Adds an entry as `name`.js, which holds all that it always needs, and what it loads on demand in `folder`. */
async function bundle(
  entry,
  name,
  { folder = path.dirname(name), apart = {}, isLibrary = false, codeSplitting = true } = {},
) {
  const build = await rolldown({
    cwd: root,
    input: { [name]: entry },
    platform: "node",
    transform: { target: "node20" },
    checks: { ineffectiveDynamicImport: false },
    preserveEntrySignatures: isLibrary ? "strict" : "allow-extension",
    resolve: {
      mainFields: ["module", "main"],
      // The paths of modules get into the code, and must not depend on where node_modules really is.
      symlinks: false,
      alias: {
        // The same parser as ES modules, so that what we do not call is left out.
        yaml: path.join(root, "node_modules/yaml/browser/index.js"),
        // The same function on Node's TextDecoder, which is right for all that a byte-order mark can name.
        "@exodus/bytes/encoding-lite.js": path.join(root, "node_modules/@exodus/bytes/encoding-browser.browser.js"),
      },
    },
    treeshake: {
      moduleSideEffects: (id, isBuiltIn) => (isBuiltIn ? LOADED_FIRST.includes(id) : !ONLY_IF_CALLED.test(id)),
    },
    plugins: [
      privateGlobals,
      decoderOnly,
      blocksOnly,
      minimatchApart,
      elsewhere({ ...apart, [PROXY_CLIENT]: "../proxy-client.js" }),
    ],
  });
  const { output } = await build.generate({
    // Node starts CommonJS sooner.
    format: "cjs",
    codeSplitting,
    dynamicImportInCjs: false,
    strict: true,
    comments: false,
    minify: false,
    chunkFileNames: (chunk) => `${folder}/${nameOf(chunk)}.js`,
  });
  for (const { fileName, code, modules } of output) {
    if (files.has(fileName)) throw new Error(`Two files would be named dist/${fileName}.`);
    files.set(fileName, await shrunk(code));
    sources.push(...Object.keys(modules).flatMap((id) => (modules[id].renderedLength > 0 ? fromRoot(id) : [])));
  }
}

/** After the module that is imported on demand or, for code that several of those share, after its last module. */
function nameOf({ name, facadeModuleId, moduleIds }) {
  if (!facadeModuleId && !moduleIds.some(path.isAbsolute)) return name;
  const source = facadeModuleId ? fromRoot(facadeModuleId) : `shared/${fromRoot(moduleIds.at(-1))}`;
  return source.replace(/\b(src|dist|lib|node_modules)\/|@|\.\w+$/g, "").replace(/\W+/g, "-");
}

/** A library's module becomes one line. Ours keep their names and lines, so that a small change is a small diff. */
async function shrunk(code) {
  const modules = code.split(/^(?=\/\/ (?:src|node_modules)\/\S+$)/m).map(async (module) => {
    // rolldown would copy each of Node's own modules, property by property.
    if (!module.startsWith("// "))
      return module.replace(/^(\w+) = (?:\w+\.)?__toESM\(\1, 1\);$/gm, "$1 = { __proto__: $1, default: $1 };");
    if (!module.startsWith("// node_modules/")) return module;
    const { code: line } = await transform(module, { minify: true, legalComments: "none" });
    return module.slice(0, module.indexOf("\n") + 1) + line;
  });
  // One character outside ASCII would make V8 hold and scan the whole file at two bytes a character.
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return (await Promise.all(modules)).join("").replace(/(?<!\\)[\u0080-\uffff]/g, escaped);
}

/** Leaves these imports to the files of other bundles. */
function elsewhere(places) {
  return {
    name: "elsewhere",
    resolveId: (name, _importer, { kind }) =>
      kind === "dynamic-import" && name in places ? { id: places[name], external: "absolute" } : undefined,
  };
}

// zod and undici keep their settings on globalThis, where a program that imports us has its own.
const privateGlobals = {
  name: "private-globals",
  transform: {
    filter: { id: /(zod.v4.core.(core|registries)|undici.lib.global)\.js$/ },
    handler: (code) => `const globalThis = {};\n${code}`,
  },
};

// To touch TextDecoderStream would load all of Node's web streams.
const decoderOnly = {
  name: "decoder-only",
  transform: {
    filter: { id: /encoding-browser\.browser\.js$/ },
    handler: (code) => `const globalThis = { TextDecoder: global.TextDecoder };\n${code}`,
  },
};

// Only markdown-it's block parser is called, less three rules. The rest, with what it imports, is most of its size.
const BLOCK_PARSER =
  /^(\\0rolldown|src\/(common\/utils|rules_block\/(?!table|reference|html_block)|(token|ruler|parser_block)\.ts))/;
const blocksOnly = {
  name: "blocks-only",
  transform: {
    filter: { id: /markdown-it\.mjs$/ },
    handler(code) {
      const [imports, ...all] = code.split("//#region ");
      const regions = all.filter((region) => BLOCK_PARSER.test(region)).map((region) => `// ${region}`);
      if (regions.length === 0) throw new Error("markdown-it is laid out otherwise now. See blocksOnly.");
      // Its own helper sets each field of each token through a descriptor.
      const setField = "const _defineProperty = (object, key, value) => (object[key] = value);";
      const disabled = "const table = null, reference = null, html_block = null;";
      return [imports, setField, disabled, ...regions, "export default { ParserBlock };"].join("\n");
    },
  },
};

// All the bundles share one copy, which each loads only when a pattern needs it.
const minimatchApart = {
  name: "minimatch-apart",
  resolveId(name, importer) {
    if (name === "minimatch-apart") return { id: name, external: true };
    return importer && name === "minimatch" ? path.join(root, "scripts/minimatch-on-demand.mjs") : undefined;
  },
  renderChunk: (code, { fileName }) =>
    code.replaceAll('"minimatch-apart"', `"${fileName.includes("/") ? ".." : "."}/minimatch.js"`),
};

// Each is loaded alone or catches its own errors, since a Refusal of one bundle is not an instance of another's.
await bundle("src/cli/bin.ts", "cli", {
  codeSplitting: false,
  apart: { "./main.ts": "./cli/main.js", "./check-main.ts": "./check/main.js", "./hook-main.ts": "./hook/main.js" },
});
await bundle("src/cli/check-main.ts", "check/main");
await bundle("src/cli/hook-main.ts", "hook/main", { apart: { "./main.ts": "../cli/main.js" } });
await bundle("src/cli/main.ts", "cli/main", { apart: { "./mcp.ts": "./mcp.js" } });
// Apart from the CLI's other files, because the MCP SDK would keep all of zod in them.
await bundle("src/cli/mcp.ts", "cli/mcp", { codeSplitting: false });
await bundle("src/index.ts", "library/main", { isLibrary: true });
// Large, and loaded only behind a proxy, so all the bundles share one copy.
await bundle(PROXY_CLIENT, "proxy-client", { codeSplitting: false });
await bundle("minimatch", "minimatch", { codeSplitting: false, isLibrary: true });
await bundle("src/action/main.ts", "index", { folder: "action" });

files.set("library/main.d.ts", await declarationsOf(root, "src/index.ts"));
files.set("LICENSES.txt", licencesOf(root, sources));
syncFolder(path.join(root, "dist"), files, "npm run bundle");
