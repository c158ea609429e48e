import { groupBy, unique } from "../../model/collections.ts";
import { optionsOf } from "./commands.ts";
import { type ConfigFile, folderOf, nameOf } from "./config-files.ts";
import { WEAKER } from "./directions.ts";
import { readConfig } from "./read-config.ts";
import { compareScripts } from "./scripts.ts";
import { COMPUTED, type ChangedFile, type Setting, type Weakening } from "./setting.ts";
import { type Direction, IMPLIED_BY_STRICT, purposeOf, rowOf } from "./table.ts";

type ChangedConfig = ConfigFile & ChangedFile;

interface Folder {
  folder: string;
  before: Setting[];
  after: Setting[];
}

const MANIFEST = /^(package\.json|pyproject\.toml|pom\.xml|build\.gradle.*|Cargo\.toml|.+\.csproj)$/;
const IMPLIED = new RegExp(`^(${IMPLIED_BY_STRICT})$`);
const factOf = ({ tool, key, value }: Setting): string => `${tool} ${rowOf(tool, key)?.id ?? key} ${value}`;

/** A folder's configs are compared together, so that a setting may move between them. `deleted` is every deleted path. */
export async function compareConfigs(configs: ChangedConfig[], deleted: readonly string[]): Promise<Weakening[]> {
  const folders: Folder[] = [];
  const unread = new Set<string>();
  const judged = new Set<string>();
  for (const [folder, files] of groupBy(configs, ({ path }) => folderOf(path))) {
    const sides: Folder = { folder, before: [], after: [] };
    for (const file of files) {
      try {
        const [before, after] = [
          await readConfig(file.path, file.before ?? "", file),
          await readConfig(file.path, file.after ?? "", file),
        ];
        sides.before = sides.before.concat(before);
        sides.after = sides.after.concat(after);
      } catch {
        // Its own tool will refuse it.
        unread.add(file.path);
      }
    }
    folders.push(sides);
    // A project that comes or goes as a whole has no earlier checks to keep.
    const manifests = files.filter(({ path }) => MANIFEST.test(nameOf(path)));
    const isWhole =
      folder !== "" &&
      manifests.length > 0 &&
      (manifests.every((file) => file.before === undefined) || manifests.every((file) => file.after === undefined));
    const isEmptied =
      folder !== "" &&
      files.every((file) => file.after === undefined) &&
      deleted.some((path) => path.startsWith(folder) && !files.some((file) => file.path === path));
    // A setting may have moved to the file that cannot be read.
    if (!isWhole && !isEmptied && !files.some(({ path, before }) => unread.has(path) && before === undefined))
      judged.add(folder);
  }

  const [left, arrived] = [movedFacts(folders, "before", "after"), movedFacts(folders, "after", "before")];
  const isGone = new Set(deleted);
  const found = folders
    .filter(({ folder }) => judged.has(folder))
    .flatMap((sides) => compareFolder(sides, deleted, left, arrived));
  return [...new Map(found.map((one) => [`${one.path} ${one.line ?? 0} ${one.message}`, one])).values()].map((one) =>
    isGone.has(one.path) ? { path: one.path, message: `The file is deleted. ${one.message}` } : one,
  );
}

/** What a folder has on one side only. */
function movedFacts(folders: Folder[], side: "before" | "after", other: "before" | "after"): Set<string> {
  return new Set(
    folders.flatMap((folder) => {
      const stays = new Set(folder[other].map(factOf));
      return folder[side].map(factOf).filter((fact) => !stays.has(fact));
    }),
  );
}

