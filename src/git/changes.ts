import os from "node:os";
import { type FileChange, MODE, isRegularFile } from "../model/files.ts";
import type { RunOptions } from "./git.ts";
import { type Commit, Fields, LOG_FORMAT, RAW_OPTIONS, parseDiff, parseLog } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

// The user's git settings can alter the output of `git log`, so each such setting is overridden.
const LOG_OPTIONS = [
  ...[LOG_FORMAT, "--root", "--encoding=UTF-8", `-O${process.platform === "win32" ? "/dev/null" : os.devNull}`],
  ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--no-notes", "--no-show-signature"],
  ...["--no-decorate", "--no-mailmap"],
];
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;

/** Two commits or trees. */
export type Pair = readonly [string, string];

export async function diffTrees(repo: Repository, from: string, to: string): Promise<FileChange[]> {
  return parseDiff(await repo.git.output(["diff-tree", ...RAW_OPTIONS, from, to, "--"]));
}

/** The changes from the first to the second of each pair, all in one process. */
export async function diffPairs(repo: Repository, pairs: readonly Pair[]): Promise<FileChange[][]> {
  if (pairs.length === 0) return [];
  const trees = await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))));
  const input = trees.map((pair) => `${pair.join(" ")}\n`).join("");
  const fields = new Fields(await repo.git.output(["diff-tree", ...RAW_OPTIONS, "--stdin"], { input }));
  return pairs.map(() => {
    fields.next(PAIR_HEADER, "\n");
    return fields.changes();
  });
}

/** `git log`, with each commit's changes. */
export async function readLog(
  { git }: Pick<Repository, "git">,
  selection: readonly string[],
  { paths = [], ...options }: RunOptions & { paths?: readonly string[] } = {},
): Promise<Commit[]> {
  return parseLog(await git.output(["log", ...RAW_OPTIONS, ...LOG_OPTIONS, ...selection, "--", ...paths], options));
}

/** `git log`, where only the commits are wanted and not their `writes`. */
export async function describeCommits(repo: Repository, selection: readonly string[]): Promise<Commit[]> {
  return parseLog(await repo.git.output(["log", "-z", ...LOG_OPTIONS, ...selection, "--"]));
}

/** Whether the write leaves its path as one of the commits has it. */
export async function leavesAs(
  repo: Repository,
  commits: readonly string[],
  { path, newMode, newOid }: Pick<FileChange, "path" | "newMode" | "newOid">,
): Promise<boolean> {
  const files = await Promise.all(commits.map((commit) => repo.fileAt(commit, path)));
  return files.some((file) => (file ? file.oid === newOid && file.mode === newMode : newMode === MODE.absent));
}

export function blobsOf({ oldMode, oldOid, newMode, newOid }: FileChange): string[] {
  return [...(isRegularFile(oldMode) ? [oldOid] : []), ...(isRegularFile(newMode) ? [newOid] : [])];
}
