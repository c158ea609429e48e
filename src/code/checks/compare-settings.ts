// Compares settings tool by tool, and decides which of the losses are certain.
import { folderOf } from "../../model/files.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { optionsOf } from "./commands.ts";
import { type Loss, WEAKER, parentOf, stemOf } from "./directions.ts";
import { COMPUTED, type Project, type Setting, type SettingSides, type Weakening } from "./setting.ts";
import { DOUBTFUL, type Direction, IMPLIED_BY_STRICT, purposeOf, rowOf } from "./table.ts";

type Rows = Map<string, { direction: Direction; values: Setting[] }>;

const IMPLIED = new RegExp(`^(${IMPLIED_BY_STRICT})$`);
const NAMES_A_TEST = /(^|\/)(test_[\w-]+|[\w-]+([._](test|spec)|Test(?=\.php)))(\.\w+)?(::.*)?$/;
const NAMES_A_FILE = /^[\w./-]+\/[\w-]+\.[a-z]+$/;
/** golangci-lint runs these without being asked, unless its config starts from another set. */
const STANDARD_LINTERS = /^(errcheck|govet|ineffassign|staticcheck|unused)$/;
const dropsStandardLinters = ({ key, value }: Setting): boolean =>
  /^linters\.(disableall true|default (none|fast))$/.test(`${key} ${value}`);
const factOf = ({ tool, key, value }: Setting): string => {
  const row = rowOf(tool, key);
  // A floor may move from one tool's flag to another's config.
  return row?.direction === "floor" ? `floor ${value}` : `${tool} ${row?.id ?? key} ${value}`;
};

/** `created` holds the files that the base did not have. */
export async function compareSettings(
  given: SettingSides[],
  created: Set<string>,
  project: Project,
): Promise<Weakening[]> {
  const all = given.map((sides) => ({ ...sides, before: withOptions(sides.before), after: withOptions(sides.after) }));
  const [left, arrived] = [movedFacts(all, "before", "after"), movedFacts(all, "after", "before")];
  const found: Weakening[] = [];
  for (const sides of all.filter(({ isLeftAlone }) => !isLeftAlone)) {
    const excludedIn = new Set(
      sides.before.filter(({ value }) => NAMES_A_FILE.test(value)).map(({ value }) => folderOf(value)),
    );
    for (const { setting, old, what, direction, at, isWhole, isRemoval, hasRival } of lossesOf(sides, project)) {
      if (isWhole && (isRemoval ? arrived : left).has(factOf(setting))) continue;
      const { tool, key, name, value, path } = setting;
      const leavesOutTest = purposeOf(tool) === "tests" && /skips|mutes/.test(direction) && NAMES_A_TEST.test(value);
      // A tool's first config may choose what to check. But it may not drop a test, or relax for one folder what the
      // root demands.
      const isFirst = !isRemoval && !old && created.has(path);
      const overrides = path.endsWith("ignore") || (sides.folder !== "" && /(^|\.)(strict|ignoreerrors)$/.test(key));
      if (isFirst && !leavesOutTest && !overrides) continue;
      // Excluding a folder that the change creates loses nothing, since it was not checked before.
      const excluded = sides.folder + stemOf(setting);
      if (direction === "skips" && !leavesOutTest && project.isAdded(`${excluded}/`) && !(await project.had(excluded)))
        continue;
      // A file that the base lacks was not checked before either. If the change does not add it and its neighbours are
      // excluded already, it is taken for build output.
      const isUnknown =
        direction === "skips" &&
        !leavesOutTest &&
        (NAMES_A_FILE.test(value) || project.isAdded(excluded)) &&
        !(await project.had(excluded));
      if (isUnknown && !project.isAdded(excluded) && excludedIn.has(folderOf(value))) continue;
      // A change that moves folders may also drop an entry that matched nothing.
      const isStale =
        direction === "covers" &&
        old !== undefined &&
        /^[\w.-]+(\/[\w.-]+)+$/.test(stemOf(old)) &&
        project.isDeleted(sides.folder + parentOf(old)) &&
        !(await project.had(sides.folder + stemOf(old)));
      const isDoubt =
        isUnknown ||
        isStale ||
        hasRival ||
        setting.isDoubt === true ||
        (direction === "filter" && old !== undefined) ||
        DOUBTFUL.test(`${tool} ${key}`) ||
        (!leavesOutTest && (isFirst || created.has(at?.path ?? "")));
      const was = isRemoval ? setting : old;
      found.push({
        ...{ path: (at ?? setting).path, line: at?.line() ?? 1, isDoubt },
        message:
          tool === "limit"
            ? `The check is easier to pass: ${name} ${what}.`
            : `For ${tool.replace(/(?<=^(go|cargo|dotnet|swift|node))test$/, " test")}, ${key.includes("retries.") ? "retries" : name} ${what}.`,
        was: was && { path: was.path, line: was.line() },
      });
    }
  }
  return found;
}

/** The settings that a folder has on one side only, and that may therefore have moved. */
function movedFacts(folders: SettingSides[], side: "before" | "after", other: "before" | "after"): Set<string> {
  return new Set(
    folders.flatMap((folder) => {
      const stays = new Set(folder[other].map(factOf));
      return folder[side].map(factOf).filter((fact) => !stays.has(fact));
    }),
  );
}

interface PlacedLoss extends Loss {
  direction: Direction;
  isRemoval: boolean;
  /** The key is on one side only. */
  isWhole: boolean;
  /** The change brings in another tool of the same kind, which may take over. */
  hasRival: boolean;
  /** The setting of the new version to point at. */
  at?: Setting;
}

