// Bundles the source into the JavaScript files of dist/.
// What ships must be the code that is tested, so no step here may edit our source or a library's.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";

/** These packages are loaded on demand and nearly whole, so all the bundles share one copy of each. */
const SHARED_PACKAGES = {
  "packages/minimatch": "minimatch",
  "packages/proxy-client": "@actions/github/lib/utils",
  "packages/octokit-rest": "@octokit/rest",
  "packages/octokit-retry": "@octokit/plugin-retry",
  "packages/octokit-throttling": "@octokit/plugin-throttling",
  "packages/saxes": "saxes",
  "packages/smol-toml": "smol-toml",
  "packages/tree-sitter": "web-tree-sitter",
  "packages/yaml": "yaml",
};

/**
 * Each key is a folder of dist/, with the entries of the bundle whose other files go there. Three entries run so often
 * that each has a bundle of its own, which holds only the parts of a module that it uses, in few files.
 */
const BUNDLES = {
  action: { index: "src/action/main.ts" },
  hook: { "hook/main": "src/cli/hook-main.ts" },
  check: { "check/main": "src/cli/check-main.ts" },
  cli: { "cli/main": "src/cli/main.ts", "library/main": "src/index.ts" },
  bin: { cli: "src/cli/bin.ts" },
  packages: SHARED_PACKAGES,
};

/** @actions/core imports an HTTP client and more, which we never call and which take longer to load than a check. */
const ONLY_IF_CALLED = /node_modules.@actions.(core|exec|io|http-client)\b/;

export const root = fileURLToPath(new URL("..", import.meta.url));
export const fromRoot = (file) => path.relative(root, file).replaceAll("\\", "/");

async function bundle([folder, input]) {
  const build = await rolldown({
    cwd: root,
    input,
    platform: "node",
    transform: { target: "node20" },
    // The eval is in tree-sitter's runtime, for grammars with inline JavaScript. Ours have none.
    checks: { ineffectiveDynamicImport: false, eval: false },
    preserveEntrySignatures: "allow-extension",
    resolve: {
      alias: {
        // The build that `require` gives, and so the one that the tests load.
        minimatch: path.join(root, "node_modules/minimatch/dist/commonjs/index.min.js"),
        // The same source as its main build, which hides its imports from every bundler.
        "jsonc-parser": "jsonc-parser/lib/esm/main.js",
      },
      // The paths of modules get into the code, and must not depend on where node_modules really is.
      symlinks: false,
    },
    treeshake: { moduleSideEffects: (id) => (ONLY_IF_CALLED.test(id) ? false : undefined) },
    plugins: [linksToOtherBundles(folder)],
  });
  const { output } = await build.generate({
    // Node starts CommonJS sooner, and V8 scans ASCII faster.
    format: "cjs",
    charset: "ascii",
    dynamicImportInCjs: false,
    exports: "named",
    strict: true,
    comments: false,
    minify: false,
    chunkFileNames: (chunk) => `${folder}/${nameOf(chunk)}.js`,
  });
  return output;
}

/** Makes an import of another bundle's entry load that bundle's file. */
function linksToOtherBundles(folder) {
  const others = Object.entries(BUNDLES).flatMap(([other, input]) => (other === folder ? [] : Object.entries(input)));
  const toDist = folder === "bin" ? "." : "..";
  return {
    name: "links-to-other-bundles",
    resolveId(specifier, importer) {
      const source = specifier.startsWith(".") ? fromRoot(path.join(importer, "..", specifier)) : specifier;
      const [name] = others.find(([, entry]) => entry === source) ?? [];
      return name && { id: `${toDist}/${name}.js`, external: "absolute" };
    },
  };
}

/** A file is named after the module that is imported on demand or, where several of those share it, its last module. */
function nameOf({ name, facadeModuleId, moduleIds }) {
  if (!facadeModuleId && !moduleIds.some(path.isAbsolute)) return name;
  const source = facadeModuleId ? fromRoot(facadeModuleId) : `shared/${fromRoot(moduleIds.at(-1))}`;
  return source.replace(/\b(src|dist|lib|node_modules)\/|@|\.\w+$/g, "").replace(/\W+/g, "-");
}

/** Every bundle's files, as rolldown gives them. */
export async function bundleCode() {
  return (await Promise.all(Object.entries(BUNDLES).map(bundle))).flat();
}
