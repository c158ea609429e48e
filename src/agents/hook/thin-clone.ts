// Agents often get a shallow or single-branch clone. `check` refuses there, but the hook has to let them work.
import { findBounds } from "../../engine/bounds.ts";
import { type LocalChange, changeSoFar } from "../../engine/local.ts";
import { ownCatalogue } from "../../engine/own-tasks.ts";
import { concernsTask } from "../../engine/tasks.ts";
import { branchOf, findDefaultBase } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";
import { reachBetween } from "../../git/shallow.ts";
import { UNSHALLOW_FIX } from "../../git/span.ts";
import { nameInBranch } from "../../model/declarations.ts";
import { Refusal } from "../../model/refusal.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { Doubt } from "./doubt.ts";

/** Opens the change so far. If the clone cannot show which tasks are finished, all of them are assumed to be open. */
export async function withChangeAtHand<T>(
  repo: Repository,
  local: LocalChange,
  use: (change: LoadedChange, doubt?: Doubt) => Promise<T>,
): Promise<T> {
  const [found, head] = await Promise.all([local.base ?? findDefaultBase(repo), repo.findCommit("HEAD")]);
  if (head === undefined) return use(await changeSoFar(repo, local));
  let change =
    found === undefined ? undefined : await changeSoFar(repo, { ...local, base: found }).catch(ignoreLackOfHistory);
  const base = local.base === undefined && change && (await isBasedOnTasksBranch(change, found)) ? undefined : found;
  const answer = base !== undefined && change && (await use(change).then((value) => ({ value }), ignoreLackOfHistory));
  if (answer) return answer.value;

  change ??= await changeSoFar(repo, { ...local, base: await lastPushed(repo, head) });
  const guess = { ...change, request: { ...change.request, takesTasksForOpen: true } };
  const isNamed = await concernsTask(guess);
  if (base === undefined && !isNamed && (await showsOpenTask(change))) return use(change);
  return use(guess, { lacks: base === undefined ? "the default branch" : "history", isNamed });
}

/** A clone's default branch is whatever its source had checked out, which may be a task's own branch. */
async function isBasedOnTasksBranch(change: LoadedChange, base = "HEAD"): Promise<boolean> {
  const branch = await branchOf(change.repo, base);
  if (branch !== change.request.branch || branch === "main" || branch === "master") return false;
  const named = await (await ownCatalogue(change)).named(nameInBranch(branch)).catch(ignoreLackOfHistory);
  return named?.[0] !== undefined;
}

function ignoreLackOfHistory(error: unknown): undefined {
  if (error instanceof Refusal && error.fix === UNSHALLOW_FIX) return undefined;
  throw error;
}

/** The commit that the agent was given, which stands in for a base branch that is missing or out of reach. */
async function lastPushed(repo: Repository, head: string): Promise<string> {
  const commits = await repo.git.lines(["rev-list", "--first-parent", head, "--not", "--remotes", "--"]);
  const pushed = await repo.findCommit(`${head}~${commits.length}`);
  return pushed !== undefined && (await reachBetween(repo, pushed, head)) ? pushed : head;
}

/** A branch's own commits can make its task look finished, but never make a finished task look open. */
async function showsOpenTask(change: LoadedChange): Promise<boolean> {
  const found = await findBounds(change, "write").catch(() => undefined);
  return found?.bounds.tasks[0] !== undefined;
}
