import { unique } from "../../model/collections.ts";
import type { FrameworkName } from "../../model/frameworks.ts";
import type { Source } from "../source.ts";
import { FRAMEWORKS } from "./tools.ts";

/** The plans that planning tools write in prose. The tools are one source, since a change may follow plans of several. */
export function proseSource(names: readonly FrameworkName[]): Source {
  const frameworks = unique(names).map((name) => FRAMEWORKS[name]);
  return {
    kindOf: (path) =>
      frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : undefined,
    hasPlanAt: async (repo, commit) =>
      (await repo.listFiles(commit, "")).some((path) => frameworks.some((one) => one.documentOf(path))),
    // The readers are large, and most calls of the hook need none of them.
    discover: async (change) => (await import("./catalogue.ts")).ProseCatalogue.of(change, frameworks),
  };
}
