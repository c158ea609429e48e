import os from "node:os";
import type { RunOptions } from "./git.ts";
import { type Commit, type FileChange, LOG_FORMAT, RAW_OPTIONS, parseDiff, parseLog } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

// `git log` is porcelain, so each setting that could alter its output is overridden.
const LOG_OPTIONS = [
  ...[LOG_FORMAT, "--root", "--encoding=UTF-8", `-O${process.platform === "win32" ? "/dev/null" : os.devNull}`],
  ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--no-notes", "--no-show-signature"],
  ...["--no-decorate", "--no-mailmap"],
];

export async function diffTrees(repo: Repository, from: string, to: string): Promise<FileChange[]> {
  return parseDiff(await repo.git.output(["diff-tree", ...RAW_OPTIONS, from, to, "--"]));
}

/** `git log`, with each commit's changes. */
export async function readLog(repo: Repository, selection: readonly string[], options?: RunOptions): Promise<Commit[]> {
  const git = repo.git.with({ config: { "trailer.separators": ":" } });
  return parseLog(await git.output(["log", ...RAW_OPTIONS, ...LOG_OPTIONS, ...selection, "--"], options));
}
