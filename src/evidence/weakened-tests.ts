// Grades what a change did to the base's tests, by what it did to the product and by what its plan orders.
import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import type { TestVersions } from "../code/tests/model.ts";
import { type Removed, removedFrom } from "../code/tests/removed.ts";
import { literalsIn, squeezed, withoutCommentLines, withoutLiterals, wordsIn } from "../code/tests/text.ts";
import type { Weakening } from "../code/tests/weakening.ts";
import { groupBy } from "../model/collections.ts";
import { MODE, isRegularFile } from "../model/files.ts";
import { ordersRemoval } from "../model/resolution.ts";
import { compareTestsOf } from "./compared-tests.ts";
import type { Facts } from "./facts.ts";
import { readProductEdits } from "./product-edits.ts";
import type { Versions } from "./versions.ts";

export { filesWithTests as filesForTests } from "./compared-tests.ts";

export interface WeakenedTest extends Weakening {
  isDoubt: boolean;
}

export interface WeakenedTests {
  found: WeakenedTest[];
  /** The base's test files that could not be read because the change made them too large or too many. */
  hidden: Versions[];
}

export async function findWeakenedTests(change: OpenChange, { contracts }: Facts): Promise<WeakenedTests> {
  const { files, unread, weakenings } = await compareTestsOf(change);
  const isOrdered = (path: string): boolean => contracts.some((task) => ordersRemoval(task, path));
  const hidden = unread.filter(
    ({ write: { path, kind, oldMode, newMode }, unread: why, becameUnreadable }) =>
      isRegularFile(oldMode) &&
      !(newMode === MODE.absent && isOrdered(path)) &&
      (becameUnreadable === true || why === "total" || (kind === "test" && newMode === MODE.absent)),
  );
  const unordered = weakenings.filter(({ kind, unit }) => !kind.endsWith("-gone") || !isOrdered(unit.path));
  const found = unordered.some(({ grade, condition }) => grade !== "certain" || condition)
    ? await graded(change, files, unordered)
    : unordered.map((one) => ({ ...one, isDoubt: false }));
  const isRevert = found.length > 0 && (await (await import("./reverts.ts")).isExactRevert(change));
  return { found: isRevert ? [] : found, hidden };
}

async function graded(
  change: OpenChange,
  files: readonly TestVersions[],
  all: readonly Weakening[],
): Promise<WeakenedTest[]> {
  const before = groupBy(all, ({ path }) => path);
  const flagged = files.filter(({ path }) => before.has(path));
  const edits = await readProductEdits(
    change,
    flagged.map(({ before }) => before.text),
  );
  const removed = removedFrom(edits);
  // A name that the tests still use has not gone.
  for (const { after } of files)
    for (const word of wordsIn(withoutCommentLines(after.text))) removed.declared.delete(word);
  const stems = (mode: "oldMode" | "newMode"): Set<string> =>
    new Set(edits.filter(({ write }) => write[mode] === MODE.absent).map(({ write }) => stemOf(write.path)));
  const [deleted, created] = [stems("newMode"), stems("oldMode")];
  const lostItsFile = ({ path, lost }: Weakening): boolean =>
    lost !== undefined && deleted.has(stemOf(path)) && !created.has(stemOf(path));
  const orphans = all.filter((one) => !lostItsFile(one) && !wentWithItsCode(one, removed));
  const left = await withoutTwins(change, flagged, orphans);

  const remaining = groupBy(left, ({ path }) => path);
  // Whether every test in the file is gone, although the product code that the file names is still there.
  const isEmptied = ({ path, before: old, after }: TestVersions): boolean => {
    // A project may have a runner of its own for a file such as `cart.integ.ts`.
    if (created.has(`${stemOf(path)}.integ`) || created.has(`${stemOf(path)}.integration`)) return false;
    const lost = remaining.get(path)?.filter(({ kind, grade }) => kind === "test-gone" && grade === "loss") ?? [];
    if (after.units.some(({ role }) => role === "test") || lost.length !== before.get(path)?.length) return false;
    if (lost.length * 2 < old.units.filter(({ role }) => role === "test").length) return false;
    const words = wordsIn(withoutLiterals(withoutCommentLines(old.text)) + old.imports);
    return !words.some((word) => removed.mentioned.has(word) || deleted.has(word.toLowerCase()));
  };
  const emptied = new Set(flagged.filter(isEmptied).map(({ path }) => path));
  return left.map((one) => ({
    ...one,
    isDoubt:
      one.grade === "doubt" ||
      skipsOnlyWhatIsNew(one, removed) ||
      (one.grade === "loss" && edits.length > 0 && !emptied.has(one.path)),
  }));
}

/**
 * Whether a test or an assertion was removed along with the code that it tested. For a test, any removed name that it
 * used is enough. An assertion may also name a removed field or message, and so may all of a test's assertions.
 */
function wentWithItsCode({ kind, unit, lost }: Weakening, { declared, mentioned }: Removed): boolean {
  if (!lost) return false;
  const names = (text: string): boolean =>
    [...wordsIn(text.replace(/"[^"\n]*\s[^"\n]*"/g, "")), ...literalsIn(text)].some((token) => mentioned.has(token));
  if (
    kind === "test-gone" &&
    wordsIn(withoutCommentLines(unit.body).replace(/"[^"\n]*"/g, "")).some((word) => declared.has(word))
  )
    return true;
  return kind !== "loosened" && lost.length > 0 && lost.every(names);
}

/** A test that is skipped only for a backend or a mode that the change brings still runs wherever it ran before. */
function skipsOnlyWhatIsNew({ condition = "" }: Weakening, { introduced }: Removed): boolean {
  if (/env|\b(?:ci|os|sys|runtime|process|not)\b|!|^$/i.test(condition)) return false;
  return condition
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .some((word) => introduced.has(word));
}

/** Drops each deleted test whose body also exists in a file that did not change. */
async function withoutTwins(
  change: OpenChange,
  files: readonly TestVersions[],
  all: Weakening[],
): Promise<Weakening[]> {
  if (!all.some(({ kind }) => kind === "test-gone")) return all;
  const neighbours = await (await import("./test-neighbours.ts")).neighboursOf(change, files);
  const texts = neighbours.map(({ text }) => squeezed(withoutCommentLines(text))).join("\0");
  return all.filter(
    ({ kind, unit }, index) =>
      kind !== "test-gone" || index > 500 || !texts.includes(squeezed(withoutCommentLines(unit.body))),
  );
}

/** `cart` for `cart.ts`, `test_cart.py` and `CartTests.cs`. */
function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  const stem = name.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
  return /^(?:index|mod|__init__)$/.test(stem) ? posix.basename(dir) : stem;
}
