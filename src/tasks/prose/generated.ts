import { posix } from "node:path";
import { MODE, isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import { type Pattern, parsePattern } from "../../model/paths/pattern.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { decodeText } from "../../model/text.ts";
import type { Catalogue } from "./catalogue.ts";

const MOST_FILES = 100;
const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;

/** What the base's .gitattributes files mark as linguist-generated. */
export async function generatedOnBase({ files, change: { repo, span, net } }: Catalogue): Promise<Pattern[]> {
  const paths = files.filter(
    (path) => posix.basename(path) === ".gitattributes" && net.get(path)?.oldMode !== MODE.absent,
  );
  const entries = await Promise.all(paths.slice(0, MOST_FILES).map((path) => repo.entryAt(span.base, path)));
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

function read(text: string, path: string): Pattern[] {
  return text.split(/\r?\n/).flatMap((row, index) => {
    const [, quoted, bare, unset, value] = MARKED.exec(row.slice(0, 2_000)) ?? [];
    const written = quoted ?? bare;
    if (written === undefined) return [];
    // With no slash, a pattern holds at any depth.
    const glob = posix.join(posix.dirname(path), written.includes("/") ? written : `**/${written}`);
    const sign = unset !== "" || value === "=false" ? "!" : "";
    return unlessRefused(() => parsePattern(sign + glob, { path, line: index + 1 })) ?? [];
  });
}
