import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Git } from "../../git/git.ts";
import type { Repository } from "../../git/repository.ts";
import { type OpenOperation, findOpenOperation, snapshotTree, withPrivateIndex } from "../../git/work-tree.ts";

export interface Snapshot {
  tree: string;
  /** Undefined before the first commit. */
  head: string | undefined;
  open: OpenOperation | undefined;
}

export type TakeSnapshot = (repo: Repository) => Promise<Snapshot>;

/** Snapshots of the working tree by content, on one private index that the command cannot reach through git. */
export async function beginSnapshots(repo: Repository): Promise<TakeSnapshot> {
  const index = withPrivateIndex(repo);
  const entries = (await index.output(["ls-files", "-v", "-z"])).split("\0");
  // With assume-unchanged or skip-worktree set, git overlooks an edit. Only a sparse checkout's absent files keep their
  // flag.
  const assumed = entries.filter((entry) => /^[a-z]/.test(entry));
  const skipped = entries.filter(
    (entry) => /^s/i.test(entry) && fs.existsSync(path.join(index.folder, entry.slice(2))),
  );
  for (const [flag, flagged] of [
    ["--no-assume-unchanged", assumed],
    ["--no-skip-worktree", skipped],
  ] as const) {
    const input = flagged.map((entry) => `${entry.slice(2)}\0`).join("");
    if (input !== "") await index.output(["update-index", flag, "-z", "--stdin"], { input });
  }
  const excludes = await freezeExcludes(repo);

  return async (current) => {
    const head = (await index.attempt(["rev-parse", "--verify", "--quiet", "HEAD"])).stdout.trim();
    let tree = await snapshotTree(index);
    const hidden = await findHiddenFiles(current, index, tree, excludes);
    if (hidden.length > 0) {
      await index.output(["update-index", "--add", "-z", "--stdin"], { input: `${hidden.join("\0")}\0` });
      tree = await snapshotTree(index);
    }
    return { tree, head: head === "" ? undefined : head, open: await findOpenOperation(current) };
  };
}

/**
 * Copies the ignore rules from outside the working tree, since a phase could add to them unseen. Returns the copy's
 * path.
 */
async function freezeExcludes({ git, places }: Repository): Promise<string> {
  const usual = path.join(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config"), "git", "ignore");
  const [global = usual] = await git.lines(["config", "--path", "--default", usual, "core.excludesFile"]);
  const files = [path.resolve(git.folder, global), path.join(places.commonDir, "info", "exclude")];
  const copy = path.join(places.scratch, "excludes");
  for (const file of files) fs.appendFileSync(copy, fs.existsSync(file) ? `${fs.readFileSync(file, "utf8")}\n` : "");
  return copy;
}

/**
 * Finds files that `git add` skipped only because of an exclude added later, and each .gitignore that ignores itself.
 */
async function findHiddenFiles(repo: Repository, index: Git, tree: string, excludes: string): Promise<string[]> {
  const rules = ["--exclude-per-directory=.gitignore", `--exclude-from=${excludes}`, "--exclude=!.gitignore"];
  const hidden: string[] = [];
  for (const file of (await index.output(["ls-files", "--others", "-z", ...rules])).split("\0").filter(Boolean)) {
    const { dir, base } = path.posix.parse(file);
    // Tools create their caches as a folder whose own .gitignore hides all of it, so such a folder is harmless.
    const isCache = base === ".gitignore" && dir !== "" && !(await repo.entryAt(tree, dir));
    if (!isCache) hidden.push(file);
  }
  return hidden;
}
