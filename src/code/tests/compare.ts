// Compares the tests of a whole change with those of its base, so that a test may move between files.
import { remember } from "../../model/collections.ts";
import type { Excerpt } from "../../model/finding.ts";
import { EditedTest, type Sides } from "./edited-test.ts";
import { Helpers, isChecker } from "./helpers.ts";
import { type HollowTest, hollownessOf } from "./hollow-test.ts";
import { type TestFile, type TestVersions, type Unit, isSkipped, isSound } from "./model.ts";
import { pairUp } from "./pairing.ts";
import { findStandIns } from "./stand-ins.ts";
import { Survivors } from "./survivors.ts";
import { lacking, literalsIn, share, squeezed, wordsIn } from "./text.ts";
import { type Weakening, excerptOf } from "./weakening.ts";

const LINES = new WeakMap<TestFile, string[]>();

export interface ComparedTests {
  /** Each unit of the base with the one that it has become. */
  pairs: Map<Unit, Unit>;
  weakenings: Weakening[];
  hollow: HollowTest[];
  /** The functions whose code is unknown, and could change the result. */
  unknown: Set<string>;
}

/** `others` are further files with helpers, as each side of the change has them. */
export function compareTests(
  files: readonly TestVersions[],
  others: Record<"before" | "after", TestFile[]> = { before: [], after: [] },
): ComparedTests {
  const helpersOf = (side: "before" | "after"): Helpers =>
    new Helpers([...files.map((file) => file[side]), ...others[side]]);
  const sides: Sides = {
    before: helpersOf("before"),
    after: helpersOf("after"),
    survivors: new Survivors(files),
    reported: new Set(),
  };
  const pairs = pairUp(files);
  const kept = new Set(pairs.values());
  const added = files.flatMap(({ after }) =>
    after.units.filter((unit) => !kept.has(unit)).map((unit) => ({ unit, file: after })),
  );
  const successors = added
    .map(({ unit }) => unit)
    .filter((unit) => sides.survivors.runs(unit) && sides.after.assertionsOf(unit).some(isSound));
  const unknown = new Set<string>();
  const weakenings: Weakening[] = [];

  // Helpers come first, so that a weaker helper is reported once, and not for each of its callers.
  for (const isTest of [false, true]) {
    for (const file of files) {
      for (const old of file.before.units.filter(({ role }) => (role === "test") === isTest)) {
        const now = pairs.get(old);
        const found = now
          ? [...new EditedTest(old, now, sides).weakenings(), ...unwrapped(old, now, sides)]
          : gone(old, file, sides, successors);
        for (const one of found)
          weakenings.push(file.after.hasErrors && one.kind.endsWith("gone") ? { ...one, grade: "doubt" } : one);
        if (!now) continue;
        const [had, has] = [sides.before.unknownTo(old), sides.after.unknownTo(now)];
        const mayBeDelegated = found.some(({ kind }) => kind === "assertions-gone" || kind === "loosened");
        const [dropped, begun] = [lacking(had, has, String), lacking(has, had, String)];
        const swapsChecker = dropped.some(isChecker);
        for (const name of dropped.filter(isChecker)) unknown.add(name);
        for (const name of begun)
          if (
            mayBeDelegated ||
            name === now.wrapper ||
            /skip/i.test(name) ||
            (isChecker(name) && (swapsChecker || now.assertions.length < old.assertions.length))
          )
            unknown.add(name);
      }
    }
  }
  for (const file of files)
    weakenings.push(...focuses(file), ...newFixtures(file, kept), ...findStandIns(file, pairs, sides.after));
  const hollow = added.flatMap(({ unit, file }) => hollownessOf(unit, file, sides.after) ?? []);
  for (const { kind, unit } of hollow)
    if (kind === "no-assertion" || kind === "cannot-fail")
      for (const name of sides.after.unknownTo(unit)) unknown.add(name);
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const one of weakenings) {
    one.before &&= asWritten(one.before, byPath.get(one.unit.path)?.before);
    one.after &&= asWritten(one.after, byPath.get(one.path)?.after);
  }
  for (const one of hollow) one.place = asWritten(one.place, byPath.get(one.unit.path)?.after);
  // One skip of a suite is one finding.
  const keyOf = ({ path, line, kind, unit, detail }: Weakening): string =>
    `${path} ${line} ${kind} ${/skip|not-run/.test(kind) ? (detail ?? "") : unit.line}`;
  return {
    pairs,
    weakenings: [...new Map(weakenings.toReversed().map((one) => [keyOf(one), one])).values()].reverse(),
    hollow,
    unknown,
  };
}

function linesOf(file: TestFile): string[] {
  return remember(LINES, file, () => file.text.trimEnd().split(/\r?\n/));
}

