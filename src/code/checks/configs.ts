// Reads the changed configs and scripts, folder by folder, and has their settings compared.
import { folderOf } from "../../model/files.ts";
import { groupBy } from "../../model/collections.ts";
import type { ChangedFile } from "../changed-lines.ts";
import { compareSettings } from "./compare-settings.ts";
import { configAt, isCi, mayRunCommands, nameOf, runnerAt } from "./config-files.ts";
import { readConfig } from "./read-config.ts";
import { compareScripts } from "./scripts.ts";
import type { Project, SettingSides, Weakening } from "./setting.ts";

const MANIFEST = /^(package\.json|pyproject\.toml|pom\.xml|build\.gradle.*|Cargo\.toml|.+\.csproj)$/;

/** A folder's configs are compared together, so that a setting may move between them. */
export async function compareConfigs(all: readonly ChangedFile[], project: Project): Promise<Weakening[]> {
  const folders: SettingSides[] = [];
  const runners: ChangedFile[] = [];
  // An additional tsconfig matters only if another file refers to it.
  const isUnused = ({ path, after }: ChangedFile): boolean =>
    after === undefined &&
    /config\.[\w-]+\.json$/.test(path) &&
    !all.some(({ before }) => before?.includes(nameOf(path)));
  for (const [folder, files] of groupBy(all, ({ path }) => folderOf(path))) {
    const sides: SettingSides = {
      folder,
      before: [],
      after: [],
      isLeftAlone: await comesOrGoes(folder, files, project),
    };
    for (const file of files) {
      const [config, runner] = [configAt(file.path), runnerAt(file.path)];
      if (mayRunCommands(file.path) && (!sides.isLeftAlone || (runner && isCi(runner)))) runners.push(file);
      if (!config || isUnused(file)) continue;
      try {
        const before = await readConfig(file.path, file.before ?? "", config);
        sides.after = sides.after.concat(await readConfig(file.path, file.after ?? "", config));
        sides.before = sides.before.concat(before);
      } catch {
        // The file cannot be parsed, which its own tool will report. If it is new, a setting may have moved to it.
        if (file.before === undefined) sides.isLeftAlone = true;
      }
    }
    folders.push(sides);
  }

  const scripts = await compareScripts(runners, project);
  const created = new Set(all.filter(({ before }) => before === undefined).map(({ path }) => path));
  const weaker = await compareSettings([...folders, ...scripts.flatMap(({ flags }) => flags)], created, project);
  // Several tasks may call the one that changed.
  const lost = groupBy(
    scripts.flatMap((one) => one.lost),
    ({ path, was }) => `${path} ${was?.line ?? 0}`,
  );
  const settings = groupBy(weaker, ({ path, line, message }) => `${path} ${line ?? 0} ${message}`);
  return [...lost.values(), ...settings.values()].flatMap(
    (same) => same.find(({ isDoubt }) => !isDoubt) ?? same.slice(0, 1),
  );
}

/** Whether the change adds or removes a whole project, in which case there are no checks to compare. */
async function comesOrGoes(folder: string, files: ChangedFile[], project: Project): Promise<boolean> {
  if (folder === "") return false;
  const manifests = files.filter(({ path }) => MANIFEST.test(nameOf(path)));
  const lack = (side: "before" | "after"): boolean =>
    manifests.length > 0 && manifests.every((file) => file[side] === undefined);
  const isEmptied = files.every(({ after }) => after === undefined) && project.countDeleted(folder) > files.length;
  return lack("before") || lack("after") || isEmptied || !(await project.had(folder));
}
