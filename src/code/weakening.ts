// Compares the tests of a whole change with those of its base, so that a test may move between files.
import { posix } from "node:path";
import { groupBy, remember } from "../model/collections.ts";
import { type Flaw, PLAIN } from "./assertions.ts";
import type { Outline, Range } from "./outline.ts";
import { type Check, type TestFile, type Unit, plain, skipsOn } from "./test-file.ts";
import { WORDS } from "./words.ts";
import { wrappedTests, wrappersIn } from "./wrappers.ts";

export interface TestVersions {
  path: string;
  before: TestFile;
  after: TestFile;
}

export interface Weakening {
  path: string;
  line?: number;
  kind: "test-gone" | "assertions-gone" | "rows-gone" | "skip" | "focus" | Flaw;
  /** The test's name, or "" for what is in no test. */
  test: string;
  /** How it is skipped or focused. */
  by?: string;
  /** Of a loss: the names and values in what was lost, by which the code under test is known. */
  mentions?: ReadonlySet<string>;
}

interface Placed {
  unit: Unit;
  code: Outline;
  file: TestVersions;
}

/** How many pairs of tests are compared for likeness. Past that, a test that was both renamed and edited is gone. */
const MOST_COMPARISONS = 250_000;

export function findWeakenings(files: readonly TestVersions[]): Weakening[] {
  const placed = (side: "before" | "after"): Placed[] =>
    files.flatMap((file) => file[side].units.map((unit) => ({ unit, code: file[side].code, file })));
  const [olds, news] = [placed("before"), placed("after")];
  const wrappers = wrappersIn(files.map(({ after }) => after));
  const wrapped = files.flatMap((file) =>
    wrappedTests(file.after, wrappers).map((unit) => ({ unit, code: file.after.code, file })),
  );
  const pairs = pairUp(olds, news.concat(wrapped));
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const survivors = new Survivors(files, news);
  const found: Weakening[] = [];

  const untouched = new Set<Placed>();
  // The base's wrapped tests are not read as tests, so one with no origin need not be new.
  for (const now of news.concat(wrapped.filter((one) => origins.has(one)))) {
    const old = origins.get(now);
    if (old && isUntouched(old, now)) untouched.add(old);
    else if (old ?? now.file.before.code.tokens.length > 0) found.push(...gained(now, old));
  }
  for (const old of olds) if (!untouched.has(old)) found.push(...lost(old, pairs.get(old), survivors));
  for (const { path, before, after } of files) {
    const added = after.focuses.slice(before.focuses.length);
    for (const { line, text } of added) found.push({ path, line, kind: "focus", test: "", by: text });
  }
  // One skip of a suite is one finding.
  return [...new Map(found.map((one) => [`${one.path} ${one.line} ${one.by ?? one.kind + one.test}`, one])).values()];
}

/** The same tokens in the same layout, with the same of them as assertions, and no skip on it or around it. */
function isUntouched({ unit: old, code: before }: Placed, { unit: now, code: after }: Placed): boolean {
  const shift = now.from - old.from;
  if (old.role !== "test" || now.to - old.to !== shift || skipsOn(now).length > 0) return false;
  const lines = after.line(now.from) - before.line(old.from);
  for (let at = old.from; at <= old.to; at++) {
    const was = before.tokens[at];
    const is = after.tokens[at + shift];
    if (!was || was.text !== is?.text || was.column !== is.column || was.line + lines !== is.line) return false;
  }
  return (
    old.checks.length === now.checks.length && old.checks.every(({ from }, at) => now.checks[at]?.from === from + shift)
  );
}

function textOf(code: Outline, range: Range): string {
  return valuesOf(code, range).join(" ");
}

/** Its words and literals, which formatting leaves alone. */
function valuesOf(code: Outline, { from, to }: Range): string[] {
  const values: string[] = [];
  for (const { kind, text } of code.tokens.slice(from, to + 1))
    if (kind !== "sign") values.push(kind === "string" ? plain(text) : text);
  return values;
}

