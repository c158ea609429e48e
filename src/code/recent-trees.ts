// Keeps the last syntax tree of each file. The next version of the file, in the same change or in a later one of an
// audit, is then parsed only where it differs.
import type { Tree } from "web-tree-sitter";

/** The trees together cover this much text: two files of the largest size. A character takes some tens of bytes. */
const MOST_CHARACTERS = 4_500_000;

/** The oldest comes first. */
const RECENT = new Map<string, { tree: Tree; text: string }>();
let characters = 0;

/** The tree is a copy, which the caller may edit and must delete. One with an error serves only for its own text. */
export function recallTree(file: string, text: string): { tree: Tree; text: string } | undefined {
  const recent = RECENT.get(file);
  if (!recent || (recent.tree.rootNode.hasError && recent.text !== text)) return undefined;
  return { tree: recent.tree.copy(), text: recent.text };
}

export function keepTree(file: string, tree: Tree, text: string): void {
  forget(file);
  RECENT.set(file, { tree: tree.copy(), text });
  characters += text.length;
  for (const oldest of RECENT.keys()) {
    if (characters <= MOST_CHARACTERS) break;
    forget(oldest);
  }
}

function forget(file: string): void {
  const recent = RECENT.get(file);
  characters -= recent?.text.length ?? 0;
  recent?.tree.delete();
  RECENT.delete(file);
}
