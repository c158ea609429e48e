import type { PathKind } from "../../model/files.ts";
import type { FrameworkName } from "../../model/frameworks.ts";
import type { Matcher } from "../../model/paths/matcher.ts";
import { bmad } from "../bmad/source.ts";
import type { Framework } from "../framework.ts";
import { gsd } from "../gsd/source.ts";
import { kiro } from "../kiro/source.ts";
import { openSpec } from "../openspec/source.ts";
import { plainPlans } from "../plain/source.ts";
import { specKit } from "../spec-kit/source.ts";
import { superpowers } from "../superpowers/source.ts";
import type { Project } from "./projects.ts";

export const FRAMEWORKS: Record<FrameworkName, Framework> = {
  "spec-kit": specKit,
  kiro,
  openspec: openSpec,
  gsd,
  superpowers,
  bmad,
};

/** Where a repository keeps its plans. A file belongs to the first that knows it, so plain plans come last. */
export function frameworksOf(projects: readonly Project[], planFiles: Matcher): Framework[] {
  const tools = projects.map(({ tool, folder }) => (folder ? inFolder(FRAMEWORKS[tool], folder) : FRAMEWORKS[tool]));
  return planFiles.patterns.length > 0 ? [...tools, plainPlans(planFiles)] : tools;
}

export function kindAmong(frameworks: readonly Framework[], path: string): PathKind | undefined {
  return frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : undefined;
}

function inFolder(framework: Framework, project: string): Framework {
  const inner = (path: string): string => (path.startsWith(project) ? path.slice(project.length) : "");
  return {
    ...framework,
    project,
    roots: framework.roots.map((root) => project + root),
    documentOf: (path) => framework.documentOf(inner(path)),
    isBookkeeping: (path) => framework.isBookkeeping(inner(path)),
  };
}
