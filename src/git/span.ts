import type { FileChange } from "../model/files.ts";
import { enforceLimit } from "../model/limits.ts";
import { refusal } from "../model/refusal.ts";
import { byCodeUnit, shortOid } from "../model/text.ts";
import { readWithinLimits } from "./bounded-log.ts";
import type { Merged } from "./branched.ts";
import { diffTrees } from "./changes.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { reachBetween } from "./shallow.ts";

export const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";

/** All that git knows of one change. */
export interface Span extends Merged {
  base: string;
  head: string;
  /** Some commits were left out of `commits`, since the base has their changes already. */
  isStacked: boolean;
  /** Where the change's first commit left the base branch. */
  fork: string;
}

export async function readSpan(repo: Repository, base: string, head: string): Promise<Span> {
  if (!(await reachBetween(repo, base, head)))
    throw refusal(`This shallow clone lacks history between ${shortOid(base)} and ${shortOid(head)}.`, UNSHALLOW_FIX);
  const logged = (await readWithinLimits(repo, base, head)).reverse();
  const isLine = logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base;
  const read = isLine ? readLine : (await import("./branched.ts")).readBranched;
  const merged = await read(repo, base, head, logged);
  const isStacked = merged.commits.length < logged.length;
  return { ...merged, base, head, isStacked, fork: logged[0]?.parents[0] ?? merged.mergeBase };
}

/** In a linear history the commits' writes add up to the net change, so git need not compare every file again. */
async function readLine(repo: Repository, base: string, head: string, commits: Commit[]): Promise<Merged> {
  const net = sumOf(commits) ?? (await diffTrees(repo, base, head));
  enforceLimit("changedFiles", net.length);
  return { mergeBase: base, result: head, conflicts: [], net, commits };
}

/**
 * Adds up the writes of a linear history. Returns undefined if a path is not UTF-8, since two such paths could decode
 * alike.
 */
function sumOf(commits: readonly Commit[]): FileChange[] | undefined {
  if (commits.length === 1) return commits[0]?.writes;
  const sum = new Map<string, FileChange>();
  for (const { writes } of commits) {
    for (const write of writes) {
      if (write.path.includes("\uFFFD")) return undefined;
      const earlier = sum.get(write.path);
      sum.set(write.path, earlier ? { ...write, oldMode: earlier.oldMode, oldOid: earlier.oldOid } : write);
    }
  }
  return [...sum.values()]
    .filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid)
    .sort((a, b) => byCodeUnit(a.path, b.path));
}
