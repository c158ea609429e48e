// git's own lists of patterns, read from a commit, since there may be no working tree to ask.
import type { OpenChange } from "../change/change.ts";
import { readGenerated, readIgnored } from "../git/pattern-files.ts";
import type { Repository } from "../git/repository.ts";
import { isRegularFile, foldersAbove } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { decodeText } from "../model/text.ts";

const MOST_FILES = 100;
/** Looking into more folders than this, one by one, takes longer than listing the whole tree. */
const MOST_FOLDERS = 200;

/**
 * What the base branch marks as linguist-generated. If `paths` are given, only the .gitattributes above them are read.
 */
export function generatedOnBase({ repo, span }: OpenChange, paths?: readonly string[]): Promise<Pattern[]> {
  return patternsIn(repo, span.base, ".gitattributes", readGenerated, paths);
}

export function ignoredOnceMerged({ repo, span }: OpenChange, paths: readonly string[]): Promise<Pattern[]> {
  return patternsIn(repo, span.result, ".gitignore", readIgnored, paths);
}

/** Reads .gitignore from the base, so that a change cannot excuse a missing file by ignoring it. */
export function ignoredOnBase({ repo, span }: OpenChange, paths: readonly string[]): Promise<Pattern[]> {
  return patternsIn(repo, span.base, ".gitignore", readIgnored, paths);
}

async function patternsIn(
  repo: Repository,
  commit: string,
  name: string,
  read: (text: string, path: string) => Pattern[],
  paths?: readonly string[],
): Promise<Pattern[]> {
  const candidates =
    (paths && foldersHolding(paths))?.map((folder) => folder + name) ??
    (await repo.listFiles(commit, "")).filter((path) => path === name || path.endsWith(`/${name}`));
  const entries = await Promise.all(candidates.map((path) => repo.entryAt(commit, path)));
  const stored = entries
    .flatMap((entry, index) => (entry && isRegularFile(entry.mode) ? { ...entry, path: candidates[index] ?? "" } : []))
    .slice(0, MOST_FILES);
  await repo.prefetch(stored.map(({ oid }) => oid));
  const lists = await Promise.all(
    stored.map(async ({ oid, path }) =>
      (await repo.blobSize(oid)) > limitOf("policyBytes") ? [] : read(decodeText(await repo.readBlob(oid)), path),
    ),
  );
  return lists.flat();
}

/** Each folder ends in a slash, except the root. Returns undefined if there are too many. */
function foldersHolding(paths: readonly string[]): string[] | undefined {
  const folders = new Set<string>();
  for (const path of paths) {
    folders.add("");
    for (const folder of foldersAbove(path)) folders.add(folder);
    if (folders.size > MOST_FOLDERS) return undefined;
  }
  return [...folders];
}
