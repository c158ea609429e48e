import { filterAsync } from "../model/collections.ts";
import { diffTrees, readLog } from "./changes.ts";
import type { Commit, FileChange } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { automaticMerge } from "./synthetic.ts";
import { MODE, isRegularFile } from "./tree.ts";

/** Gives each merge among the commits its writes: the paths that differ from git's automatic merge. */
export async function withMergeWrites(repo: Repository, commits: readonly Commit[]): Promise<Commit[]> {
  const merges = commits.filter(({ parents }) => parents.length > 1);
  if (merges.length === 0) return [...commits];
  if (repo.upstream) await prefetchContested(repo, merges);

  const writes = await replayTwoWayMerges(
    repo,
    merges.filter(({ parents }) => parents.length === 2),
  );
  // `git log` cannot replay an octopus merge.
  for (const {
    oid,
    parents: [first = "", ...others],
  } of merges.filter(({ parents }) => parents.length > 2)) {
    writes.set(oid, await diffTrees(repo, await automaticMerge(repo, first, others), oid));
  }

  const own = new Set(commits.map(({ oid }) => oid));
  return Promise.all(
    commits.map(async (commit) => {
      const replayed = writes.get(commit.oid);
      if (!replayed) return commit;
      const onBase = commit.parents.filter((parent) => !own.has(parent));
      const taken = new Set(await findTakenFrom(repo, onBase, commit.parents, replayed));
      return { ...commit, writes: replayed.filter((write) => !taken.has(write)), takenFromBase: [...taken] };
    }),
  );
}

// `diff-tree --cc` would miss a merge that silently drops the other side's change.
async function replayTwoWayMerges(repo: Repository, merges: readonly Commit[]): Promise<Map<string, FileChange[]>> {
  if (merges.length === 0) return new Map();
  const input = merges.map(({ oid }) => `${oid}\n`).join("");
  const replayed = await readLog(repo, ["--diff-merges=remerge", "--no-walk=unsorted", "--stdin"], { input });
  return new Map(replayed.map(({ oid, writes }) => [oid, writes]));
}

/** To go back to a file that the base branch never changed is a revert. An absent one may be a rename that lost. */
async function findTakenFrom(
  repo: Repository,
  onBase: readonly string[],
  parents: readonly string[],
  writes: readonly FileChange[],
): Promise<FileChange[]> {
  const asOnBase = await filterAsync(writes, (write) => anyHolds(repo, onBase, write));
  const fork = asOnBase.length > 0 ? await forkOf(repo, parents) : undefined;
  return fork
    ? filterAsync(asOnBase, async (write) => write.newMode === MODE.absent || !(await anyHolds(repo, [fork], write)))
    : asOnBase;
}

async function forkOf(repo: Repository, parents: readonly string[]): Promise<string | undefined> {
  return (await repo.git.attempt(["merge-base", "--octopus", ...parents])).stdout.split("\n").find(Boolean);
}

async function anyHolds(repo: Repository, commits: readonly string[], write: FileChange): Promise<boolean> {
  const entries = await Promise.all(commits.map((commit) => repo.entryAt(commit, write.path)));
  return entries.some((entry) =>
    entry ? entry.oid === write.newOid && entry.mode === write.newMode : write.newMode === MODE.absent,
  );
}

/** Fetches at once the blobs that replaying will read, which git would otherwise fetch merge by merge. */
async function prefetchContested(repo: Repository, merges: readonly Commit[]): Promise<void> {
  const needed: FileChange[][] = [];
  for (const { parents } of merges) {
    const base = await forkOf(repo, parents);
    if (!base) continue;
    const sides = await Promise.all(parents.map((parent) => diffTrees(repo, base, parent)));
    for (const side of sides) {
      const elsewhere = new Set(sides.flatMap((other) => (other === side ? [] : other.map(({ path }) => path))));
      const mayHoldRenames = side.some(({ newMode }) => newMode === MODE.absent) && side.some(isAddition);
      const isRenameCandidate = (change: FileChange): boolean =>
        mayHoldRenames && (isAddition(change) || change.newMode === MODE.absent);
      needed.push(side.filter((change) => elsewhere.has(change.path) || isRenameCandidate(change)));
    }
  }
  await repo.prefetch(needed.flat().flatMap(blobsOf));
}

function isAddition({ oldMode }: FileChange): boolean {
  return oldMode === MODE.absent;
}

export function blobsOf({ oldMode, oldOid, newMode, newOid }: FileChange): string[] {
  return [...(isRegularFile(oldMode) ? [oldOid] : []), ...(isRegularFile(newMode) ? [newOid] : [])];
}
