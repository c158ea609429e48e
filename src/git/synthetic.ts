import type { Repository } from "./repository.ts";

// Fixed, so that the same input gives the same commit, and so that no user.name is needed.
const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((who) => [
    [`GIT_${who}_NAME`, "mnm-gate"],
    [`GIT_${who}_EMAIL`, "mnm-gate@invalid"],
    [`GIT_${who}_DATE`, "2099-01-01T00:00:00Z"],
  ]),
) as Record<string, string>;

/** A commit that exists only in the scratch folder. */
export async function scratchCommit(
  repo: Repository,
  tree: string,
  parents: readonly string[],
  message: string,
): Promise<string> {
  const args = ["commit-tree", "--no-gpg-sign", "-m", message, ...parents.flatMap((parent) => ["-p", parent]), tree];
  return (await repo.git.with({ env: IDENTITY }).output(args)).trim();
}

/** What git would make of these commits by itself, conflict markers included. */
export async function automaticMerge(repo: Repository, first: string, others: readonly string[]): Promise<string> {
  let merged = first;
  for (const other of others) {
    const args = ["merge-tree", "--write-tree", "--no-messages", "--allow-unrelated-histories", merged, other];
    const { stdout, stderr } = await repo.git.attempt(args);
    const tree = /^[0-9a-f]{40,64}$/m.exec(stdout)?.[0];
    if (tree === undefined) throw await repo.git.failure(args, stderr);
    merged = await scratchCommit(repo, tree, [merged, other], "Automatic merge");
  }
  return merged;
}
