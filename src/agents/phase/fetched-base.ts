import { findDefaultBase } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";

/**
 * The base after a phase that may have pulled. Only a fetch moves it: were a local branch or a push to count, a phase
 * could pass its own writes off as the base's.
 */
export async function baseAfterPhase(repo: Repository, before: string, named?: string): Promise<string> {
  const name = named ?? (await findDefaultBase(repo));
  if (name === undefined || (await repo.findCommit(name)) === before) return before;
  const ref = (await repo.git.attempt(["rev-parse", "--symbolic-full-name", name])).stdout.trim();
  if (!ref.startsWith("refs/remotes/")) return before;
  const moves = await repo.git.lines(["log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", ref, "--"]);
  // A clone does not log where a remote branch began.
  const start = moves.findIndex((move) => move.startsWith(before));
  const since = start < 0 ? moves : moves.slice(0, start);
  return since.every((move) => /^\w+ (fetch|pull)\b/.test(move)) ? (since[0]?.split(" ")[0] ?? before) : before;
}
