// Reads a change that contains merges, or whose base branch has moved on.
import type { FileChange } from "../model/files.ts";
import { enforceLimit } from "../model/limits.ts";
import { refusal } from "../model/refusal.ts";
import { shortOid } from "../model/text.ts";
import { diffTrees } from "./changes.ts";
import { mergeIntoBase } from "./merge-tree.ts";
import { withMergeWrites } from "./merges.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { withoutLanded } from "./stacked.ts";

/** A change as it would be once it is merged. */
export interface Merged {
  mergeBase: string;
  /** A commit that holds what would land: the head merged into the base. */
  result: string;
  /** The paths where that merge conflicts, and where `result` has the head's side. */
  conflicts: string[];
  /** The changes from the base to `result`. */
  net: FileChange[];
  /** Parents come before their children. */
  commits: Commit[];
}

/** `logged` are the commits that the head has and the base lacks, parents first. */
export async function readBranched(repo: Repository, base: string, head: string, logged: Commit[]): Promise<Merged> {
  const holdsBase = logged.some(({ parents }) => parents.includes(base));
  const mergeBase = holdsBase ? base : await findMergeBase(repo, base, head);
  const { result, conflicts } =
    holdsBase || logged.length === 0
      ? { result: holdsBase ? head : base, conflicts: [] }
      : await mergeIntoBase(repo, [base, head]);
  const net = await diffTrees(repo, base, result);
  enforceLimit("changedFiles", net.length);
  const commits = await withoutLanded(repo, base, await withMergeWrites(repo, logged));
  return { mergeBase, result, conflicts, net, commits };
}

async function findMergeBase(repo: Repository, base: string, head: string): Promise<string> {
  const args = ["merge-base", base, head];
  const { status, stdout, stderr } = await repo.git.attempt(args);
  if (status === 0) return stdout.trim();
  if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
  const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
  throw refusal(`${shortOid(base)} and ${shortOid(head)} have no merge base: their histories are unrelated.`, fix);
}