function bodyOf({ unit }: Placed): Range {
  return { from: unit.body, to: unit.to };
}

/** Finds each unit of the base again: by the surest sign first. */
function pairUp(olds: readonly Placed[], news: readonly Placed[]): Map<Placed, Placed> {
  const pairs = new Map<Placed, Placed>();
  const free = new Set(news);
  const bodies = new Map<Placed, string>();
  const body = (one: Placed): string =>
    one.unit.role === "test" ? remember(bodies, one, () => textOf(one.code, bodyOf(one))) : "";
  const pair = (old: Placed, now: Placed | undefined): void => {
    if (!now || !staysCollected(old, now)) return;
    pairs.set(old, now);
    free.delete(now);
  };
  const by = (keyOf: (one: Placed) => string, isUnique = false): void => {
    if (pairs.size === olds.length) return;
    const key = (one: Placed): string => `${one.unit.role} ${keyOf(one)}`;
    const groups = groupBy([...free].reverse(), key);
    for (const [own, group] of groupBy(
      olds.filter((one) => !pairs.has(one)),
      key,
    )) {
      const others = groups.get(own) ?? [];
      if (!isUnique || (group.length === 1 && others.length === 1)) for (const old of group) pair(old, others.pop());
    }
  };
  const inPlace = ({ file, unit }: Placed): string => `${file.path}\0${unit.outer?.name ?? ""}\0${unit.name}`;
  by(inPlace, true);
  by((one) => `${inPlace(one)}\0${body(one)}`);
  by((one) => `${one.unit.name}\0${body(one)}`);
  by((one) => (one.unit.role === "test" ? body(one) : inPlace(one)));
  by(({ file, unit }) => `${file.path}\0${unit.name}`);
  by(({ unit }) => unit.name);

  const candidates = [...free].filter(({ unit }) => unit.role === "test" && unit.checks.length > 0);
  const orphans = olds.filter((old) => old.unit.role === "test" && !pairs.has(old));
  if (orphans.length === 0 || orphans.length * candidates.length > MOST_COMPARISONS) return pairs;
  const words = new Map(candidates.map((one) => [one, new Set(valuesOf(one.code, bodyOf(one)))]));
  const titles = new Map(candidates.map((one) => [one, titleOf(one)]));
  const likely: { old: Placed; now: Placed; score: number }[] = [];
  for (const old of orphans) {
    const [own, title] = [new Set(valuesOf(old.code, bodyOf(old))), titleOf(old)];
    for (const [now, theirs] of words) {
      const score = Math.min(share(own, theirs), share(theirs, own) + 0.2);
      // A rewritten test may lengthen its name, just as it may keep it.
      const keepsName =
        now.file === old.file && title.length > 2 && title.every((word, at) => titles.get(now)?.[at] === word);
      if (score > 0.5 || keepsName) likely.push({ old, now, score });
    }
  }
  // The closest first, so that no test takes the successor of another.
  for (const { old, now } of likely.sort((a, b) => b.score - a.score))
    if (!pairs.has(old) && free.has(now)) pair(old, now);
  return pairs;
}

