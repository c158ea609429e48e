// git's own lists of patterns, read from a commit, since there may be no working tree to ask.
import { isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import { decodeText } from "../../model/text.ts";
import { readGenerated, readIgnored } from "../../git/pattern-files.ts";
import type { Catalogue } from "./catalogue.ts";

const MOST_FILES = 100;

export function generatedOnBase(catalogue: Catalogue): Promise<Pattern[]> {
  return patternsIn(catalogue, catalogue.change.span.base, ".gitattributes", readGenerated);
}

export function ignoredOnceMerged(catalogue: Catalogue): Promise<Pattern[]> {
  return patternsIn(catalogue, catalogue.change.span.result, ".gitignore", readIgnored);
}

async function patternsIn(
  { files, change: { repo } }: Catalogue,
  commit: string,
  name: string,
  read: (text: string, path: string) => Pattern[],
): Promise<Pattern[]> {
  const paths = files.filter((path) => path === name || path.endsWith(`/${name}`)).slice(0, MOST_FILES);
  const entries = await Promise.all(paths.map((path) => repo.entryAt(commit, path)));
  const stored = entries.flatMap((entry, index) =>
    entry && isRegularFile(entry.mode) ? { ...entry, path: paths[index] ?? "" } : [],
  );
  await repo.prefetch(stored.map(({ oid }) => oid));
  const lists = await Promise.all(
    stored.map(async ({ oid, path }) =>
      (await repo.blobSize(oid)) > limitOf("policyBytes") ? [] : read(decodeText(await repo.readBlob(oid)), path),
    ),
  );
  return lists.flat();
}
