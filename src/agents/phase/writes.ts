import { diffTrees, readLog } from "../../git/changes.ts";
import type { Repository } from "../../git/repository.ts";
import type { Span } from "../../git/span.ts";
import { filterAsync } from "../../model/collections.ts";
import { type FileChange, MODE } from "../../model/files.ts";
import { findFromBase, isSameConflict } from "./from-base.ts";
import { isPartOfLog } from "./run-log.ts";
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
  const inTree = (await diffTrees(repo, before.tree, after.tree)).filter(({ path }) => !isPartOfLog(path, log));
  const isAbsentFrom = (treeish: string | undefined) => async (change: FileChange) =>
    !(await holds(repo, treeish, change));
  const [start = span.base, head] = [tipOf(before), tipOf(after)];
  if (head === undefined || !hasMoved(before, after)) {
    return { lasting: inTree, undone: [], uncommitted: await filterAsync(inTree, isAbsentFrom(head)), commits: [] };
  }

  const { automatic, gained, wentBack } = await findFromBase(repo, span.base, start, [before, after]);
  const inherited = new Set([...automatic, ...gained].map(versionOf));
  const automaticAt = new Map(automatic.map((change) => [change.path, change]));
  const isOwn = async (change: FileChange): Promise<boolean> =>
    !inherited.has(versionOf(change)) &&
    !(after.open?.conflicts.has(change.path) && (await isSameConflict(repo, change, automaticAt.get(change.path))));
  const ownInTree = await filterAsync(inTree, isOwn);
  // A commit that only sweeps up what was lying there before has written nothing.
  const inHead = await filterAsync(await diffTrees(repo, start, head), isAbsentFrom(before.tree));
  // To take the base in and leave out a change of its, as `merge -s ours` does, is to undo that change.
  const leftOut = await filterAsync(wentBack ? [] : automatic.map(reversed), (undoing) =>
    holds(repo, after.tree, undoing),
  );
  const own = [...(await filterAsync([...leftOut, ...inHead], isOwn)), ...ownInTree];
  const lasting = new Map(own.map((change) => [change.path, change]));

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
    uncommitted: await filterAsync(ownInTree, isAbsentFrom(head)),
    commits: commits.map(({ oid }) => oid),
  };
}

/** Whether more than the working tree may have changed. */
export function hasMoved(before: Snapshot, after: Snapshot): boolean {
  return before.head !== after.head || before.open !== undefined || after.open !== undefined;
}

/** Until a rebase ends, the branch is where the rebase found it. */
function tipOf({ head, open }: Snapshot): string | undefined {
  return open?.rebase?.tip ?? head;
}

function reversed({ path, oldMode, oldOid, newMode, newOid }: FileChange): FileChange {
  return { path, oldMode: newMode, oldOid: newOid, newMode: oldMode, newOid: oldOid };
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
