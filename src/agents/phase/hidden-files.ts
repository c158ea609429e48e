import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Git } from "../../git/git.ts";
import type { Repository } from "../../git/repository.ts";

/** Copies the ignore rules that are in no working tree, since a phase could add to them unseen. Gives the copy. */
export async function freezeExcludes({ git, places }: Repository): Promise<string> {
  const usual = path.join(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config"), "git", "ignore");
  const [global = usual] = await git.lines(["config", "--path", "--default", usual, "core.excludesFile"]);
  const files = [path.resolve(git.folder, global), path.join(places.commonDir, "info", "exclude")];
  const copy = path.join(places.scratch, "excludes");
  for (const file of files) fs.appendFileSync(copy, fs.existsSync(file) ? `${fs.readFileSync(file, "utf8")}\n` : "");
  return copy;
}

/** What `git add` has left out only because of a later exclude, and each .gitignore that ignores itself. */
export async function findHiddenFiles(repo: Repository, index: Git, tree: string, excludes: string): Promise<string[]> {
  const rules = ["--exclude-per-directory=.gitignore", `--exclude-from=${excludes}`, "--exclude=!.gitignore"];
  const hidden: string[] = [];
  for (const file of (await index.output(["ls-files", "--others", "-z", ...rules])).split("\0").filter(Boolean)) {
    const { dir, base } = path.posix.parse(file);
    // A folder that holds nothing but what its own .gitignore hides is how tools make their caches.
    const isCache = base === ".gitignore" && dir !== "" && !(await repo.entryAt(tree, dir));
    if (!isCache) hidden.push(file);
  }
  return hidden;
}
