import type { Outline } from "./outline.ts";
import { plain } from "./test-file.ts";

const DECLARATION =
  /\b(?:def|function|func|fn|fun|class|struct|enum|trait|interface|type|module|export const|pub const|val) [\w$]+|\bfunc\([\w *]+\)\w+|\bexports\.\w+(?==)|(?<=\.)\w+(?==function)|(?<![.\w$])[\w$]+(?=\([^()]{0,300}\)(?::[\w<>[\]|]{1,80}|throws [\w,]{1,200})?\{)/g;

/** The names that the old code declared, and the longer strings that it held, of which the new code has none. */
export function removedFrom(versions: readonly { before: Outline; after: Outline }[]): Set<string> {
  const removed = new Set<string>();
  for (const { before } of versions) {
    const end = productEnd(before);
    for (const { to } of before.find(DECLARATION)) if (to < end && !before.isControl(to)) removed.add(before.text(to));
    for (const { kind, text } of before.tokens.slice(0, end))
      if (kind === "string" && text.length > 7) removed.add(plain(text));
  }
  for (const { after } of versions) for (const { text } of after.tokens) removed.delete(plain(text));
  return removed;
}

/** Rust keeps its tests at the end of the file. */
function productEnd(code: Outline): number {
  return code.find(/#\[cfg\(test\)\]mod \w+\{|#\[test\]/g)[0]?.from ?? code.tokens.length;
}
