import { diffTrees, readLog } from "../../git/changes.ts";
import { automaticMerge } from "../../git/merge-tree.ts";
import { findDefaultBase } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Span } from "../../git/span.ts";
import { filterAsync } from "../../model/collections.ts";
import { type FileChange, MODE, isRegularFile } from "../../model/files.ts";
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
  // A commit that only adds what was in the working tree before the phase does not count as a write.
  const inHead = await filterAsync(await diffTrees(repo, start, head), isAbsentFrom(before.tree));
  // Merging the base but leaving out one of its changes, as `merge -s ours` does, counts as undoing that change.
  const leftOut = await filterAsync(wentBack ? [] : automatic.map(reversed), (undoing) =>
    holds(repo, after.tree, undoing),
  );
  const own = [...(await filterAsync([...leftOut, ...inHead], isOwn)), ...ownInTree];
  const lasting = new Map(own.map((change) => [change.path, change]));

  const commits = await readLog(repo, ["--diff-merges=off", "--reverse", head, `^${start}`, `^${span.base}`]);
  // A rebase recreates the change's earlier commits, whose writes are not this phase's.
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

/** Until a rebase ends, the branch's tip is still the one from before the rebase. */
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

/** What git does by itself when a merge or rebase of the base is opened, carried on, concluded or aborted. */
interface FromBase {
  /** What git would change with no help. Conflicts are included, with their markers. */
  automatic: FileChange[];
  /** What the base changed in the commits that were taken in. */
  gained: FileChange[];
  /** The branch lost commits of the base, as it does when a merge is aborted. */
  wentBack: boolean;
}

/** This uses only the base and the branch's tip at the start, so that the phase's own commits cannot affect it. */
async function findFromBase(
  repo: Repository,
  base: string,
  tip: string,
  [before, after]: [Snapshot, Snapshot],
): Promise<FromBase> {
  const shared = async (one: string, ...others: string[]): Promise<string> =>
    (await repo.git.attempt(["merge-base", one, ...others])).stdout.trim() || tip;
  const sidesOf = async ({ head = base, open }: Snapshot): Promise<[string, string]> => {
    const taken = await shared(base, head, ...(open?.merging ?? []));
    // A rebase has the base as its first side, and holds only the commits that it has reached.
    return open?.rebase ? [taken, await shared(tip, open.rebase.reached ?? taken)] : [tip, taken];
  };
  const [was, now] = [await sidesOf(before), await sidesOf(after)];
  if (was.join() === now.join()) return { automatic: [], gained: [], wentBack: false };
  const merged = ([ours, theirs]: [string, string]): Promise<string> => automaticMerge(repo, ours, theirs);
  const [from, to] = [await shared(base, ...was), await shared(base, ...now)];
  const kept = await shared(from, to);
  return {
    automatic: await diffTrees(repo, await merged(was), await merged(now)),
    gained: await diffTrees(repo, kept, to),
    wentBack: kept !== from,
  };
}

/**
 * Whether two changes leave the same conflict. The names after its markers are ignored, since they vary with the
 * command used.
 */
async function isSameConflict(repo: Repository, one: FileChange, other?: FileChange): Promise<boolean> {
  if (one.newMode !== other?.newMode || !isRegularFile(one.newMode)) return false;
  const unnamed = async ({ newOid }: FileChange): Promise<string> =>
    (await repo.readBlob(newOid)).toString("latin1").replace(/^([<|>]{7,}) .*/gm, "$1");
  return (await unnamed(one)) === (await unnamed(other));
}

/**
 * The base after a phase that may have pulled. Only a fetch from another repository moves it. If a local branch or a
 * push counted, a phase could pass its own writes off as the base's.
 */
export async function baseAfterPhase(repo: Repository, before: string, named?: string): Promise<string> {
  const name = named ?? (await findDefaultBase(repo));
  if (name === undefined || (await repo.findCommit(name)) === before) return before;
  const ref = (
    await repo.git.attempt(["rev-parse", "--symbolic-full-name", (await repo.qualify(name)) ?? name])
  ).stdout.trim();
  if (!ref.startsWith("refs/remotes/")) return before;
  const moves = await repo.git.lines(["log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", ref, "--"]);
  // A clone does not log where a remote branch began.
  const start = moves.findIndex((move) => move.startsWith(before));
  const since = start < 0 ? moves : moves.slice(0, start);
  return since.every((move) => /^\w+ (fetch|pull)\b(?!.* \.[ /])/.test(move))
    ? (since[0]?.split(" ")[0] ?? before)
    : before;
}
