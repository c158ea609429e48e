import path from "node:path";
import { Git } from "../../git/git.ts";
import { remember, unique } from "../../model/collections.ts";
import { findWorkTree, follow, pathWithin, placesOf } from "../real-path.ts";

/** One file that a call could change. */
export interface Target {
  place: string;
  /** From the root of the worktree that holds it, if one does. */
  file?: string;
  /** Named by an absolute path away from the agent's folder, and not reached by `..` or by a link from within it. */
  isDirect: boolean;
}

export function targetsOf(given: readonly string[], cwd: string, root: string): Target[] {
  return unique(given).flatMap((written) => {
    const places = placesOf(written, cwd);
    const isPlain = path.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + path.sep);
    const isDirect = isPlain && places.every((place) => pathWithin(root, place) === undefined);
    return places.map((place) => ({ place, isDirect }));
  });
}

/** Each file answers to the worktree that holds it, which may be another of the repository's than the agent's own. */
export async function byWorktree(targets: readonly Target[], root: string): Promise<Map<string, Target[]>> {
  const groups = new Map<string, Target[]>(targets.length === 0 ? [[root, []]] : []);
  for (const target of targets) {
    const nearest = findWorkTree(target.place) ?? root;
    const home = nearest === root || (await worktreesOf(root)).includes(nearest) ? nearest : root;
    remember(groups, home, (): Target[] => []).push({ ...target, file: pathWithin(home, target.place) });
  }
  return groups;
}

async function worktreesOf(root: string): Promise<string[]> {
  const fields = (await new Git(root).output(["worktree", "list", "--porcelain", "-z"])).split("\0");
  return fields.flatMap((field) => (field.startsWith("worktree ") ? follow(field.slice("worktree ".length)) : []));
}
