import { enforceLimit } from "../model/limits.ts";
import { Refusal } from "../model/refusal.ts";
import { byCodeUnit, shortOid } from "../model/text.ts";
import { diffTrees } from "./changes.ts";
import { readWithinLimits } from "./bounded-log.ts";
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
  /** A commit that holds what would land: the head merged into the base. */
  result: string;
  /** The paths where that merge conflicts, and where `result` has the head's side. */
  conflicts: string[];
  /** Some commits were left out of `commits`, since the base has their changes already. */
  isStacked: boolean;
  /** The commit that the net change is measured from: the merge base or, where there are several, their merge. */
  origin: string;
  /** Where the change's first commit left the base branch. */
  fork: string;
  net: FileChange[];
  /** Parents before children. */
  commits: Commit[];
}

export async function readSpan(repo: Repository, base: string, head: string): Promise<Span> {
  while (await isCutBetween(repo, base, head)) {
    if (await repo.upstream?.deepen()) continue;
    throw new Refusal(
      "evidence-incomplete",
      `This shallow clone lacks history between ${pair(base, head)}.`,
      UNSHALLOW_FIX,
    );
  }
  const logged = (await readWithinLimits(repo, base, head)).reverse();
  const [first] = logged;
  // A straight line of commits says by itself what it adds up to, which spares git a second look at every file.
  const start = logged.every(({ parents }) => parents.length === 1) ? first?.parents[0] : undefined;
  const holdsBase = logged.some(({ parents }) => parents.includes(base));
  const [mergeBase, ...otherBases] = holdsBase ? [base] : await findMergeBases(repo, base, head);
  // Against just one of several merge bases, undoing the work of another would go unseen.
  const origin = await automaticMerge(repo, mergeBase, otherBases);
  const net = (start === origin ? sumOf(logged) : undefined) ?? (await diffTrees(repo, origin, head));
  enforceLimit("changedFiles", net.length);
  const commits = await withMergeWrites(repo, logged);
  return {
    base,
    head,
    mergeBase,
    result: head,
    conflicts: [],
    isStacked: false,
    origin,
    fork: first?.parents[0] ?? mergeBase,
    net,
    commits,
  };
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

function pair(base: string, head: string): string {
  return `${shortOid(base)} and ${shortOid(head)}`;
}

/** Whether a shallow clone lacks history between the two, in which case git's answers are wrong without warning. */
export async function isCutBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  const shallow = repo.shallowCommits();
  if (shallow.size === 0) return false;
  return (await repo.git.lines(["rev-list", `${base}...${head}`, "--"])).some((oid) => shallow.has(oid));
}

async function findMergeBases(repo: Repository, base: string, head: string): Promise<[string, ...string[]]> {
  const args = ["merge-base", "--all", base, head];
  const { status, stdout, stderr } = await repo.git.attempt(args);
  const [first, ...others] = stdout.split("\n").filter(Boolean);
  if (status === 0 && first !== undefined) return [first, ...others];
  if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
  const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
  throw new Refusal(
    "evidence-incomplete",
    `${pair(base, head)} have no merge base: their histories are unrelated.`,
    fix,
  );
}
