import fs from "node:fs";
import path from "node:path";

/** State is kept inside the git folder, so that it is in no working tree and no commit. */
export function statePath(gitFolder: string, name: string): string {
  return path.join(gitFolder, "mnm-gate", name);
}

/** A worktree's own git folder and the one that it shares, found without git. Undefined where `.git` leads nowhere. */
export function gitFoldersOf(root: string): { gitDir: string; commonDir: string } | undefined {
  const pointedTo = (file: string): string =>
    path.resolve(path.dirname(file), fs.readFileSync(file, "utf8").replace(/^gitdir: |[\r\n]+$/g, ""));
  const dotGit = path.join(root, ".git");
  const gitDir = fs.statSync(dotGit).isDirectory() ? dotGit : pointedTo(dotGit);
  if (!fs.existsSync(path.join(gitDir, "HEAD"))) return undefined;
  const shared = path.join(gitDir, "commondir");
  return { gitDir, commonDir: fs.existsSync(shared) ? pointedTo(shared) : gitDir };
}
