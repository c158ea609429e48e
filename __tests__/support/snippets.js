import { compareTests, readVersions } from "../../src/code/tests/analysis.ts";

/** What is found in files that go from one text to another: each weakening as "grade kind", and each hollow test. */
export async function foundIn(files) {
  const versions = [];
  for (const [path, [before, after]] of Object.entries(files)) versions.push(await readVersions(path, before, after));
  const { weakenings, hollow } = compareTests(versions);
  return [...weakenings.map(({ grade, kind }) => `${grade} ${kind}`), ...hollow.map(({ kind }) => `hollow ${kind}`)];
}
