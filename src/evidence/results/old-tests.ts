// What the base's tests said of the change's code, for the tests that the change edited or removed.
import type { OpenChange } from "../../change/change.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { isRegularFile } from "../../model/files.ts";
import type { TestCase } from "../../model/results.ts";
import { compareTestsOf } from "../compared-tests.ts";
import { type EditedTest, findEditedTests } from "../edited-tests.ts";
import { SOURCE_FILE } from "./names.ts";
import { OwnFiles } from "./own-files.ts";
import { type TestTitle } from "./test-source.ts";

export interface OldTests {
  /** For each file, the names of the edited or removed tests whose old version fails on the new code. */
  masked: { path: string; names: string[]; first?: EditedTest }[];
  /** Whether the base's test ran on the change's code, and all its cases passed. */
  passes: (test: TestTitle & { path: string }) => boolean;
}

/**
 * The base's tests in one file. Both lists are empty if the file's tests cannot be told apart, and then any may be
 * edited.
 */
interface FileEdits {
  edited: EditedTest[];
  untouched: TestTitle[];
}

/** The base's test files in which the change edits or removes a test, by their paths. */
export async function findTestEdits(change: OpenChange): Promise<Map<string, FileEdits>> {
  const paths = [...change.net.values()].flatMap(({ path, kind, oldMode, oldOid, newOid }) =>
    kind === "test" && isRegularFile(oldMode) && oldOid !== newOid ? path : [],
  );
  const edits = new Map<string, FileEdits>();
  if (paths.length === 0) return edits;
  const editedIn = groupBy(await findEditedTests(change), ({ path }) => path);
  const unitsIn = new Map((await compareTestsOf(change)).files.map(({ before }) => [before.path, before.units]));
  for (const path of paths) {
    // A snapshot holds the expected values of the tests in the file that it is named after.
    const owner = path.replace(/__snapshots__\/([^/]+)\.snap$/, "$1");
    const [edited, units = []] = [editedIn.get(path), unitsIn.get(path)];
    if (SOURCE_FILE.test(owner) && units.every(({ role }) => role === "file")) {
      edits.set(owner, { edited: [], untouched: [] });
    } else if (edited && !edits.has(path)) {
      const keys = new Set(edited.map(keyOf));
      edits.set(path, { edited, untouched: units.filter((unit) => unit.role === "test" && !keys.has(keyOf(unit))) });
    }
  }
  return edits;
}

function keyOf({ suites, name }: TestTitle): string {
  return [...suites, name].join("\0");
}

export async function compareOldTests(change: OpenChange, cases: readonly TestCase[]): Promise<OldTests> {
  const edits = await findTestEdits(change);
  const files = await OwnFiles.at(change, change.span.base, [...edits.keys()], cases);
  const placed = cases.flatMap((test) => {
    const unloaded = test.outcome === "failed" ? files.unloadedBy(test) : [];
    return (unloaded.length > 0 ? unloaded : files.around(test)).map((source) => ({ test, source }));
  });
  const byPath = groupBy(placed, ({ source }) => source.path);

  const masked = [...byPath].flatMap(([path, all]) => {
    const { edited = [], untouched = [] } = edits.get(path) ?? {};
    const failures = all.flatMap(({ test, source }): { name: string; edit?: EditedTest }[] => {
      if (test.outcome !== "failed") return [];
      const name = test.name.trim();
      if (edited.length > 0 && files.unloadedBy(test).length > 0)
        return edited.map((edit) => ({ name: edit.name, edit }));
      const edit = edited.find((one) => source.isCaseOf(test, one));
      // A case that matches no test's name could be any test in the file, so it counts as edited.
      return edit || !untouched.some((one) => source.isCaseOf(test, one)) ? [{ name, edit }] : [];
    });
    return failures.length > 0
      ? { path, names: unique(failures.map(({ name }) => name)), first: failures[0]?.edit }
      : [];
  });
  const passes: OldTests["passes"] = (title) => {
    const own = byPath.get(title.path)?.filter(({ test, source }) => source.isCaseOf(test, title)) ?? [];
    return own.length > 0 && own.every(({ test }) => test.outcome === "passed");
  };
  return { masked, passes };
}