/** The whole lines that some code stands on, with their indentation. */
function asWritten(code: Excerpt, file?: TestFile): Excerpt {
  const { line, text } = excerptOf(code);
  const lines = file && linesOf(file).slice(line - 1, line - 1 + text.split("\n").length);
  return excerptOf({ line, text: lines?.join("\n") ?? text });
}

function gone(
  old: Unit,
  { path, after }: TestVersions,
  { before, survivors }: Sides,
  successors: readonly Unit[],
): Weakening[] {
  if (old.role === "helper" || isSkipped(old)) return [];
  const assertions = before.assertionsOf(old);
  const sound = assertions.filter(isSound);
  if (sound.length === 0 && (old.role !== "test" || assertions.length > 0 || old.calls.length === 0)) return [];
  const lastLine = linesOf(after).length;
  const place = { path, line: Math.min(old.line, lastLine), unit: old, before: excerptOf(old) };
  const twin = survivors.twinOf(old);
  if (twin && survivors.runs(twin)) return [];
  const isCalled =
    twin?.role === "helper" && twin.name !== "" && wordsIn(after.text).filter((word) => word === twin.name).length > 1;
  if (isCalled || (old.role === "fixture" && twin?.role !== "helper")) return [];
  if (twin)
    return [
      {
        ...place,
        kind: "not-run",
        grade: "certain",
        detail:
          twin.role === "test"
            ? `the runner does not collect ${twin.path}`
            : `it is no longer declared as a ${old.role}`,
      },
    ];
  if (sound.length > 0 && sound.every(({ text, call }) => survivors.isCommentedOut(call?.text ?? text, path)))
    return [{ ...place, kind: "commented-out", grade: "certain" }];

  const literals = new Set(literalsIn(old.body));
  const isRow = ({ text }: { text: string }): boolean =>
    literalsIn(text).some((one) => one.length > 1 && literals.has(one));
  const near = successors.slice(0, 200);
  if (sound.length > 0 && sound.every((one) => survivors.hasMoved(one))) return [];
  if (
    survivors.carry(old.body, path) ||
    near.some((one) => one.path === path && one.rows.length > 1 && one.rows.some(isRow))
  )
    return [];
  // New tests of the same code may be this one, rewritten.
  const words = new Set(wordsIn(old.body));
  const isRewritten =
    near.some((one) => one.calls.some(({ name }) => words.has(name)) && share(wordsIn(one.body), words) > 0.3) ||
    share(words, survivors.writtenIn(path)) > 0.5;
  const lost = sound.filter(({ isIncidental }) => !isIncidental).map(({ text, subject }) => `${text} ${subject}`);
  return [{ ...place, kind: "test-gone", grade: isRewritten || sound.length === 0 ? "doubt" : "loss", lost }];
}

/**
 * A test that is now declared through the project's own wrapper runs only if the wrapper always passes it on to the
 * runner.
 */
function unwrapped(old: Unit, now: Unit, { after }: Sides): Weakening[] {
  const wrapper =
    now.wrapper !== undefined && now.wrapper !== old.wrapper ? after.find(now.wrapper, now.path) : undefined;
  if (!wrapper) return [];
  const isHandedOn =
    wordsIn(wrapper.body).includes(wrapper.parameters.at(-1) ?? "") &&
    /\b(?:it|test|\w+Test)(?:\.(?:serial|concurrent))?\(/.test(wrapper.body);
  if (isHandedOn && !/\b(?:catch|if|skip\w*)\b|&&| \? /.test(wrapper.body)) return [];
  return [
    {
      kind: "not-run",
      grade: "certain",
      path: now.path,
      line: now.line,
      unit: old,
      detail: `${wrapper.name}() does not always run it`,
    },
  ];
}

function focuses({ path, before, after }: TestVersions): Weakening[] {
  const added =
    after.focuses.length > before.focuses.length
      ? lacking(after.focuses, before.focuses, ({ text }) => squeezed(text))
      : [];
  return added.map(({ line, text }) => ({
    kind: "focus",
    grade: "certain",
    path,
    line,
    unit: before.units[0] as Unit,
    detail: text,
  }));
}

/** A new hook or fixture can skip the tests that were there. */
function newFixtures({ path, before, after }: TestVersions, kept: ReadonlySet<Unit>): Weakening[] {
  const covered = new Set(
    after.units.filter((unit) => unit.role === "test" && kept.has(unit)).flatMap(({ suites }) => ["", ...suites]),
  );
  return after.units.flatMap((unit): Weakening[] => {
    const [skip] = unit.skips;
    if (unit.role !== "fixture" || kept.has(unit) || !skip || before.text.includes(skip.text)) return [];
    const reachesOld = covered.has(unit.suites.at(-1) ?? "") || path.endsWith("conftest.py");
    return reachesOld
      ? [
          {
            kind: "skip",
            grade: skip.isConditional ? "loss" : "certain",
            path,
            line: skip.line,
            unit,
            detail: skip.text,
          },
        ]
      : [];
  });
}
