import { posix } from "node:path";
import { type Language, isOtherCode, languageOf } from "../code/languages.ts";
import { loadLexer } from "../code/load-lexer.ts";
import type { Outline } from "../code/outline.ts";
import type { Weakening } from "../code/weakening.ts";
import { remember } from "../model/collections.ts";
import { MODE, type Write, isRegularFile } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import type { OpenChange } from "../change/change.ts";
import type { Facts } from "./facts.ts";
import { type Versions, readerOf } from "./versions.ts";

const DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor)\//;
const RUST_TEST = /#\[(?:\w+::)?(?:rs)?test/;
/** How many changed source files are searched for the code that a lost test was about. */
const MOST_SUBJECTS = 300;
const SORTED = new WeakMap<Facts, { tests: Write[]; subjects: Write[] }>();

export interface WeakenedTests {
  found: Weakening[];
  /** The base's test files that the change put out of reach, by their size or their number. */
  hidden: Versions[];
}

export function filesForTests(change: OpenChange, facts: Facts): Write[] {
  const { tests, subjects } = sortFiles(change, facts);
  return tests.some(({ oldMode }) => oldMode !== MODE.absent) ? [...tests, ...subjects] : tests;
}

function sortFiles(change: OpenChange, facts: Facts): { tests: Write[]; subjects: Write[] } {
  return remember(SORTED, facts, () => {
    const [old, added, inSource, subjects]: [Write[], Write[], Write[], Write[]] = [[], [], [], []];
    for (const write of change.net.values()) {
      const { path, kind, oldMode, oldOid, newOid } = write;
      const language = oldOid === newOid ? undefined : languageOf(path);
      if (kind === "test" && isOtherCode(path)) readerOf(change).skip(write, "language");
      if (!language) continue;
      if (kind === "test" && !DATA.test(path)) (isRegularFile(oldMode) ? old : added).push(write);
      if (kind !== "product") continue;
      if (language === "rust") inSource.push(write);
      if (subjects.length < MOST_SUBJECTS) subjects.push(write);
    }
    return { tests: [...old, ...added, ...inSource], subjects };
  });
}

export async function findWeakenedTests(change: OpenChange, facts: Facts): Promise<WeakenedTests> {
  const { tests, subjects } = sortFiles(change, facts);
  const doomed = new Matcher(facts.contracts.flatMap(({ contract }) => contract.plan?.filesToDelete ?? []));
  const isPlanned = (path: string): boolean => change.net.get(path)?.newMode === MODE.absent && doomed.matches(path);
  const all = await readerOf(change).read(tests);
  const hidden = all.filter(
    ({ write: { path, kind, oldMode, newMode }, unread, becameUnreadable }) =>
      isRegularFile(oldMode) &&
      !isPlanned(path) &&
      (becameUnreadable ?? (unread === "total" || (unread && kind === "test" && newMode === MODE.absent))),
  );
  const read = all.filter(
    ({ write, before, after, unread }) => !unread && (write.kind === "test" || RUST_TEST.test(before + after)),
  );
  if (read.length === 0) return { found: [], hidden };

  const [{ tokenizeBoth }, { Outline, findWeakenings, readTests, removedFrom }] = await Promise.all([
    loadLexer(),
    import("../code/analysis.ts"),
  ]);
  const outlines = ({ write: { path }, before, after }: Versions): { before: Outline; after: Outline } => {
    const language = languageOf(path) as Language;
    const [old, now] = tokenizeBoth(before, after, language);
    return { before: new Outline(old, language), after: new Outline(now, language) };
  };
  const files = read.map((versions) => {
    const { before, after } = outlines(versions);
    const [old, now] = [readTests(before), readTests(after)];
    // An assertion in a product's own code is no test.
    if (versions.write.kind !== "test")
      for (const file of [old, now])
        file.units = file.units.filter(({ role, outer }) => role === "test" || /test/.test(outer?.name ?? ""));
    return { path: versions.write.path, before: old, after: now };
  });
  const found = findWeakenings(files).filter(({ path }) => !isPlanned(path));
  if (!found.some(({ mentions }) => mentions)) return { found, hidden };

  const sources = await readerOf(change).read(subjects);
  const removed = removedFrom(sources.map(outlines));
  // A name that the tests still use has not gone.
  for (const { after } of files) for (const { text } of after.code.tokens) removed.delete(text);
  const stems = (mode: "oldMode" | "newMode"): Set<string> =>
    new Set(subjects.filter((one) => one[mode] === MODE.absent).map(({ path }) => stemOf(path)));
  const [deleted, created] = [stems("newMode"), stems("oldMode")];
  const wentWithItsCode = ({ path, mentions }: Weakening): boolean =>
    mentions !== undefined &&
    ((deleted.has(stemOf(path)) && !created.has(stemOf(path))) || [...mentions].some((one) => removed.has(one)));
  return { found: found.filter((one) => !wentWithItsCode(one)), hidden };
}

/** `cart` for `cart.ts`, `test_cart.py` and `CartTests.cs`. */
function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  const stem = name.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
  return /^(?:index|mod|__init__)$/.test(stem) ? posix.basename(dir) : stem;
}
