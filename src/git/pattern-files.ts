// Converts the patterns in git's own files, such as .gitattributes, into our patterns.
import { posix } from "node:path";
import { type Pattern, parsePattern } from "../model/paths/pattern.ts";
import { unlessRefused } from "../model/refusal.ts";

const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;

/** The patterns of one line, as git spells them. */
type ReadRow = (row: string) => { written: string; isNegated: boolean; alsoBelow?: boolean } | undefined;

/** What a .gitattributes file marks as linguist-generated. */
export function readGenerated(text: string, path: string): Pattern[] {
  return read(text, path, (row) => {
    const [, quoted, bare, unset, value] = MARKED.exec(row) ?? [];
    const written = quoted ?? bare;
    return written === undefined ? undefined : { written, isNegated: unset !== "" || value === "=false" };
  });
}

export function readIgnored(text: string, path: string): Pattern[] {
  return read(text, path, (row) => {
    const [, sign, written] = /^(!?)([^#\s].*?)\/?$/.exec(row.trimEnd()) ?? [];
    return written === undefined ? undefined : { written, isNegated: sign === "!", alsoBelow: true };
  });
}

function read(text: string, path: string, readRow: ReadRow): Pattern[] {
  return text.split(/\r?\n/).flatMap((row, index) => {
    const found = readRow(row.slice(0, 2_000));
    if (!found) return [];
    const { written, isNegated, alsoBelow } = found;
    // In git, a pattern with no slash matches at any depth.
    const glob =
      (isNegated ? "!" : "") + posix.join(posix.dirname(path), written.includes("/") ? written : `**/${written}`);
    return (alsoBelow ? [glob, `${glob}/**`] : [glob]).flatMap(
      (one) => unlessRefused(() => parsePattern(one, { path, line: index + 1 })) ?? [],
    );
  });
}
