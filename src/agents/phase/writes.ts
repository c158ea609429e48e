import { filterAsync } from "../../model/collections.ts";
import { diffTrees, readLog } from "../../git/changes.ts";
import type { FileChange } from "../../git/raw-output.ts";
import type { Repository } from "../../git/repository.ts";
import type { Span } from "../../git/span.ts";
import { automaticMerge } from "../../git/merge-tree.ts";
import { MODE } from "../../git/tree.ts";
import type { Snapshot } from "./snapshots.ts";

export interface PhaseWrites {
  /** In the working tree or in HEAD when the phase ended. */
  lasting: FileChange[];
  /** Committed, and undone again by a later commit of the phase. */
  undone: FileChange[];
  /** Those of `lasting` that are in the working tree and not in HEAD. */
  uncommitted: FileChange[];
  commits: string[];
}

/** What happened between two snapshots. `span` is the change as it stood at the first, with the base as of the second. */
export async function findPhaseWrites(
  repo: Repository,
  span: Span,
  [before, after]: [Snapshot, Snapshot],
  log?: string,
): Promise<PhaseWrites> {
  const isLog = (path: string): boolean => path.replace(/\.\d+\.tmp$/, "") === log;
  const inTree = (await diffTrees(repo, before.tree, after.tree)).filter(({ path }) => !isLog(path));
  const isAbsentFrom = (treeish: string | undefined) => async (change: FileChange) =>
    !(await holds(repo, treeish, change));
  const { head } = after;
  if (head === undefined || head === before.head) {
    return { lasting: inTree, undone: [], uncommitted: await filterAsync(inTree, isAbsentFrom(head)), commits: [] };
  }

  const start = before.head ?? span.base;
  // A commit that only sweeps up what was lying there before has written nothing.
  const inHead = await filterAsync(await diffTrees(repo, start, head), isAbsentFrom(before.tree));
  const inherited = await inheritedFromBase(repo, span, start, head);
  const isOwn = (change: FileChange): boolean => !inherited.has(versionOf(change));
  const lasting = new Map([...inHead, ...inTree].filter(isOwn).map((change) => [change.path, change]));

  const commits = await readLog(repo, ["--diff-merges=off", "--reverse", head, `^${start}`, `^${span.base}`]);
  // A rebase makes the change's earlier commits anew.
  const earlier = new Set(span.commits.flatMap(({ writes }) => writes.map(versionOf)));
  const passing = await filterAsync(
    commits.flatMap(({ writes }) => writes.filter((write) => !earlier.has(versionOf(write)))),
    isAbsentFrom(before.tree),
  );
  return {
    lasting: [...lasting.values()],
    undone: [
      ...new Map(passing.filter(({ path }) => !lasting.has(path)).map((change) => [change.path, change])).values(),
    ],
    uncommitted: await filterAsync(inTree.filter(isOwn), isAbsentFrom(head)),
    commits: commits.map(({ oid }) => oid),
  };
}

/** The versions that merging or rebasing brought in from the base branch, or that git made of both sides. */
async function inheritedFromBase(
  repo: Repository,
  { base, mergeBase }: Span,
  start: string,
  head: string,
): Promise<Set<string>> {
  const now = (await repo.git.attempt(["merge-base", base, head])).stdout.trim();
  if (now === "" || now === mergeBase) return new Set();
  const merged = await diffTrees(repo, start, await automaticMerge(repo, start, now));
  return new Set([...(await diffTrees(repo, mergeBase, now)), ...merged].map(versionOf));
}

function versionOf({ path, newMode, newOid }: FileChange): string {
  return newMode + newOid + path;
}

/** Whether the tree has the path as the change leaves it. */
export async function holds(
  repo: Repository,
  treeish: string | undefined,
  { path, newMode, newOid }: Pick<FileChange, "path" | "newMode" | "newOid">,
): Promise<boolean> {
  const entry = treeish === undefined ? undefined : await repo.entryAt(treeish, path);
  return entry && entry.mode !== MODE.folder ? entry.mode === newMode && entry.oid === newOid : newMode === MODE.absent;
}
