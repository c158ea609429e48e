import path from "node:path";
import { Git } from "../../git/git.ts";
import { RAW_OPTIONS, parseDiff } from "../../git/raw-output.ts";
import type { Repository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";

/** Commits these paths and no others, with the user's own identity, hooks and signing. Gives the commit. */
export async function commitPaths(
  repo: Repository,
  head: string | undefined,
  paths: readonly string[],
  message: string,
): Promise<string> {
  const git = new Git(requireWorkTree(repo));
  // Hooks inherit the environment, and expect globs in pathspecs to work.
  const apart = git.with({
    env: { GIT_INDEX_FILE: path.join(repo.places.scratch, "commit-index"), GIT_LITERAL_PATHSPECS: "0" },
  });
  const emptyTree = async (): Promise<string> => (await git.output(["hash-object", "-t", "tree", "--stdin"])).trim();
  const start = head ?? (await emptyTree());
  const staged = new Set(
    parseDiff(await git.output(["diff-index", "--cached", ...RAW_OPTIONS, start, "--"])).map((change) => change.path),
  );

  await apart.output(["read-tree", start]);
  await apart.output(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
    input: paths.map((file) => `${file}\0`).join(""),
  });
  await apart.output(["commit", "--quiet", "--cleanup=whitespace", "--file=-"], { input: message });

  // Left behind, the user's index would stage the commit's undoing. What they had staged themselves stays.
  const committed = parseDiff(await git.output(["diff-tree", ...RAW_OPTIONS, start, "HEAD", "--"]));
  const entries = committed
    .filter((change) => !staged.has(change.path))
    .map((change) => `${change.newMode} ${change.newOid}\t${change.path}\0`);
  await git.output(["update-index", "-z", "--index-info"], { input: entries.join("") });
  return (await git.output(["rev-parse", "HEAD"])).trim();
}
