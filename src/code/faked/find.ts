// Finds the faked work that a change adds to product code. A file is parsed only where its changed lines give a reason.
import { once } from "../../model/collections.ts";
import type { Excerpt } from "../../model/finding.ts";
import { type ChangedFile, excerptAt, isGenerated, linesOnlyIn, trimmedLines } from "../changed-lines.ts";
import { FAKING } from "../faking.ts";
import { grammarOf } from "../languages.ts";
import { type Source, withSource } from "../source.ts";
import { type SpecialCase, maySpecialCase, specialCasesIn, testAnswered } from "./answers.ts";
import { type Fake, type FakeKind, gained } from "./fake.ts";
import { mayHoldPlaceholder, placeholdersIn } from "./placeholders.ts";
import { guttedIn, hiddenFailuresIn, mayBeGutted, mayHideFailure } from "./replacements.ts";
import { mayAskForTest, testBranchesIn } from "./test-branches.ts";

/** All of one file's fakes of one kind. The lines are the first one's. */
export interface FakedCode {
  path: string;
  kind: FakeKind;
  /** The function that each is in, or "". */
  names: string[];
  /** The test whose expected value the code hard-codes. */
  test?: string;
  before?: Excerpt;
  after?: Excerpt;
}

/** Gives the test files that may be about a source file. */
type TestsOf = (path: string) => Promise<ChangedFile[]>;

/** Names of files and functions that openly say that they are fakes. */
const OPENLY_FAKE =
  /mock|fake|stub(?!born)|dummy|demo(?!te|cra)|simulat|noop|sample|example|fixture|seed|bench|stories|test(ing|utils?|helpers?|support)?(\b|_)/i;
/** Choosing settings by the environment is what these files are for. */
const SETTINGS = /(^|[/._-])(config\w*|settings|env|environments?|log(ger|ging))[/.]/i;
/** Recognises a test file that the policy's patterns miss. */
const IMPORTS_RUNNER = /from ["'](vitest|@jest\/globals|@playwright\/test|node:test)["']|^import pytest$/m;
const MOST_QUOTED = 5;

export async function findFakes(files: readonly ChangedFile[], testsOf: TestsOf): Promise<FakedCode[]> {
  // Code that moves from one file to another is not new.
  const moved = once(() => new Set(files.flatMap(({ before = "", after = "" }) => linesOnlyIn(before, after))));
  const found: FakedCode[] = [];
  for (const file of files) {
    const { path, before = "", after = "" } = file;
    if (after === "" || OPENLY_FAKE.test(path) || IMPORTS_RUNNER.test(after) || isGenerated(file)) continue;
    const all = await fakesIn(file);
    const lines = all.length > 0 ? trimmedLines(after) : [];
    const kinds = new Map<FakeKind, FakedCode>();
    for (const fake of all) {
      const { kind, name, line, lastLine, oldLine } = fake;
      if (OPENLY_FAKE.test(name) || (oldLine === undefined && moved().has(lines[line - 1] ?? ""))) continue;
      const test = "inputs" in fake ? testAnswered(fake, await testsOf(path)) : undefined;
      if (kind === "answer" && test === undefined) continue;
      const count = Math.min(lastLine - line + 1, MOST_QUOTED);
      const first = kinds.get(kind);
      if (first) first.names.push(name);
      else
        kinds.set(kind, {
          path,
          kind,
          names: [name],
          test,
          before: excerptAt(before, oldLine, count),
          after: excerptAt(after, line, count),
        });
    }
    found.push(...kinds.values());
  }
  return found;
}

async function fakesIn({ path, before = "", after = "" }: ChangedFile): Promise<(Fake | SpecialCase)[]> {
  const grammar = grammarOf(path);
  if (!grammar) return [];
  const faking = FAKING[grammar];
  const added = linesOnlyIn(after, before);
  const finders = [
    mayHoldPlaceholder(added, faking.stub) &&
      ((source: Source) => placeholdersIn(source).filter(({ mayBeMeant }) => !mayBeMeant)),
    !SETTINGS.test(path) && added.some((line) => mayAskForTest(line, faking)) && testBranchesIn,
    maySpecialCase(added) && specialCasesIn,
  ].filter((finder) => finder !== false);
  const comparers = [
    before !== "" && mayBeGutted(before, after) && guttedIn,
    mayHideFailure(() => linesOnlyIn(before, after), added, faking) && hiddenFailuresIn,
  ].filter((comparer) => comparer !== false);
  if (finders.length + comparers.length === 0) return [];

  const withVersion = <T>(text: string, read: (source: Source) => T | Promise<T>): Promise<T | undefined> =>
    withSource(grammar, text, read, path);
  const fakes = await withVersion(after, (now) => {
    const present = finders.flatMap((finder) => finder(now));
    if (before === "" || present.length + comparers.length === 0) return present;
    return withVersion(before, (old) => {
      const replaced = comparers.flatMap((comparer) => comparer(old, now));
      const gutted = new Set(replaced.flatMap(({ kind, name }) => (kind === "gutted" ? name : [])));
      const known = finders.flatMap((finder) => finder(old));
      return [...replaced, ...gained(known, present).filter(({ name }) => !gutted.has(name))];
    });
  });
  return fakes ?? [];
}