function compareFolder(
  { folder, ...sides }: Folder,
  deleted: readonly string[],
  left: Set<string>,
  arrived: Set<string>,
): Weakening[] {
  const scripts = compareScripts(sides.before, sides.after);
  const [before, after] = [
    withOptions(sides.before).concat(scripts.before),
    withOptions(sides.after).concat(scripts.after),
  ];
  const [oldTools, tools] = [groupBy(before, ({ tool }) => tool), groupBy(after, ({ tool }) => tool)];
  const found = scripts.lost;
  const isDeleted = (stem: string): boolean => stem !== "" && deleted.some((path) => path.startsWith(folder + stem));

  for (const tool of unique([...oldTools.keys(), ...tools.keys()])) {
    const [was = [], is = []] = [oldTools.get(tool), tools.get(tool)];
    const isRival = (other: string): boolean =>
      other !== tool && purposeOf(other) === purposeOf(tool) && purposeOf(tool) !== undefined;
    if (is.length === 0 && [...tools.keys()].some((other) => isRival(other) && !oldTools.has(other))) continue;
    const known = new Set(was.map(factOf));
    const hasNewBase = is.some(
      (one) =>
        (/(^|\.)(extends|preset|inheritfrom|workspace|references\.path)$/.test(one.key) ||
          (one.value.startsWith(COMPUTED) && !one.key.includes("."))) &&
        !known.has(factOf(one)),
    );
    const isStrict = is.some(({ key, value }) => /(^|\.)strict$/.test(key) && /^true$/i.test(value));
    const [oldKeys, keys] = [byRow(was), byRow(is)];

    for (const [id, { direction }] of new Map([...oldKeys, ...keys])) {
      // A linter's first config chooses what to check, where nothing was checked.
      const isFirst = was.length === 0 && purposeOf(tool) !== "tests" && !is[0]?.path.endsWith("ignore");
      if (
        isFirst &&
        (direction === "covers" ||
          (folder === "" &&
            direction !== "lax" &&
            purposeOf(tool) !== undefined &&
            purposeOf(tool) !== "coverage" &&
            !/^(strict|ignoreerrors)$/.test(id)))
      )
        continue;
      const values = { before: oldKeys.get(id)?.values ?? [], after: keys.get(id)?.values ?? [] };
      const loss = WEAKER[direction]({ ...values, inherited: hasNewBase || (isStrict && IMPLIED.test(id)), isDeleted });
      if (!loss) continue;
      const [setting, what] = loss;
      const isRemoval = values.before.includes(setting);
      if (
        (isRemoval ? arrived : left).has(factOf(setting)) &&
        (values.before.length === 0 || values.after.length === 0)
      )
        continue;
      const neighbour = is.find(
        ({ path, key }) => path === setting.path && key.startsWith(setting.key.replace(/[^.]*$/, "")),
      );
      const at = isRemoval ? (values.after[0] ?? neighbour) : setting;
      found.push({
        path: (at ?? setting).path,
        line: at?.line() ?? 1,
        message: `For ${tool}, ${setting.name} ${what}.`,
      });
    }
  }
  return found;
}

function withOptions(settings: Setting[]): Setting[] {
  const options = groupBy(
    settings.filter(({ key }) => /(^|\.)addopts$/.test(key)),
    ({ path }) => path,
  );
  return settings.concat([...options.values()].flatMap(optionsOf));
}

/** The settings that the table knows, with a list in one string taken apart. */
function byRow(settings: Setting[]): Map<string, { direction: Direction; values: Setting[] }> {
  const rows = new Map<string, { direction: Direction; values: Setting[] }>();
  for (const [at, setting] of settings.entries()) {
    const row = rowOf(setting.tool, setting.key);
    // In `["error", 2]` the number is an option.
    if (!row || (row.direction === "strict" && /^\d/.test(setting.value) && settings[at - 1]?.key === setting.key))
      continue;
    const values = rows.get(row.id)?.values ?? [];
    const isList = /skips|mutes|covers|checks/.test(row.direction) && !/[{(]\w+[,|]/.test(setting.value);
    for (const value of isList ? (setting.value.match(/[^\s,;]+/g) ?? []) : [setting.value])
      values.push({ ...setting, value });
    rows.set(row.id, { direction: row.direction, values });
  }
  return rows;
}
