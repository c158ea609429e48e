import { describeCommits } from "../git/changes.ts";
import { withMergeWrites } from "../git/merges.ts";
import type { Commit } from "../git/raw-output.ts";
import type { Repository } from "../git/repository.ts";
import { reachBetween, readDeepEnough } from "../git/shallow.ts";
import type { PullRequest } from "../github/pull-request.ts";
import { refusal } from "../model/refusal.ts";
import type { Route } from "./model.ts";

/** How a merged pull request landed, and so what to judge it against. */
export interface MergedPull {
  route: Route;
  /** The base branch just before the merge. */
  base: string;
  head: string;
  /** The commits that it put on the base branch's first-parent history. */
  landed: string[];
  commitsLost?: boolean;
  note?: string;
}

export async function findHowMerged(repo: Repository, pull: PullRequest): Promise<MergedPull> {
  const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : undefined;
  if (last === undefined) {
    const message = `The commit with which pull request ${pull.number} was merged is gone.`;
    throw refusal(message, "Its base branch was rewritten or deleted. Judge it by hand.");
  }
  const head = await repo.findCommit(pull.head.sha);
  const [landing] = await firstParents(repo, last, 1);
  const [base = last, ...merged] = landing?.parents ?? [];
  if (head === undefined) return { route: "squash", base, head: last, landed: [last], commitsLost: true };

  if (head === last) return fastForward(repo, pull, head);
  if (landing && merged.length > 0) {
    await reachBetween(repo, base, last);
    const [, replayed] = await withMergeWrites(repo, [{ ...landing, oid: head, parents: [] }, landing]);
    if (!replayed?.writes.length) return { route: "merge", base, head, landed: [last] };
    const note = "The merge commit has writes of its own, so it is judged too.";
    return { route: "merge", base, head: last, landed: [last], note };
  }

  await reachBetween(repo, last, head);
  const own = await describeCommits(repo, ["--no-merges", `${last}..${head}`]);
  const newest = await firstParents(repo, last, own.length);
  const replayed = countReplayed(own, newest);
  const landed = newest.slice(0, Math.max(1, replayed));
  const route = replayed > 1 ? "rebase" : "squash";
  return { route, base: landed.at(-1)?.parents[0] ?? base, head, landed: [last, ...landed.map(({ oid }) => oid)] };
}

/** Someone pushed the branch's own commits, so only GitHub remembers where they began. */
async function fastForward(repo: Repository, pull: PullRequest, head: string): Promise<MergedPull> {
  const base = pull.base.sha ?? head;
  const isAbsent = async (): Promise<boolean> => !(await repo.findCommit(base));
  await readDeepEnough(repo, isAbsent, Boolean);
  await reachBetween(repo, base, head);
  const landed = await repo.git.lines(["rev-list", "--first-parent", `${base}..${head}`, "--"]);
  return { route: "merge", base, head, landed };
}

/** A rebase keeps each commit's author, date and subject, and may drop one that has become empty. */
function countReplayed(own: readonly Commit[], newest: readonly Commit[]): number {
  const signature = ({ author, authoredAt, subject }: Commit): string => `${author} ${authoredAt} ${subject}`;
  const signatures = new Set(own.map(signature));
  const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
  return firstOther < 0 ? newest.length : firstOther;
}

/** Up to `count` commits down from `tip`, each with its parents. */
function firstParents(repo: Repository, tip: string, count: number): Promise<Commit[]> {
  const read = (): Promise<Commit[]> => describeCommits(repo, ["--first-parent", `-${Math.max(1, count)}`, tip]);
  return readDeepEnough(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}
