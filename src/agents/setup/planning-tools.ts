import { FRAMEWORK_HOMES, FRAMEWORK_NAMES, type FrameworkName, SHARED_HOMES } from "../../model/frameworks.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import { parsePattern } from "../../model/paths/pattern.ts";
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import { innerProjects } from "../../plans/prose/projects.ts";
import { FRAMEWORKS } from "../../plans/prose/tools.ts";
import type { ProjectFiles } from "../project-files.ts";

/** Where teams keep plans in plain Markdown. Each row is one way of planning. */
const WELL_KNOWN_PLACES = [
  ["IMPLEMENTATION_PLAN.md"],
  ["tasks/todo.md"],
  ["docs/exec-plans/**/*.md", "!docs/exec-plans/**/{README,index,*template*,*TEMPLATE*,tech-debt-tracker}.md"],
  ["conductor/{tracks,archive}/*/plan.md"],
  ["backlog/{tasks,completed,archive/tasks}/*.md", "!backlog/**/{README,readme}.md"],
  [".cursor/plans/*.md"],
  ["thoughts/shared/plans/*.md"],
];

export interface Planning {
  tools: FrameworkName[];
  /** Patterns for the policy's `plan-files`. */
  planFiles: string[];
}

/** How the project plans, if it has no .mnm/. A general folder such as docs/plans counts only if it holds a plan. */
export function findPlanning(project: ProjectFiles, files: readonly string[]): Planning {
  if (project.has(ROOT_FOLDER)) return { tools: [], planFiles: [] };
  const inner = innerProjects(FRAMEWORK_NAMES, files).map(({ tool }) => tool);
  const isHomeOf = (name: FrameworkName, home: string): boolean =>
    SHARED_HOMES.includes(home)
      ? project.list(home).some((file) => FRAMEWORKS[name].documentOf(`${home}/${file}`))
      : project.has(home);
  const isInUse = (patterns: string[]): boolean => {
    const matcher = new Matcher(patterns.map((text) => parsePattern(text)));
    return files.some((path) => matcher.matches(path));
  };
  return {
    tools: FRAMEWORK_NAMES.filter(
      (name) => inner.includes(name) || FRAMEWORK_HOMES[name].some((home) => isHomeOf(name, home)),
    ),
    planFiles: WELL_KNOWN_PLACES.filter(isInUse).flat(),
  };
}
