import { posix } from "node:path";
import { folderOf } from "../../model/files.ts";
import { shortened } from "../../model/text.ts";
import { COMPUTED, type Setting } from "./setting.ts";
import { type Direction, purposeOf } from "./table.ts";

/** One key's values on both sides, with what else the change tells about them. */
export interface Sides {
  before: Setting[];
  after: Setting[];
  /** A removed setting may still be supplied by a preset, or by `strict`. */
  inherited: boolean;
  /** The checks and the roots that the change adds to the tool. They may come with exceptions of their own. */
  widened: Setting[];
  /** The change deletes files at this path. */
  isDeleted(stem: string): boolean;
}

export interface Loss {
  /** The setting to point at. `what` says what happened to it, and `old` is the setting that it replaces. */
  setting: Setting;
  what: string;
  old?: Setting;
  /** Further losses under the same key, each of which may be excused by itself. */
  more?: Loss[];
}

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
  /(^|\/)(\.[\w-]+|node_modules|dist|build|out|target|coverage|vendor|third[_-]party|venv|te?mp|__pycache__|_*(fixtures?|snapshots|mocks)_*|testdata|docs?|examples?|benchmarks?)(\/|$)|generated|\.(min\.js|d\.ts|snap|(setup|config)\.[cm]?[jt]s)$|\.egg-info|_pb2|\.pb\.go|^builtin$/i;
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

