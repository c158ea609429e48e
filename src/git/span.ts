import type { FileChange } from "../model/files.ts";
import { enforceLimit } from "../model/limits.ts";
import { refusal } from "../model/refusal.ts";
import { byCodeUnit, shortOid } from "../model/text.ts";
import { readWithinLimits } from "./bounded-log.ts";
import { diffTrees } from "./changes.ts";
import { mergeIntoBase } from "./merge-tree.ts";
import { withMergeWrites } from "./merges.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { reachBetween } from "./shallow.ts";
import { withoutLanded } from "./stacked.ts";

export const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";

/** All that git knows of one change. */
export interface Span {
  base: string;
  head: string;
  mergeBase: string;
  /** A commit that holds what would land: the head merged into the base. */
  result: string;
  /** The paths where that merge conflicts, and where `result` has the head's side. */
  conflicts: string[];
  /** Some commits were left out of `commits`, since the base has their changes already. */
  isStacked: boolean;
  /** Where the change's first commit left the base branch. */
  fork: string;
  /** From `base` to `result`. */
  net: FileChange[];
  /** Parents before children. */
  commits: Commit[];
}

export async function readSpan(repo: Repository, base: string, head: string): Promise<Span> {
  if (!(await reachBetween(repo, base, head)))
    throw refusal(`This shallow clone lacks history between ${shortOid(base)} and ${shortOid(head)}.`, UNSHALLOW_FIX);
  const logged = (await readWithinLimits(repo, base, head)).reverse();
  const holdsBase = base === head || logged.some(({ parents }) => parents.includes(base));
  const mergeBase = holdsBase ? base : await findMergeBase(repo, base, head);
  const { result, conflicts } =
    holdsBase || logged.length === 0
      ? { result: holdsBase ? head : base, conflicts: [] }
      : await mergeIntoBase(repo, [base, head]);
  // A straight line of commits says by itself what it adds up to, which spares git a second look at every file.
  const isLine = holdsBase && logged.every(({ parents }) => parents.length === 1);
  const net = (isLine ? sumOf(logged) : undefined) ?? (await diffTrees(repo, base, result));
  enforceLimit("changedFiles", net.length);
  const commits = await withoutLanded(repo, base, await withMergeWrites(repo, logged));
  const isStacked = commits.length < logged.length;
  const fork = logged[0]?.parents[0] ?? mergeBase;
  return { base, head, mergeBase, result, conflicts, isStacked, fork, net, commits };
}

/** The net change of commits in a line. Undefined where a name is not UTF-8, since two such could pass for one. */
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

async function findMergeBase(repo: Repository, base: string, head: string): Promise<string> {
  const args = ["merge-base", base, head];
  const { status, stdout, stderr } = await repo.git.attempt(args);
  if (status === 0) return stdout.trim();
  if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
  const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
  throw refusal(`${shortOid(base)} and ${shortOid(head)} have no merge base: their histories are unrelated.`, fix);
}
