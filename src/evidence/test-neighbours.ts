// Reads test files that a change left alone. They may hold a changed test's helper, or a copy of a deleted test.
import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import { languageOf } from "../code/languages.ts";
import { readHelpers } from "../code/tests/analysis.ts";
import type { ComparedTests } from "../code/tests/compare.ts";
import type { TestFile, TestVersions } from "../code/tests/model.ts";
import { wordsIn } from "../code/tests/text.ts";
import { type Write, isRegularFile } from "../model/files.ts";
import { readerOf } from "./versions.ts";

const MOST_READ = 100;
const MOST_PARSED = 6;
const SUPPORT = /conftest|helper|util|support|common|fixture|shared|base|setup/i;

interface Source {
  path: string;
  text: string;
}

/** The files that declare the functions which the comparison did not know, as each side of the change has them. */
export async function findHelpers(
  change: OpenChange,
  files: readonly TestVersions[],
  { unknown, weakenings, hollow }: ComparedTests,
): Promise<Record<"before" | "after", TestFile[]>> {
  const names = [...unknown].slice(0, 500).map((name) => name.replace(/\W/g, "."));
  const declaration = new RegExp(`(?:\\b(?:def|fn|func|fun|function|const|void|Task)|\\)) (?:${names.join("|")})\\b`);
  const helpersIn = async (sources: readonly Source[]): Promise<TestFile[]> => {
    const declaring = sources.filter(({ text }) => declaration.test(text)).slice(0, MOST_PARSED);
    return (await Promise.all(declaring.map(({ path, text }) => readHelpers(path, text)))).filter(
      (one) => one !== undefined,
    );
  };
  const flagged = new Set([...weakenings, ...hollow.map(({ unit }) => unit)].map(({ path }) => path));
  const shared = await helpersIn(
    await neighboursOf(change, flagged.size > 0 ? files.filter(({ path }) => flagged.has(path)) : files),
  );
  // A comparison already sees the helpers in its own file, so this is needed only if several files changed.
  const others = (side: "before" | "after"): Source[] => (files.length > 1 ? files.map((file) => file[side]) : []);
  return {
    before: [...shared, ...(await helpersIn(others("before")))],
    after: [...shared, ...(await helpersIn(others("after")))],
  };
}

/** The nearest first: what the files import, then support files above them or beside them, then tests in their folders. */
export async function neighboursOf(change: OpenChange, files: readonly TestVersions[]): Promise<Source[]> {
  const { repo, span, net, layout } = change;
  const languages = new Set(files.map(({ path }) => languageOf(path)));
  const folders = new Set(files.map(({ path }) => posix.dirname(path)));
  const above = [...folders].slice(0, 20);
  const imported = new Set(files.flatMap(({ before, after }) => wordsIn(before.imports + after.imports)));
  const ranked: string[][] = [[], [], [], []];
  for (const path of await repo.listFiles(span.result, "")) {
    if (net.has(path) || !languages.has(languageOf(path)) || layout.kindOf(path) !== "test") continue;
    const { dir, name } = posix.parse(path);
    const isNear = above.some((folder) => folder.startsWith(posix.dirname(dir)) || posix.dirname(dir) === ".");
    const isImported = wordsIn(/^(?:index|mod|__init__)$/.test(name) ? posix.basename(dir) : name).every((word) =>
      imported.has(word),
    );
    ranked[isImported ? 0 : isNear && SUPPORT.test(path) ? 1 : folders.has(dir || ".") ? 2 : isNear ? 3 : 4]?.push(
      path,
    );
  }
  const writes: Write[] = [];
  for (const path of ranked.flat().slice(0, MOST_READ)) {
    const { mode = "", oid = "" } = (await repo.fileAt(span.result, path)) ?? {};
    if (isRegularFile(mode))
      writes.push({ path, kind: "test", oldMode: mode, newMode: mode, oldOid: oid, newOid: oid });
  }
  return (await readerOf(change).apart().read(writes)).map(({ write: { path }, after }) => ({ path, text: after }));
}
