import fs from "node:fs";
import path from "node:path";
import type { PlanPlaces } from "../../engine/rememberable.ts";

/** Looking at more files than this before every write would be slower than reading the plans. */
const MOST_WATCHED = 5_000;

/**
 * The files and folders to watch in order to notice any plan being added, edited or removed. Roots that do not exist
 * yet are included. Returns undefined if there are too many.
 */
export function watchedPlaces(root: string, { roots, isDocument, archived }: PlanPlaces): string[] | undefined {
  const watched = new Set(roots.length > 0 ? [".gitignore", ...roots] : []);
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
  return [...watched].map((file) => path.join(root, file));
}
