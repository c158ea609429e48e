import { shortened } from "../../model/text.ts";
import { COMPUTED, type Setting } from "./setting.ts";
import { type Direction, purposeOf } from "./table.ts";

/** One key's values on both sides, with what else the change tells about them. */
export interface Sides {
  before: Setting[];
  after: Setting[];
  /** What is removed may come from elsewhere: a preset, or `strict`. */
  inherited: boolean;
  /** The change deletes files at this path. */
  isDeleted(stem: string): boolean;
}

/** The setting to point at, and what happened to it. */
type Loss = [Setting, string] | undefined;

const LEVELS = new Map(
  [
    "false off 0 allow disable none",
    "warn warning warnings 1 annotations basic",
    "standard",
    "true on error 2 deny forbid enable strict yes",
  ].flatMap((words, rank) => words.split(" ").map((word) => [word, rank] as const)),
);
const [UNSET, FULL] = [0.5, 3];
/** Nobody checks these, so leaving them out loses nothing. */
const NOT_SOURCE =
  /(^|\/)(\.[\w-]+|node_modules|dist|build|out|target|coverage|vendor|venv|te?mp|__pycache__|_*(fixtures?|snapshots|mocks)_*|testdata|docs?|examples?|benchmarks?)(\/|$)|generated|\.(min\.js|d\.ts|snap)$|_pb2|\.pb\.go/i;
/** Linters that golangci-lint dropped, or merged into others. */
const RETIRED =
  /^(deadcode|gas|golint|gosimple|ifshort|interfacer|maligned|megacheck|scopelint|structcheck|stylecheck|varcheck|exportloopref|typecheck)$/;
const WHOLE_FOLDER = /^(|src|lib|app|tests?|spec|__tests__|packages|e2e)$/;

const quoted = ({ value }: Setting): string => `"${shortened(value, 60)}"`;
const isComputed = ({ value }: Setting): boolean => value.startsWith(COMPUTED);
const without = (all: Setting[], others: Setting[]): Setting[] => {
  const known = new Set(others.map(({ value }) => value));
  return all.filter(({ value }) => !known.has(value));
};

