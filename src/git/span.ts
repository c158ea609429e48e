import { enforceLimit, limitOf } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { shortOid } from "../base/text.ts";
import { diffTrees, readLog } from "./changes.ts";
import { withMergeWrites } from "./merges.ts";
import type { Commit, FileChange } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { automaticMerge } from "./synthetic.ts";

export const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";

/** All that git knows of one change. */
export interface Span {
  base: string;
  head: string;
  mergeBase: string;
  /** The commit that the net change is measured from: the merge base or, where there are several, their merge. */
  origin: string;
  /** Where the change's first commit left the base branch. */
  fork: string;
  net: FileChange[];
  /** Parents before children. */
  commits: Commit[];
}

export async function readSpan(repo: Repository, base: string, head: string): Promise<Span> {
  const [mergeBase, ...otherBases] = await findMergeBases(repo, base, head);
  // Against just one of several merge bases, undoing the work of another would go unseen.
  const origin = await automaticMerge(repo, mergeBase, otherBases);
  const selection = ["--diff-merges=off", "--date-order", `--max-count=${limitOf("commits") + 1}`, `${base}..${head}`];
  const [net, newestFirst] = await Promise.all([diffTrees(repo, origin, head), readLog(repo, selection)]);
  enforceLimit("commits", newestFirst.length);
  const commits = await withMergeWrites(repo, newestFirst.reverse());
  return { base, head, mergeBase, origin, fork: commits[0]?.parents[0] ?? mergeBase, net, commits };
}

/** Whether a shallow clone lacks history between the two, in which case git's answers are wrong without warning. */
export async function isCutBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  const shallow = repo.shallowCommits();
  if (shallow.size === 0) return false;
  return (await repo.git.lines(["rev-list", `${base}...${head}`, "--"])).some((oid) => shallow.has(oid));
}

async function findMergeBases(repo: Repository, base: string, head: string): Promise<[string, ...string[]]> {
  const pair = `${shortOid(base)} and ${shortOid(head)}`;
  while (await isCutBetween(repo, base, head)) {
    if (await repo.upstream?.deepen()) continue;
    throw new Refusal("evidence-incomplete", `This shallow clone lacks history between ${pair}.`, UNSHALLOW_FIX);
  }
  const args = ["merge-base", "--all", base, head];
  const { status, stdout, stderr } = await repo.git.attempt(args);
  const [first, ...others] = stdout.split("\n").filter(Boolean);
  if (status === 0 && first !== undefined) return [first, ...others];
  if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
  const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
  throw new Refusal("evidence-incomplete", `${pair} have no merge base: their histories are unrelated.`, fix);
}
