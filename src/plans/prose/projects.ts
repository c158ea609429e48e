// A monorepo may hold several projects, each with a planning tool's folders of its own.
import type { Repository } from "../../git/repository.ts";
import { unique } from "../../model/collections.ts";
import { MODE } from "../../model/files.ts";
import { FRAMEWORK_HOMES, FRAMEWORK_NAMES, type FrameworkName, SHARED_HOMES } from "../../model/frameworks.ts";

/** A planning tool, and the folder that it works in: "" for the root, or else with a final slash. */
export interface Project {
  tool: FrameworkName;
  folder: string;
}

/** A tool's files in such a folder are samples or third-party code, and not a project of this repository. */
const NO_PROJECT =
  /(?:^|\/)(?:\.[^/]+|_*(?:tests?|fixtures?|testdata|examples?|samples?|templates?|vendor|third[_-]party|node_modules)_*)\//i;
const MOST_FOLDERS = 300;

function ownHomesOf(tool: FrameworkName): string[] {
  return FRAMEWORK_HOMES[tool].filter((home) => !SHARED_HOMES.includes(home));
}

/** The projects below the root in which these tools have a folder of their own. */
export function innerProjects(tools: readonly FrameworkName[], files: readonly string[]): Project[] {
  return tools.flatMap((tool) => {
    const folders = ownHomesOf(tool).flatMap((home) => {
      const marker = `/${home}/`;
      return files.filter((path) => path.includes(marker)).map((path) => path.slice(0, path.indexOf(marker) + 1));
    });
    return unique(folders).flatMap((folder) => (NO_PROJECT.test(folder) ? [] : { tool, folder }));
  });
}

/** The tools whose folder the commit has: at its root, or up to two folders down, as in `apps/shop/`. */
export async function toolsAt(repo: Repository, commit: string): Promise<FrameworkName[]> {
  const found = new Set<FrameworkName>();
  let level = [{ oid: commit, depth: 0 }];
  while (level.length > 0 && level.length <= MOST_FOLDERS) {
    const below = await Promise.all(
      level.map(async ({ oid, depth }) => {
        const entries = await repo.readTree(oid);
        for (const tool of FRAMEWORK_NAMES)
          for (const home of depth === 0 ? FRAMEWORK_HOMES[tool] : ownHomesOf(tool))
            if (entries.has(home.split("/")[0] ?? "") && (await repo.entryAt(oid, home))?.mode === MODE.folder)
              found.add(tool);
        const folders = [...(depth < 2 ? entries : [])].filter(([, { mode }]) => mode === MODE.folder);
        return folders.flatMap(([name, entry]) => (NO_PROJECT.test(`${name}/`) ? [] : { ...entry, depth: depth + 1 }));
      }),
    );
    level = below.flat();
  }
  return FRAMEWORK_NAMES.filter((tool) => found.has(tool));
}
