import { remember } from "../base/collections.ts";
import type { Repository } from "./repository.ts";
import { MODE, type TreeEntry } from "./tree.ts";

/**
 * How many files differ between two commits, or some number over `most`. Each pair of trees is read once, where git
 * would list a tree again for every place that holds it, and a few trees can hold billions of files that way.
 */
export function countChanges(repo: Repository, from: string, to: string, most: number): Promise<number> {
  const counts = new Map<string, Promise<number>>();
  const entriesOf = async (tree?: string): Promise<Map<string, TreeEntry>> =>
    tree === undefined ? new Map() : repo.readTree(tree);
  const treeOf = (entry?: TreeEntry): string | undefined => (entry?.mode === MODE.folder ? entry.oid : undefined);

  const count = (before?: string, after?: string): Promise<number> =>
    remember(counts, [before, after].join(), async () => {
      const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
      let total = 0;
      for (const name of new Set([...old.keys(), ...now.keys()])) {
        const sides = [old.get(name), now.get(name)] as const;
        if (sides[0]?.oid === sides[1]?.oid) continue;
        if (sides.some((side) => side && !treeOf(side))) total++;
        if (sides.some(treeOf)) total += await count(treeOf(sides[0]), treeOf(sides[1]));
        if (total > most) break;
      }
      return total;
    });
  return count(from, to);
}