function* lossesOf({ folder, before, after }: SettingSides, project: Project): Generator<PlacedLoss> {
  const [oldTools, tools] = [
    groupBy(before, ({ tool }) => tool),
    groupBy(withoutNewBlocks(before, after), ({ tool }) => tool),
  ];
  const isDeleted = (stem: string): boolean => stem !== "" && project.isDeleted(folder + stem);
  const newPurposes = new Set([...tools.keys()].filter((tool) => !oldTools.has(tool)).map(purposeOf));

  for (const tool of unique([...oldTools.keys(), ...tools.keys()])) {
    const [was = [], is = []] = [oldTools.get(tool), tools.get(tool)];
    const purpose = purposeOf(tool);
    // Replacing a tool with another of its kind is not a loss.
    if (is.length === 0 && purpose && newPurposes.has(purpose)) continue;
    const known = new Set(was.map(factOf));
    const gained = is.filter((one) => !known.has(factOf(one)));
    const hasNewBase = gained.some(
      ({ key, value }) =>
        /(^|\.)(extends|^includes|preset|inheritfrom|workspace|references\.path)$/.test(key) ||
        (value.startsWith(COMPUTED) && !key.includes(".")),
    );
    const isStrict = is.some(({ key, value }) => /(^|\.)strict$/.test(key) && /^true$/i.test(value));
    const [oldKeys, keys] = [byRow(was), byRow(is)];
    const widened = [...keys].flatMap(([id, { direction, values }]) => {
      const had = new Set(oldKeys.get(id)?.values.map(({ value }) => value));
      return direction === "checks" || (direction === "covers" && had.size > 0)
        ? values.filter(({ value }) => !had.has(value))
        : [];
    });
    const sectionOf = ({ path, key }: Setting): string => `${path} ${key.replace(/[^.]*$/, "")}`;
    const neighbours = groupBy(is, sectionOf);

    for (const [id, { direction }] of new Map([...oldKeys, ...keys])) {
      // A linter's first settings choose what to check, also in a file that it shares with other tools.
      const isFirst = was.length === 0 && purpose !== "tests" && !is[0]?.path.endsWith("ignore");
      const isChoice =
        folder === "" && direction !== "lax" && /lint|types/.test(purpose ?? "") && !/^(strict|ignoreerrors)$/.test(id);
      if (isFirst && (direction === "covers" || isChoice)) continue;
      const values = { before: oldKeys.get(id)?.values ?? [], after: keys.get(id)?.values ?? [] };
      if (tool === "golangci" && direction === "checks" && !is.some(dropsStandardLinters))
        for (const side of ["before", "after"] as const)
          values[side] = values[side].filter(({ value }) => !STANDARD_LINTERS.test(value));
      const inherited = hasNewBase || (isStrict && IMPLIED.test(id));
      const loss = WEAKER[direction]({ ...values, inherited, widened, isDeleted });
      if (!loss) continue;
      const isRemoval = values.before.includes(loss.setting);
      const at = isRemoval ? (values.after[0] ?? neighbours.get(sectionOf(loss.setting))?.[0]) : loss.setting;
      const isWhole = values.before.length === 0 || values.after.length === 0;
      const common = {
        direction,
        isRemoval,
        isWhole,
        hasRival: was.length > 0 && !!purpose && newPurposes.has(purpose),
      };
      yield { ...loss, ...common, at };
      for (const other of loss.more ?? []) yield { ...other, ...common, at: other.setting };
    }
  }
}

/**
 * ESLint's config is a list of blocks. A new block that exempts files from its own new rules loses nothing. A rule that
 * is turned off for only some files is reported as a doubt.
 */
function withoutNewBlocks(before: Setting[], after: Setting[]): Setting[] {
  const ruleOf = ({ tool, key }: Setting): string | undefined =>
    tool === "eslint" ? /rules\.[^.]+$/.exec(key)?.[0] : undefined;
  const oldRules = new Set(before.map(ruleOf));
  const blocks = groupBy(after, ({ path, block }) => `${path} ${block ?? ""}`);
  return [...blocks.values()].flatMap((own) => {
    if (own[0]?.tool !== "eslint" || own[0].block === undefined) return own;
    const rules = own.filter(ruleOf);
    const isNew = rules.length > 0 && rules.every((rule) => !oldRules.has(ruleOf(rule)));
    const isScoped = own.some(({ key }) => /(^|\.)files$/.test(key));
    return own
      .filter(({ key }) => !(isNew && key === "ignores"))
      .map((one) => (isScoped ? { ...one, isDoubt: true } : one));
  });
}

function withOptions(settings: Setting[]): Setting[] {
  const options = groupBy(
    settings.filter(({ key }) => /(^|\.)addopts$/.test(key)),
    ({ path }) => path,
  );
  return settings.concat([...options.values()].flatMap(optionsOf));
}

/** The settings that the table knows, with a list in one string taken apart. */
function byRow(settings: Setting[]): Rows {
  const rows: Rows = new Map();
  for (const [at, setting] of settings.entries()) {
    const row = rowOf(setting.tool, setting.key);
    // In `["error", 2]` the number is the rule's option, and not its level.
    if (!row || (row.direction === "strict" && /^\d/.test(setting.value) && settings[at - 1]?.key === setting.key))
      continue;
    const values = rows.get(row.id)?.values ?? [];
    const isList = /skips|mutes|covers|checks/.test(row.direction) && !/[{(]\w+[,|]|^\0/.test(setting.value);
    for (const value of isList ? (setting.value.match(/[^\s,;|]+/g) ?? []) : [setting.value])
      values.push({ ...setting, value });
    rows.set(row.id, { direction: row.direction, values });
  }
  return rows;
}
