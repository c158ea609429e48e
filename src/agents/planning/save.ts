import fs from "node:fs";
import path from "node:path";
import { Git } from "../../git/git.ts";
import { isIgnored } from "../../git/ignored.ts";
import type { Repository } from "../../git/repository.ts";
import { findOpenOperation, requireWorkTree } from "../../git/work-tree.ts";
import { filterAsync, unique } from "../../model/collections.ts";
import { Refusal, messageOf, refusal } from "../../model/refusal.ts";
import { listed } from "../../model/text.ts";
import { commitPaths } from "../phase/commit.ts";
import { ProjectFiles } from "../project-files.ts";

/** Each file's new content, or null to remove it. */
export type Edits = Map<string, string | Uint8Array | null>;

/** Refuses where one of these files differs from HEAD, in the index or in the working tree. */
export async function requireCommitted(repo: Repository, paths: readonly string[]): Promise<void> {
  const tops = unique(paths.map((file) => file.split("/", 1).join()));
  const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored"];
  const status = await new Git(requireWorkTree(repo)).output(["status", ...options, "--", ...tops]);
  const dirty = new Set(status.split("\0").map((entry) => entry.slice(3)));
  const file = paths.find((one) => dirty.has(one));
  if (file === undefined) return;
  const fix = "Commit it or undo it, then run this again.";
  throw refusal("This file has an uncommitted change, so nothing was written.", fix, { path: file });
}

/** Makes every edit, and with a `message` commits just those, or else leaves all as it was. Gives the lines to print. */
export async function saveEdits(repo: Repository, edits: Edits, message?: string): Promise<string[]> {
  const project = new ProjectFiles(repo);
  const paths = [...edits.keys()];
  const open = message === undefined ? undefined : await findOpenOperation(repo);
  if (open) {
    const fix = "Finish or abort it (git status says how) and run this again, or leave out --commit.";
    throw refusal(`A ${open.name} is unfinished, so nothing was written or committed.`, fix);
  }
  const link = unique(paths.flatMap(foldersAbove)).find((folder) => project.isLink(folder));
  if (link !== undefined)
    throw refusal("git does not look behind this symlink.", "Replace it with a folder.", { path: link });

  const lines = [...edits].map(([file, content]) => {
    return `${content === null ? "removed" : project.has(file) ? "changed" : "created"}  ${file}`;
  });
  const readHead = async (): Promise<string> =>
    (await new Git(project.root).attempt(["rev-parse", "--quiet", "--verify", "HEAD"])).stdout.trim();
  const head = await readHead();
  const restore = backUp(project, paths, path.join(repo.places.scratch, "backup"));
  // A commit can wait for long on a hook or a passphrase, and be interrupted there.
  process.prependListener("exit", restore);
  try {
    for (const [file, content] of edits) {
      if (content === null) project.remove(file);
      else project.write(file, content);
    }
    if (message !== undefined) {
      const commit = await commitPaths(repo, head || undefined, paths, message);
      return [...lines, `Committed as ${commit.slice(0, 7)}, in the planner's role.`];
    }
  } catch (error) {
    if ((await readHead()) !== head) {
      const fix = `Mend that, then bring the index up to date: git reset -- ${paths.join(" ")}`;
      throw refusal(`The commit was made, and then: ${messageOf(error)}`, fix);
    }
    restore();
    const fix = error instanceof Refusal ? error.fix : "Mend that, then run this again.";
    throw refusal(`Nothing was changed. ${messageOf(error)}`, fix);
  } finally {
    process.off("exit", restore);
  }
  const written = paths.filter((file) => edits.get(file) !== null);
  const ignored = await filterAsync(written, (file) => isIgnored(repo.git, file));
  return ignored.length === 0 ? lines : [...lines, `Warning: git ignores ${listed(ignored)}. Use git add --force.`];
}

function foldersAbove(file: string): string[] {
  const names = file.split("/").slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}

/** Gives the way back to how these files are. */
function backUp(project: ProjectFiles, paths: readonly string[], folder: string): () => void {
  const copy = (from: string, to: string): void => fs.cpSync(from, to, { verbatimSymlinks: true });
  const existing = new Set(paths.filter((file) => project.has(file)));
  for (const file of existing) copy(project.locate(file), path.join(folder, file));
  return () => {
    for (const file of paths) {
      if (existing.has(file)) copy(path.join(folder, file), project.locate(file));
      else if (project.has(file)) project.remove(file);
    }
  };
}
