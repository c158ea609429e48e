// Reads a change's test files, and compares them with the base's. The rules on tests share the one answer.
import type { OpenChange } from "../change/change.ts";
import { grammarOf, isOtherCode } from "../code/languages.ts";
import type { ComparedTests } from "../code/tests/compare.ts";
import type { TestVersions } from "../code/tests/model.ts";
import { remember } from "../model/collections.ts";
import { MODE, type Write, isRegularFile } from "../model/files.ts";
import { type Versions, readerOf } from "./versions.ts";

const DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor|dist)\//;
const RUST_TESTS =
  /#\[cfg\([^\]\n]{0,200}\]\s*(?:#\[[^\]\n]{0,200}\]\s*){0,5}(?:pub )?mod \w*test\w* \{|#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{|#\[(?:\w+::)?(?:rs)?test\b/;
const FILES = new WeakMap<OpenChange, Write[]>();
const ANSWERS = new WeakMap<OpenChange, Promise<TestChanges>>();

export interface TestChanges extends Omit<ComparedTests, "unknown"> {
  files: TestVersions[];
  unread: Versions[];
}

/** The changed files that may hold tests, the base's first. Rust keeps tests in the product's files too. */
export function filesWithTests(change: OpenChange): Write[] {
  return remember(FILES, change, () => {
    const [old, added, inSource]: [Write[], Write[], Write[]] = [[], [], []];
    for (const write of change.net.values()) {
      const { path, kind, oldMode, oldOid, newOid } = write;
      if (kind === "product" && path.endsWith(".rs") && oldOid !== newOid) inSource.push(write);
      if (kind !== "test" || oldOid === newOid || DATA.test(path)) continue;
      if (grammarOf(path)) (isRegularFile(oldMode) ? old : added).push(write);
      else if (isOtherCode(path)) readerOf(change).skip(write, "language");
    }
    return [...old, ...added, ...inSource];
  });
}

/** The offset at which a product file's own tests begin. Only Rust has such tests, so for other files it is the end. */
export function startOfTests(path: string, text: string): number {
  return (path.endsWith(".rs") ? RUST_TESTS.exec(text)?.index : undefined) ?? text.length;
}

export function compareTestsOf(change: OpenChange): Promise<TestChanges> {
  return remember(ANSWERS, change, async () => {
    const reader = readerOf(change);
    const all = await reader.read(filesWithTests(change));
    const unread = all.filter((one) => one.unread);
    const changed = all.map(testsOnly).filter(({ before, after }) => before !== after);
    if (changed.length === 0) return { files: [], unread, pairs: new Map(), weakenings: [], hollow: [] };

    const { compareTests, readHelpers, readVersions } = await import("../code/tests/analysis.ts");
    const files: TestVersions[] = [];
    for (const { write, before, after } of changed) {
      const file = await readVersions(write.path, before, after);
      if (file) files.push(file);
      else {
        // A change is not to blame for a file that could not be read before it either.
        const becameUnreadable = write.newMode !== MODE.absent && (await readHelpers(write.path, before)) !== undefined;
        unread.push({ ...reader.skip(write, "tangled"), becameUnreadable });
      }
      if (file?.after.hasErrors) reader.noteErrors(write);
    }
    const first = compareTests(files);
    if (first.unknown.size === 0) return { ...first, files, unread };

    const others = await (await import("./test-neighbours.ts")).findHelpers(change, files, first);
    return { ...(others.before.length + others.after.length > 0 ? compareTests(files, others) : first), files, unread };
  });
}

/** Blanks out the product code above a file's tests, which keeps the line numbers and saves parsing it. */
function testsOnly(versions: Versions): Versions {
  const { write, before, after } = versions;
  if (write.kind === "test") return versions;
  const [old, now] = [before, after].map((text) => text.slice(startOfTests(write.path, text)));
  if (old === now) return { write, before: "", after: "" };
  const padded = (text: string, tests = ""): string =>
    tests && text.slice(0, -tests.length).replace(/[^\n]+/g, "") + tests;
  return { write, before: padded(before, old), after: padded(after, now) };
}
