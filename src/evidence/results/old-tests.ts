// What the base's tests said of the change's code, for the tests that the change edited or removed.
import type { OpenChange } from "../../change/change.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { isRegularFile } from "../../model/files.ts";
import type { TestCase } from "../../model/results.ts";
import { SOURCE_FILE } from "./names.ts";
import { OwnFiles } from "./own-files.ts";
import { type TestSource, type TestTitle, sought } from "./test-source.ts";

export interface OldTests {
  /** For each file, the names of its edited or removed tests that fail as they were. */
  masked: { path: string; names: string[] }[];
  /** Whether the base's test ran on the change's code, and all its cases passed. */
  passes: (test: TestTitle & { path: string }) => boolean;
}

/** By the path of a test file on the base: the tests that the change edited or removed, or "all" where that cannot be told. */
export type TestEdits = Map<string, TestTitle[] | "all">;

export async function findTestEdits(change: OpenChange): Promise<TestEdits> {
  const edits: TestEdits = new Map();
  for (const { path, kind, oldMode, oldOid, newOid } of change.net.values()) {
    if (kind !== "test" || !isRegularFile(oldMode) || oldOid === newOid) continue;
    // A snapshot holds the expected values of the tests in the file that it is named after.
    const owner = path.replace(/__snapshots__\/([^/]+)\.snap$/, "$1");
    if (SOURCE_FILE.test(owner)) edits.set(owner, "all");
  }
  return edits;
}

export async function compareOldTests(change: OpenChange, cases: readonly TestCase[]): Promise<OldTests> {
  const edits = await findTestEdits(change);
  const files = await OwnFiles.at(change, change.span.base, [...edits.keys()], cases);
  const placed = cases.flatMap((test) => {
    const unloaded = test.outcome === "failed" ? files.unloadedBy(test) : [];
    return (unloaded.length > 0 ? unloaded : files.around(test)).map((source) => ({ test, source }));
  });
  const byPath = groupBy(placed, ({ source }) => source.path);

  const isEdited = (test: TestCase, source: TestSource): boolean => {
    const edited = edits.get(source.path) ?? [];
    // A file that did not load, or a case without its test's name, may stand for any test in the file.
    if (edited === "all" || !source.declares(sought(test.name))) return true;
    return edited.some((title) => source.isCaseOf(test, title));
  };
  const masked = [...byPath].flatMap(([path, all]) => {
    const failed = all.filter(({ test, source }) => test.outcome === "failed" && isEdited(test, source));
    return failed.length > 0 ? { path, names: unique(failed.map(({ test }) => test.name.trim())) } : [];
  });
  const passes: OldTests["passes"] = (title) => {
    const own = byPath.get(title.path)?.filter(({ test, source }) => source.isCaseOf(test, title)) ?? [];
    return own.length > 0 && own.every(({ test }) => test.outcome === "passed");
  };
  return { masked, passes };
}