/** A pattern without its anchors and outer wildcards, so that two spellings compare equal. */
export function stemOf({ value }: Setting): string {
  return value
    .replace(/<rootDir>|[\\^$!]/g, "")
    .replace(/^(\.{0,2}\/|\*\*\/|\.\*\/?)+/, "")
    .replace(/(^|\/)(\*{1,2}|\.\*|\.\.\.|\.)?\/?\*?$/, "");
}
const fixedFolderOf = (setting: Setting): string => stemOf(setting).replace(/(^|\/)[^/]*[*{(].*/, "");
/** The folder above a pattern's own, with its slash, or "" for the root. */
export const parentOf = (setting: Setting): string => folderOf(stemOf(setting));
const lastPartOf = ({ value }: Setting): string => value.slice(value.lastIndexOf("/") + 1);

function foldersAround(path: string): string[] {
  const parts = path.split("/", 30);
  return ["", ...parts.map((_, at) => parts.slice(0, at + 1).join("/"))];
}

/** Makes a test of whether a pattern is one of these under another root: `e2e/**` and `web/e2e/**`. */
function movesFrom(others: Setting[]): (setting: Setting) => boolean {
  const tailsOf = (stem: string): string[] => stem.split("/", 30).map((_, at, parts) => parts.slice(at).join("/"));
  const stems = new Set(others.map(stemOf).filter(Boolean));
  const tails = new Set([...stems].flatMap(tailsOf));
  return (setting) =>
    (stemOf(setting).includes("/") && tails.has(stemOf(setting))) ||
    tailsOf(stemOf(setting)).some((tail) => stems.has(tail));
}

/** Excluding test files from coverage loses nothing, since nobody measures the coverage of the tests themselves. */
function isTestCoverage({ tool, key, value }: Setting): boolean {
  return (purposeOf(tool) === "coverage" || key.includes("coverage")) && /(\b|_)(tests?|specs?)(\b|_)/.test(value);
}

function levelOf({ value }: Setting): number {
  return LEVELS.get(value.toLowerCase()) ?? NaN;
}

function scale(rankOf: (setting: Setting) => number, unset: number): (sides: Sides) => Loss | undefined {
  return ({ before, after, inherited }) => {
    const ranked = (all: Setting[]): Setting[] =>
      all.filter((one) => !Number.isNaN(rankOf(one))).sort((a, b) => rankOf(a) - rankOf(b));
    const [was, is] = [ranked(before), ranked(after)];
    const [gained] = without(is, was);
    const old = without(was, is).at(-1) ?? was[0];
    // A check that is new, on its own or through a preset, may be turned off in some places.
    if (!old && (is.some((one) => rankOf(one) > unset) || (inherited && unset === UNSET))) return undefined;
    if (gained && rankOf(gained) < (old ? rankOf(old) : unset))
      return {
        setting: gained,
        old,
        what: old ? `goes from ${quoted(old)} to ${quoted(gained)}` : `is set to ${quoted(gained)}`,
      };
    // A value that cannot be ranked does not count as removed.
    return old && after.length === 0 && !inherited && rankOf(old) > unset
      ? { setting: old, what: `was ${quoted(old)}, and is removed` }
      : undefined;
  };
}

function skips({ before, after, ...sides }: Sides): Loss | undefined {
  if (without(before, after).some((old) => isComputed(old) || sides.isDeleted(fixedFolderOf(old)))) return undefined;
  // What was left out already, and what lies under a root that is new, was not checked before.
  const known = new Set([...before.map(stemOf), ...sides.widened.map(fixedFolderOf).filter(Boolean)]);
  const hasMoved = movesFrom(without(before, after));
  // Build output has no files in git, so it has moved if the files beside it have.
  const movedOutput = new Set(
    without(before, after)
      .filter((old) => sides.isDeleted(parentOf(old)))
      .map((old) => posix.basename(stemOf(old))),
  );
  const gained = without(after, before).filter(
    (one) =>
      !isComputed(one) &&
      !one.value.startsWith("!") &&
      !NOT_SOURCE.test(stemOf(one)) &&
      !isTestCoverage(one) &&
      !hasMoved(one) &&
      !movedOutput.has(posix.basename(stemOf(one))) &&
      !foldersAround(stemOf(one)).some((folder) => known.has(folder)),
  );
  const [first, ...more] = gained.map((setting) => ({ setting, what: `leaves out ${quoted(setting)}` }));
  return first && { ...first, more };
}

function covers(sides: Sides): Loss | undefined {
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
    return after.some((one) => WHOLE_FOLDER.test(fixedFolderOf(one)))
      ? undefined
      : { setting: first, what: `is narrowed to ${quoted(first)}` };
  const gained = without(after, before);
  const wide = [...gained, ...after.filter((one) => stemOf(one) === fixedFolderOf(one))];
  const roots = new Set(wide.filter(({ value }) => !/[a-z]\w*\.(test|spec)\b/i.test(value)).map(fixedFolderOf));
  const hasMoved = movesFrom(gained);
  const lost = without(before, after).find(
    (old) =>
      !foldersAround(fixedFolderOf(old)).some((folder) => roots.has(folder)) &&
      !hasMoved(old) &&
      !sides.isDeleted(fixedFolderOf(old)) &&
      !NOT_SOURCE.test(stemOf(old)),
  );
  return lost && { setting: gained[0] ?? first, old: lost, what: `no longer covers ${quoted(lost)}` };
}

/** Returns a test of whether these prefixes include a rule's code, as `E` and `E5` include `E501`. */
function codesOf(all: Setting[]): (setting: Setting) => boolean {
  const codes = new Set(all.map(({ value }) => value.replace(/^all$/i, "ALL")));
  return ({ value }) => {
    const [, letters = "", digits = ""] = /^([A-Z]+)(\d{1,6})$/.exec(value) ?? [];
    return (
      codes.has("ALL") ||
      codes.has(value) ||
      Array.from(digits, (_, at) => letters + digits.slice(0, at)).some((code) => codes.has(code))
    );
  };
}

export const WEAKER: Record<Direction, (sides: Sides) => Loss | undefined> = {
  floor: scale(({ value }) => (value === "max" ? Infinity : parseFloat(value)), 0),
  ceiling: (sides) =>
    scale(
      ({ value }) => (value === "-1" ? -Infinity : -parseFloat(value)),
      /^(eslint|limit)$/.test((sides.before[0] ?? sides.after[0])?.tool ?? "") ? -Infinity : 0,
    )(sides),
  strict: scale(levelOf, UNSET),
  enabled: scale((setting) => (levelOf(setting) > 0 ? FULL : levelOf(setting)), FULL),
  lax: scale((setting) => (levelOf(setting) > 0 ? 0 : FULL + levelOf(setting)), FULL),
  skips,
  covers,
  mutes({ before, after, ...sides }) {
    // An exclusion such as `a/b.py:E402` may move with its file, but to one new file only.
    const moved = without(before, after)
      .filter(({ value }) => value.includes(":") && sides.isDeleted(value.replace(/:.*/, "")))
      .map(lastPartOf);
    const hasMoved = (one: Setting): boolean => {
      const at = moved.indexOf(lastPartOf(one));
      return at >= 0 && !one.value.includes("*") && moved.splice(at, 1).length > 0;
    };
    const isKnown = codesOf([...before, ...sides.widened]);
    const gained = without(after, before).find(
      (one) => !isComputed(one) && !(one.value.startsWith("$") && !one.isDoubt) && !isKnown(one) && !hasMoved(one),
    );
    return gained && { setting: gained, what: `leaves out ${quoted(gained)}` };
  },
  checks({ before, after, inherited }) {
    // `extend-select` adds to the default codes.
    const isDefault = ({ value }: Setting): boolean =>
      /^[EFW]$/.test(value) && after.length > 0 && after.every(({ key }) => key.endsWith("extendselect"));
    const isKept = codesOf(after);
    const lost = without(before, after).filter(
      (old) => !isComputed(old) && !RETIRED.test(old.value) && !isKept(old) && !isDefault(old),
    );
    const [first] = lost;
    return first && !inherited && lost.length > without(after, before).length
      ? { setting: first, what: `loses ${quoted(first)}` }
      : undefined;
  },
  filter({ before, after }) {
    const gained = without(after, before).find((one) => !isComputed(one) && !one.value.includes("$"));
    // Adding a filter to the existing ones runs more tests, not fewer.
    if (before.length > 0 && without(before, after).length === 0) return undefined;
    return gained && { setting: gained, old: before[0], what: `runs only what matches ${quoted(gained)}` };
  },
};
