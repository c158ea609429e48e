import { remember } from "../model/collections.ts";
import { MODE, type TreeEntry } from "../model/files.ts";
import { enforceLimit, limitOf } from "../model/limits.ts";
import { readLog } from "./changes.ts";
import type { Git } from "./git.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

const PATIENCE_MS = 600;

/**
 * Reads the change's commits. git prints nothing until it has listed them all, so if it is slow we count the change in
 * parallel, and stop git if the change is over a limit.
 */
export async function readWithinLimits(repo: Repository, base: string, head: string): Promise<Commit[]> {
  const range = [`--max-count=${limitOf("commits") + 1}`, `${base}..${head}`];
  const git = repo.git.with({});
  const logging = readLog({ git }, ["--diff-merges=off", "--date-order", ...range]);
  let patience: NodeJS.Timeout | undefined;
  const countIfSlow = async (): Promise<Commit[]> => {
    await new Promise((resolve) => (patience = setTimeout(resolve, PATIENCE_MS)));
    enforceLimit("commits", Number(await git.output(["rev-list", "--count", ...range, "--"])));
    await enforceFileLimit(repo, base, head, git);
    return logging;
  };
  try {
    const commits = await Promise.race([logging, countIfSlow()]);
    enforceLimit("commits", commits.length);
    // The log lists no files for a merge, so it was quick however many the merge holds.
    if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
    return commits;
  } finally {
    clearTimeout(patience);
    git.stop();
  }
}

async function enforceFileLimit(repo: Repository, base: string, head: string, git: Git): Promise<void> {
  if ((await countChanges(repo, base, head, git)) <= limitOf("changedFiles")) return;
  const [mergeBase = base] = await git.lines(["merge-base", base, head]);
  enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}

/**
 * Counts the files that differ between two commits, or returns some number over the limit. Each pair of trees is read
 * only once. git would list a tree again wherever it appears, and that way a few trees can hold billions of files.
 */
function countChanges(repo: Repository, from: string, to: string, git: Git): Promise<number> {
  const counts = new Map<string, Promise<number>>();
  const entriesOf = async (tree?: string): Promise<Map<string, TreeEntry>> =>
    tree === undefined ? new Map() : repo.readTree(tree);
  const treeOf = (entry?: TreeEntry): string | undefined => (entry?.mode === MODE.folder ? entry.oid : undefined);

  const count = (before?: string, after?: string): Promise<number> =>
    remember(counts, [before, after].join(), async () => {
      git.throwIfStopped();
      const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
      let total = 0;
      for (const name of new Set([...old.keys(), ...now.keys()])) {
        const [was, is] = [old.get(name), now.get(name)];
        if (was?.oid === is?.oid) continue;
        if ((was && !treeOf(was)) || (is && !treeOf(is))) total++;
        if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
        if (total > limitOf("changedFiles")) break;
      }
      return total;
    });
  return count(from, to);
}
