import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "rolldown";

/** All that these modules under src/ export. They are bundled first, since Node 20 cannot import TypeScript. */
export async function loadSource(...modules) {
  const src = fileURLToPath(new URL("../src/", import.meta.url));
  const entry = `${src}entry.js`;
  const code = modules.map((name) => `export * from "./${name}";`).join("");
  const { output } = await build({
    input: entry,
    platform: "node",
    // The grammars are then found as they are from the source.
    transform: { define: { "import.meta.url": JSON.stringify(new URL("../src/index.ts", import.meta.url).href) } },
    external: ["web-tree-sitter"],
    resolve: { mainFields: ["module", "main"] },
    plugins: [
      { name: "entry", resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? code : null) },
    ],
    output: { format: "cjs", codeSplitting: false, dynamicImportInCjs: false },
    write: false,
  });
  const exports = {};
  compileFunction(output[0].code, ["exports", "require"])(exports, createRequire(import.meta.url));
  return exports;
}
