import { diffTrees } from "../../git/changes.ts";
import { automaticMerge } from "../../git/merge-tree.ts";
import { findDefaultBase } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";
import { type FileChange, isRegularFile } from "../../model/files.ts";
import type { Snapshot } from "./snapshots.ts";

/** What git does by itself when a merge or rebase of the base is opened, carried on, concluded or aborted. */
export interface FromBase {
  /** What git would change, left to itself. Conflicts are in it with their markers. */
  automatic: FileChange[];
  /** What the base changed in the commits that were taken in. */
  gained: FileChange[];
  /** Commits of the base were given up, as by an abort. */
  wentBack: boolean;
}

/** Worked out from the base and from the branch's tip at the start alone, so no commit of the phase's can get into it. */
export async function findFromBase(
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

/** Whether two changes leave the same conflict. Its markers carry whatever names the commits were given by. */
export async function isSameConflict(repo: Repository, one: FileChange, other?: FileChange): Promise<boolean> {
  if (one.newMode !== other?.newMode || !isRegularFile(one.newMode)) return false;
  const unnamed = async ({ newOid }: FileChange): Promise<string> =>
    (await repo.readBlob(newOid)).toString("latin1").replace(/^([<|>]{7,}) .*/gm, "$1");
  return (await unnamed(one)) === (await unnamed(other));
}

/**
 * The base after a phase that may have pulled. Only a fetch from elsewhere moves it: were a local branch or a push to
 * count, a phase could pass its own writes off as the base's.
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