/** A pattern less its anchors and outer wildcards, so that two spellings compare equal. */
function stemOf({ value }: Setting): string {
  return value
    .replace(/<rootDir>|[\\^$!]/g, "")
    .replace(/^(\.?\/|\*\*\/|\.\*\/?)+/, "")
    .replace(/(^|\/)(\*{1,2}|\.\*|\.\.\.|\.)?\/?\*?$/, "");
}
const folderOf = (setting: Setting): string => stemOf(setting).replace(/(^|\/)[^/]*[*{(].*/, "");
const lastPartOf = ({ value }: Setting): string => value.slice(value.lastIndexOf("/") + 1);
const isWithin = (path: string, folder: string): boolean => folder === "" || `${path}/`.startsWith(`${folder}/`);

/** Nobody measures how much of the tests the tests cover. */
function isTestCoverage({ tool, key, value }: Setting): boolean {
  return (purposeOf(tool) === "coverage" || key.includes("coverage")) && /(\b|_)(tests?|specs?)(\b|_)/.test(value);
}

function levelOf({ value }: Setting): number {
  return LEVELS.get(value.toLowerCase()) ?? NaN;
}

function scale(rankOf: (setting: Setting) => number, unset: number): (sides: Sides) => Loss {
  return ({ before, after, inherited }) => {
    const ranked = (all: Setting[]): Setting[] =>
      all.filter((one) => !Number.isNaN(rankOf(one))).sort((a, b) => rankOf(a) - rankOf(b));
    const [was, is] = [ranked(before), ranked(after)];
    const [gained] = without(is, was);
    const old = without(was, is).at(-1) ?? was[0];
    if (gained && rankOf(gained) < (old ? rankOf(old) : unset))
      return [gained, old ? `goes from ${quoted(old)} to ${quoted(gained)}` : `is set to ${quoted(gained)}`];
    // Where a value cannot be ranked, it is still there.
    return old && after.length === 0 && !inherited && rankOf(old) > unset
      ? [old, `was ${quoted(old)}, and is removed`]
      : undefined;
  };
}

function skips({ before, after, ...sides }: Sides): Loss {
  if (without(before, after).some((old) => isComputed(old) || sides.isDeleted(folderOf(old)))) return undefined;
  const known = before.map(stemOf);
  const gained = without(after, before).find(
    (one) =>
      !isComputed(one) &&
      !one.value.startsWith("!") &&
      !NOT_SOURCE.test(stemOf(one)) &&
      !isTestCoverage(one) &&
      !known.some((stem) => isWithin(stemOf(one), stem)),
  );
  return gained && [gained, `leaves out ${quoted(gained)}`];
}

function covers(sides: Sides): Loss {
  const negated = (all: Setting[]): Setting[] =>
    all.filter(({ value }) => value.startsWith("!")).map((one) => ({ ...one, value: one.value.slice(1) }));
  const skipped = skips({ ...sides, before: negated(sides.before), after: negated(sides.after) });
  const [before = [], after = []] = [sides.before, sides.after].map((all) =>
    all.filter(({ value }) => !value.startsWith("!")),
  );
  const [first] = after;
  // With no list, a tool takes everything.
  if (skipped || !first || [...before, ...after].some(isComputed)) return skipped;
  if (before.length === 0)
    return after.some((one) => WHOLE_FOLDER.test(folderOf(one)))
      ? undefined
      : [first, `is narrowed to ${quoted(first)}`];
  const gained = without(after, before);
  const isWider = (one: Setting, old: Setting): boolean =>
    isWithin(folderOf(old), folderOf(one)) &&
    (gained.includes(one) || stemOf(one) === folderOf(one)) &&
    !/[a-z]\w*\.(test|spec)\b/i.test(one.value);
  const lost = without(before, after).find(
    (old) =>
      !after.some((one) => isWider(one, old)) && !sides.isDeleted(folderOf(old)) && !NOT_SOURCE.test(stemOf(old)),
  );
  return lost && [gained[0] ?? first, `no longer covers ${quoted(lost)}`];
}

/** `E501` is one of the codes that `E` stands for. */
function hasCode(all: Setting[], { value }: Setting): boolean {
  return all.some(
    (one) =>
      /^all$/i.test(one.value) ||
      (/^[A-Z]+\d*$/.test(one.value) && value.startsWith(one.value) && /^\d/.test(value.slice(one.value.length))),
  );
}

export const WEAKER: Record<Direction, (sides: Sides) => Loss> = {
  floor: scale(({ value }) => parseFloat(value), 0),
  ceiling: (sides) =>
    scale(
      ({ value }) => (value === "-1" ? -Infinity : -parseFloat(value)),
      sides.before[0]?.tool === "eslint" || sides.after[0]?.tool === "eslint" ? -Infinity : 0,
    )(sides),
  strict: scale(levelOf, UNSET),
  enabled: scale((setting) => (levelOf(setting) > 0 ? FULL : levelOf(setting)), FULL),
  lax: scale((setting) => (levelOf(setting) > 0 ? 0 : FULL + levelOf(setting)), FULL),
  skips,
  covers,
  mutes({ before, after, ...sides }) {
    // In `a/b.py:E402`, the exclusion may move with its file, once.
    const moved = without(before, after)
      .filter(({ value }) => value.includes(":") && sides.isDeleted(value.replace(/:.*/, "")))
      .map(lastPartOf);
    const hasMoved = (one: Setting): boolean => {
      const at = moved.indexOf(lastPartOf(one));
      return at >= 0 && !one.value.includes("*") && moved.splice(at, 1).length > 0;
    };
    const gained = without(after, before).find(
      (one) => !isComputed(one) && !one.value.startsWith("$") && !hasCode(before, one) && !hasMoved(one),
    );
    return gained && [gained, `leaves out ${quoted(gained)}`];
  },
  checks({ before, after, inherited }) {
    // `extend-select` adds to the default codes.
    const isDefault = ({ value }: Setting): boolean =>
      /^[EFW]$/.test(value) && after.length > 0 && after.every(({ key }) => key.endsWith("extendselect"));
    const lost = without(before, after).filter(
      (old) => !isComputed(old) && !RETIRED.test(old.value) && !hasCode(after, old) && !isDefault(old),
    );
    const [first] = lost;
    return first && !inherited && lost.length > without(after, before).length
      ? [first, `loses ${quoted(first)}`]
      : undefined;
  },
  filter({ before, after }) {
    const gained = without(after, before).find((one) => !isComputed(one) && !one.value.includes("$"));
    return gained && [gained, `runs only what matches ${quoted(gained)}`];
  },
};
