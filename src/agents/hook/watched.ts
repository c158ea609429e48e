import fs from "node:fs";
import path from "node:path";
import type { PlanPlaces } from "../../engine/rememberable.ts";
import type { Repository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";

/** Looking at more files than this before every write would be slower than reading the plans. */
const MOST_WATCHED = 5_000;

/**
 * The files and folders to watch in order to notice any plan being added, edited or removed. Roots that do not exist
 * yet are included. Returns undefined if there are too many.
 */
export function watchedPlaces(repo: Repository, { roots, isDocument, archived }: PlanPlaces): string[] | undefined {
  if (roots.length === 0) return [];
  const root = requireWorkTree(repo);
  const watched = new Set([".gitignore", ...roots]);
  for (const folder of watched) {
    if (watched.size > MOST_WATCHED) return undefined;
    const place = path.join(root, folder);
    if (isDocument(folder) || !fs.lstatSync(place, { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const entry of fs.readdirSync(place, { withFileTypes: true })) {
      const inner = path.posix.join(folder, entry.name);
      const isFolderOfPlans = !archived.has(inner) && entry.name !== ".git" && entry.name !== "node_modules";
      if (entry.isDirectory() ? isFolderOfPlans : isDocument(inner) || entry.name === ".gitignore") watched.add(inner);
    }
  }
  // A plan that git ignores does not count, and these two files can change whether it does.
  const ofGit = [path.join(repo.places.gitDir, "index"), path.join(repo.places.commonDir, "info/exclude")];
  return [...ofGit, ...[...watched].map((file) => path.join(root, file))];
}
