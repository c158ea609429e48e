import { filterAsync } from "../model/collections.ts";
import { type FileChange, MODE } from "../model/files.ts";
import { type Pair, diffPairs, leavesAs } from "./changes.ts";
import { mergeBasesOf, mergePairs, realPath } from "./merge-tree.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { scratchCommits } from "./synthetic.ts";

interface Replay {
  merge: Commit;
  /** The merge of the parents handled so far. It is a commit, or a tree once the last parent is in. */
  merged: string;
  /** Every commit that was one side of a merge. */
  sides: string[];
}

/**
 * Gives each merge among the commits its writes: the paths that differ from git's automatic merge.
 * `diff-tree --cc` would miss a merge that silently drops the other side's change.
 */
export async function withMergeWrites(repo: Repository, commits: readonly Commit[]): Promise<Commit[]> {
  const merges = commits.filter(({ parents }) => parents.length > 1);
  if (merges.length === 0) return [...commits];
  const replays = await replay(repo, merges);
  const toMerges = replays.map(({ merge, merged }): Pair => [merged, merge.oid]);
  const diffs = await diffPairs(repo, toMerges);
  const writing = replays.flatMap((one, index) => (diffs[index]?.length ? { ...one, diff: diffs[index] } : []));
  const lastPairs = writing.map(({ sides }): Pair => [sides.at(-2) ?? "", sides.at(-1) ?? ""]);
  const forks = await mergeBasesOf(repo, lastPairs);

  const own = new Set(commits.map(({ oid }) => oid));
  const settled = new Map<Commit, Partial<Commit>>(merges.map((merge) => [merge, { writes: [], takenFromBase: [] }]));
  for (const [index, one] of writing.entries()) {
    const { merge } = one;
    const onBase = await newestOf(
      repo,
      merge.parents.filter((parent) => !own.has(parent) && !forks[index]?.includes(parent)),
    );
    // Choosing the base's version of a file that the base never changed is a revert, and so the author's own write. A
    // deleted file is an exception, since it may be the losing side of a rename.
    const isTaken = async (write: FileChange): Promise<boolean> =>
      (await leavesAs(repo, onBase, write)) &&
      (write.newMode === MODE.absent || !(await leavesAs(repo, forks[index] ?? [], write)));
    const writes = await atRealPaths(repo, one, one.diff);
    const taken = new Set(await filterAsync(writes, isTaken));
    settled.set(merge, { writes: writes.filter((write) => !taken.has(write)), takenFromBase: [...taken] });
  }
  return commits.map((commit) => (settled.has(commit) ? { ...commit, ...settled.get(commit) } : commit));
}

/**
 * Drops each commit that is an ancestor of another. A branch's first commit can be a merge of the base, whose older
 * parent is out of date.
 */
async function newestOf(repo: Repository, commits: string[]): Promise<string[]> {
  return commits.length > 1 ? repo.git.lines(["merge-base", "--independent", ...commits]) : commits;
}

/**
 * Repeats each merge automatically, in batches: all second parents, then all third parents, and so on. Every file is
 * merged as with `merge=union`, whatever .gitattributes says, because keeping both sides' lines is not new work.
 */
async function replay(repo: Repository, merges: readonly Commit[]): Promise<Replay[]> {
  const replays = merges.map((merge): Replay => ({ merge, merged: merge.parents[0] ?? "", sides: [] }));
  for (let next = 1, open = replays; open.length > 0; next++) {
    const pairs = open.map(({ merge, merged }): Pair => [merged, merge.parents[next] ?? ""]);
    const results = await mergePairs(repo, pairs, "union");
    for (const [index, one] of open.entries()) {
      one.merged = results[index]?.tree ?? "";
      one.sides.push(...(pairs[index] ?? []));
    }
    open = open.filter(({ merge }) => merge.parents.length > next + 1);
    const drafts = open.map(({ merged, sides }) => ({ tree: merged, parents: sides.slice(-2), message: "Replay" }));
    const partial = await scratchCommits(repo, drafts);
    for (const [index, one] of open.entries()) one.merged = partial[index] ?? "";
  }
  return replays;
}

/**
 * Handles files that git renamed to `path~commit`. Such a file counts as deleted, unless the merge has a file at its
 * real path.
 */
async function atRealPaths(repo: Repository, { merge, sides }: Replay, diff: FileChange[]): Promise<FileChange[]> {
  const writes = new Map<string, FileChange>();
  for (const write of diff) {
    const path = realPath(write.path, sides);
    if (path === write.path || !(await repo.fileAt(merge.oid, path))) writes.set(path, { ...write, path });
  }
  return [...writes.values()];
}
