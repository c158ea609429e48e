import { filterAsync } from "../model/collections.ts";
import { type FileChange, MODE } from "../model/files.ts";
import { type Pair, diffPairs, leavesAs } from "./changes.ts";
import { mergeBasesOf, mergePairs, realPath } from "./merge-tree.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { scratchCommits } from "./synthetic.ts";

interface Replay {
  merge: Commit;
  /** Holds the parents that are merged so far: a commit, or after the last of them a tree. */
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
    // To go back to a file that the base branch never changed is a revert. An absent one may be a rename that lost.
    const isTaken = async (write: FileChange): Promise<boolean> =>
      (await leavesAs(repo, onBase, write)) &&
      (write.newMode === MODE.absent || !(await leavesAs(repo, forks[index] ?? [], write)));
    const writes = await atRealPaths(repo, one, one.diff);
    const taken = new Set(await filterAsync(writes, isTaken));
    settled.set(merge, { writes: writes.filter((write) => !taken.has(write)), takenFromBase: [...taken] });
  }
  return commits.map((commit) => (settled.has(commit) ? { ...commit, ...settled.get(commit) } : commit));
}

/** A branch's first commit can be a merge of the base. Its older parent lacks what the base has gained since. */
async function newestOf(repo: Repository, commits: string[]): Promise<string[]> {
  return commits.length > 1 ? repo.git.lines(["merge-base", "--independent", ...commits]) : commits;
}

/**
 * Merges the second parent of every merge at once, then the third of those that have one, and so on.
 * Keeping the lines of both sides writes nothing new, so every file is merged as `merge=union` would, whatever
 * .gitattributes says.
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

/** A file that git would set aside is no write where the merge has a file at its real path, and else a deletion. */
async function atRealPaths(repo: Repository, { merge, sides }: Replay, diff: FileChange[]): Promise<FileChange[]> {
  const writes = new Map<string, FileChange>();
  for (const write of diff) {
    const path = realPath(write.path, sides);
    if (path === write.path || !(await repo.fileAt(merge.oid, path))) writes.set(path, { ...write, path });
  }
  return [...writes.values()];
}
