import fs from "node:fs";
import { Instrumenter } from "@stryker-mutator/instrumenter";

const SILENT = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

/** Stryker's mutants of the files, and the code of each file with all of its mutants switched off. */
export async function mutate(sources) {
  const originals = new Map(sources.map((name) => [name, fs.readFileSync(name, "utf8")]));
  const { files, mutants } = await new Instrumenter(SILENT).instrument(
    [...originals].map(([name, content]) => ({ name, content, mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const seen = new Map();
  return {
    // Stryker switches on one mutant at a time.
    code: new Map(files.map(({ name, content }) => [name, content.replace("ns.activeMutant === id", "ns.on.has(id)")])),
    mutants: mutants.map(({ id, fileName: file, location: { start, end }, replacement }) => {
      const lines = originals
        .get(file)
        .split("\n")
        .slice(start.line, end.line + 1);
      const original = lines.join("\n").slice(start.column, end.column - lines.at(-1).length || undefined);
      // With no position in it, so that it outlives edits elsewhere in the file.
      const what = JSON.stringify([file, lines[0].trim(), original, replacement]);
      seen.set(what, (seen.get(what) ?? 0) + 1);
      return { id, key: what + seen.get(what), file, line: start.line + 1, original, replacement };
    }),
  };
}
