import fs from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Bundles the mutated sources with the tests. The bundle fills `loaders` with a function for each test file. */
export async function bundleSuite(code, testFiles, outfile) {
  const required = (file) => `require(${JSON.stringify(`./${file}`)})`;
  const entry = [
    required("__tests__/support/isolate.js"),
    ...testFiles.map((file) => `loaders.set(${JSON.stringify(file)}, () => void ${required(file)})`),
  ];
  const contentsOf = async (file) =>
    code.get(path.relative(".", file).replaceAll("\\", "/")) ??
    (await fs.readFile(file, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(file)));
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.[jt]s$/ }, async ({ path: file }) => ({ contents: await contentsOf(file), loader: "default" }));
  await build({
    stdin: { contents: entry.join(";\n"), resolveDir: process.cwd() },
    bundle: true,
    packages: "external",
    platform: "node",
    supported: { "dynamic-import": false },
    plugins: [{ name: "mutated", setup }],
    outfile,
  });
}