/** The words of a test's name, in any case style. */
function titleOf({ unit }: Placed): string[] {
  return unit.name.replace(/^test/i, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
}

/** Whether the runner still finds a test in its new file. mocha takes any name in its own folder. */
function staysCollected({ file: { path: from }, code }: Placed, { file: { path: to } }: Placed): boolean {
  const { collected } = WORDS[code.language];
  if (!collected?.test(from) || collected.test(to)) return true;
  return code.language === "javascript" && posix.dirname(from) !== posix.dirname(to) && /(?:^|\/)test\/[^/]+$/.test(to);
}

function share(part: ReadonlySet<string>, whole: ReadonlySet<string>): number {
  let held = 0;
  for (const one of part) if (whole.has(one)) held++;
  return part.size === 0 ? 1 : held / part.size;
}

function* gained({ unit, code, file: { path } }: Placed, old?: Placed): Generator<Weakening> {
  if (unit.role === "test") {
    const [had, has] = [old ? skipsOn(old.unit) : [], skipsOn(unit)];
    // A new test may depend on its platform, or be a note of what to test.
    const isFree = !old && unit.checks.length === 0;
    const isNews = had.length === 0 || (had.every((one) => one.isConditional) && has.some((one) => !one.isConditional));
    const skip = has.find(({ isConditional }) => !isConditional) ?? (old && has[0]);
    if (skip && isNews && !isFree && (old ?? unit.skips.includes(skip)))
      yield { path, line: skip.line, kind: "skip", test: unit.name, by: skip.text };
  }
  const flawed = unit.checks.filter(({ flaw }) => flaw && (old ?? flaw === "constant"));
  const { flaw, from } = flawed[old?.unit.checks.filter((one) => one.flaw).length ?? 0] ?? {};
  // To compare a value with itself is a fair test of equality, unless it takes another assertion's place.
  const isAdded = flaw !== "constant" && old && sound(unit).length >= sound(old.unit).length;
  if (flaw && from !== undefined && !isAdded) yield { path, line: code.line(from), kind: flaw, test: unit.name };
}

function sound({ checks }: Unit): Check[] {
  return checks.filter(({ flaw }) => !flaw);
}

function* lost(old: Placed, now: Placed | undefined, survivors: Survivors): Generator<Weakening> {
  const { unit, code, file } = old;
  const mentions = (ranges: readonly Range[]): Set<string> => new Set(ranges.flatMap((range) => valuesOf(code, range)));
  if (skipsOn(unit).some(({ isConditional }) => !isConditional)) return;
  if (!now) {
    const isEmpty =
      unit.role === "test" ? unit.to - unit.body < 8 && unit.checks.length === 0 : sound(unit).length === 0;
    if (isEmpty || unit.role === "helper" || survivors.hasTwin(old) || survivors.carry(old, bodyOf(old))) return;
    const line = Math.min(code.line(unit.body - 1), file.after.code.tokens.at(-1)?.line ?? 1);
    yield { path: file.path, line, kind: "test-gone", test: unit.name, mentions: mentions([bodyOf(old)]) };
    return;
  }
  const place = { path: now.file.path, test: now.unit.name };
  const missing = (before: readonly Range[], after: readonly Range[]): Range[] => {
    const kept = groupBy(after, (range) => textOf(now.code, range));
    return before.filter((range) => !kept.get(textOf(code, range))?.pop());
  };
  const report = (kind: Weakening["kind"], gone: readonly Range[]): Weakening => {
    const line = now.code.line(now.unit.body - 1) + code.line(gone[0]?.from ?? 0) - code.line(unit.body - 1);
    return { ...place, kind, line: Math.max(1, Math.min(line, now.code.line(now.unit.to))), mentions: mentions(gone) };
  };

  const flaws = (one: Unit): number => one.checks.length - sound(one).length;
  const deficit = sound(unit).length - sound(now.unit).length - Math.max(0, flaws(now.unit) - flaws(unit));
  // What is in no test may be in one of a kind that is unknown here, so there only the file's total counts.
  const total = ({ units }: TestFile): number => units.flatMap(sound).length;
  if (
    deficit > 0 &&
    (unit.role === "test" || total(now.file.after) < total(file.before)) &&
    survivors.delegated(old, now) < deficit
  ) {
    const gone = missing(sound(unit), now.unit.checks);
    const uncarried = gone.filter((range) => !survivors.moved(old, range) && !survivors.carry(old, range, now));
    if (uncarried.length > gone.length - deficit) yield report("assertions-gone", uncarried);
  }
  if (unit.rows && now.unit.rows && now.unit.rows.length < unit.rows.length) {
    const gone = missing(unit.rows, now.unit.rows).filter((range) => !survivors.carry(old, range, now));
    if (gone.length > 0) yield report("rows-gone", gone);
  }
}

/** What the change wrote into its tests, in which a lost test or assertion may live on: in a table, a loop or a helper. */
class Survivors {
  readonly #written = new Map<TestVersions, Set<string>>();
  readonly #assertions = new Map<TestFile, Map<string, Check[]>>();
  readonly #tests = new Map<TestVersions, Set<string>>();
  readonly #helpers: Map<string, Placed[]>;
  #everywhere?: Set<string>;

  constructor(
    readonly files: readonly TestVersions[],
    news: readonly Placed[],
  ) {
    this.#helpers = groupBy(
      news.filter(({ unit }) => unit.role === "helper"),
      ({ unit }) => unit.name,
    );
  }

  /** The file has this assertion as often as before, in another test. */
  moved({ code, file }: Placed, range: Range): boolean {
    const text = textOf(code, range);
    const count = (side: TestFile): number =>
      remember(this.#assertions, side, () =>
        groupBy(side.units.flatMap(sound), (check) => textOf(side.code, check)),
      ).get(text)?.length ?? 0;
    return count(file.after) >= count(file.before);
  }

  /** It was a duplicate of a test that stays. */
  hasTwin(old: Placed): boolean {
    const { code, units } = old.file.after;
    const texts = remember(
      this.#tests,
      old.file,
      () =>
        new Set(units.filter(({ role }) => role === "test").map(({ body, to }) => textOf(code, { from: body, to }))),
    );
    return texts.has(textOf(old.code, bodyOf(old)));
  }

  carry({ code, file }: Placed, range: Range, now?: Placed): boolean {
    const all = new Set(valuesOf(code, range));
    const literals = new Set(
      code.tokens
        .slice(range.from, range.to + 1)
        .flatMap(({ kind, text }) => (kind === "string" || kind === "number" ? plain(text) : [])),
    );
    const near = this.#writtenIn(now?.file ?? file);
    if (literals.size > 0 ? share(literals, near) >= 0.75 && share(all, near) >= 0.5 : share(all, near) >= 0.7)
      return true;
    this.#everywhere ??= new Set(
      this.files
        .filter(({ path, after }) => WORDS[after.code.language].collected?.test(path) ?? true)
        .flatMap((one) => [...this.#writtenIn(one)]),
    );
    return share(all, this.#everywhere) >= 0.9;
  }

  /** How many assertions the helpers hold that a test has begun to call. One that is out of sight may hold any number. */
  delegated(old: Placed, now: Placed): number {
    const known = new Set(valuesOf(old.code, bodyOf(old)));
    const verbs = new Set(now.unit.checks.map(({ verb }) => verb));
    let held = 0;
    for (const name of valuesOf(now.code, bodyOf(now)).filter((one) => !known.has(one))) {
      const helper = this.#helpers.get(name)?.[0];
      if (helper) held += sound(helper.unit).length - (verbs.has(name) ? 1 : 0);
      else if (
        verbs.has(name) &&
        !PLAIN.test(name) &&
        !/^assert_?(?:not|is|in|null|nil|ne|raises|throws|greater|less)/i.test(name)
      )
        return Infinity;
    }
    return held;
  }

  /** The values on the lines that are new. */
  #writtenIn(file: TestVersions): Set<string> {
    return remember(this.#written, file, () => {
      const lines = ({ code }: TestFile): string[][] =>
        [
          ...groupBy(
            code.tokens.filter(({ kind }) => kind !== "sign"),
            ({ line }) => line,
          ).values(),
        ].map((tokens) => tokens.map(({ text }) => plain(text)));
      const old = groupBy(lines(file.before), (line) => line.join(" "));
      const asserts = file.after.units.some(
        (unit) => unit.role !== "helper" && (unit.role === "test" || sound(unit).length > 0),
      );
      return new Set(
        asserts
          ? lines(file.after)
              .filter((line) => !old.get(line.join(" "))?.pop())
              .flat()
          : [],
      );
    });
  }
}
