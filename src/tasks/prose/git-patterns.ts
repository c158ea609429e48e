// git's own lists of patterns, read from a commit, since there may be no working tree to ask.
import { posix } from "node:path";
import { isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import { type Pattern, parsePattern } from "../../model/paths/pattern.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { decodeText } from "../../model/text.ts";
import type { Catalogue } from "./catalogue.ts";

const MOST_FILES = 100;
const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;

/** The patterns of one line, as git spells them. */
type ReadRow = (row: string) => { written: string; isNegated: boolean; alsoBelow?: boolean } | undefined;

/** What the base's .gitattributes files mark as linguist-generated. */
export function generatedOnBase(catalogue: Catalogue): Promise<Pattern[]> {
  return patternsIn(catalogue, catalogue.change.span.base, ".gitattributes", (row) => {
    const [, quoted, bare, unset, value] = MARKED.exec(row) ?? [];
    const written = quoted ?? bare;
    return written === undefined ? undefined : { written, isNegated: unset !== "" || value === "=false" };
  });
}

export function ignoredOnceMerged(catalogue: Catalogue): Promise<Pattern[]> {
  return patternsIn(catalogue, catalogue.change.span.result, ".gitignore", (row) => {
    const [, sign, written] = /^(!?)([^#\s].*?)\/?$/.exec(row.trimEnd()) ?? [];
    return written === undefined ? undefined : { written, isNegated: sign === "!", alsoBelow: true };
  });
}

async function patternsIn(
  { files, change: { repo } }: Catalogue,
  commit: string,
  name: string,
  readRow: ReadRow,
): Promise<Pattern[]> {
  const paths = files.filter((path) => path === name || path.endsWith(`/${name}`)).slice(0, MOST_FILES);
  const entries = await Promise.all(paths.map((path) => repo.entryAt(commit, path)));
  const stored = entries.flatMap((entry, index) =>
    entry && isRegularFile(entry.mode) ? { ...entry, path: paths[index] ?? "" } : [],
  );
  await repo.prefetch(stored.map(({ oid }) => oid));
  const lists = await Promise.all(
    stored.map(async ({ oid, path }) =>
      (await repo.blobSize(oid)) > limitOf("policyBytes")
        ? []
        : read(decodeText(await repo.readBlob(oid)), path, readRow),
    ),
  );
  return lists.flat();
}

function read(text: string, path: string, readRow: ReadRow): Pattern[] {
  return text.split(/\r?\n/).flatMap((row, index) => {
    const found = readRow(row.slice(0, 2_000));
    if (!found) return [];
    const { written, isNegated, alsoBelow } = found;
    // With no slash, a pattern holds at any depth.
    const glob =
      (isNegated ? "!" : "") + posix.join(posix.dirname(path), written.includes("/") ? written : `**/${written}`);
    return (alsoBelow ? [glob, `${glob}/**`] : [glob]).flatMap(
      (one) => unlessRefused(() => parsePattern(one, { path, line: index + 1 })) ?? [],
    );
  });
}
