import { FRAMEWORK_HOMES, FRAMEWORK_NAMES, type FrameworkName, SHARED_HOMES } from "../../model/frameworks.ts";
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import type { ProjectFiles } from "../project-files.ts";

/** Those that the gate would read by default. A folder that any project may have must hold a plan. */
export async function findPlanningTools(project: ProjectFiles): Promise<FrameworkName[]> {
  if (project.has(ROOT_FOLDER)) return [];
  const { FRAMEWORKS } = await import("../../plans/prose/tools.ts");
  const isHomeOf = (name: FrameworkName, home: string): boolean =>
    SHARED_HOMES.includes(home)
      ? project.list(home).some((file) => FRAMEWORKS[name].documentOf(`${home}/${file}`))
      : project.has(home);
  return FRAMEWORK_NAMES.filter((name) => FRAMEWORK_HOMES[name].some((home) => isHomeOf(name, home)));
}
