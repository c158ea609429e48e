import { posix } from "node:path";
import { groupBy } from "../../model/collections.ts";
import { type FileChange, MODE } from "../../model/files.ts";

export const PLANS_FOLDER = ".plans";
/** Drafts go in a folder that no agent claims work from. Under .mnm/ a draft would count as a product file. */
export const DRAFTS_FOLDER = `${PLANS_FOLDER}/drafts`;
/**
 * The lanes, in the order that a spec moves through them. `drafts` is not one, since a draft is not ready to be worked
 * on.
 */
export const LANES = ["bugs", "features", "in-progress", "review-needed"] as const;
export type Lane = (typeof LANES)[number];

export function isUnderPlans(path: string): boolean {
  return path.startsWith(`${PLANS_FOLDER}/`);
}

/** The folders in which a file may stand: its own and, under `.plans/`, the same in every lane. */
export function foldersOf(path: string): string[] {
  const folders = path.split("/").slice(0, -1);
  return isUnderPlans(path) ? [PLANS_FOLDER, [PLANS_FOLDER, "*", ...folders.slice(2)].join("/")] : [folders.join("/")];
}

/** A spec under `.plans/` keeps its name as it moves from lane to lane. */
export function isSameInAnyLane(a: string, b: string): boolean {
  const fromLane = (path: string): string => path.split("/").slice(2).join("/") || posix.basename(path);
  return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}

/**
 * The deletion and the addition of each file that moved without changing. One deletion pairs with only one addition.
 */
export function movesBetweenLanes(changes: readonly FileChange[]): Set<FileChange> {
  const underPlans = changes.filter(({ path }) => isUnderPlans(path));
  const deleted = groupBy(
    underPlans.filter(({ newMode }) => newMode === MODE.absent),
    ({ oldMode, oldOid }) => oldMode + oldOid,
  );
  const moved = new Set<FileChange>();
  for (const addition of underPlans.filter(({ oldMode }) => oldMode === MODE.absent)) {
    const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
    if (deletion) moved.add(deletion).add(addition);
  }
  return moved;
}
