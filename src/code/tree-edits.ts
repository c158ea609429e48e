// Tells the parser which lines differ between two versions of a file, so that it parses only those again.
import type { Edit } from "web-tree-sitter";

export type LineEdit = ConstructorParameters<typeof Edit>[0];

/** The edits are in order, and each refers to the text after the earlier ones. They need not be minimal. */
export function editsBetween(before: string, after: string): LineEdit[] {
  const [olds = [], news = []] = [before, after].map((text) => text.split(/(?<=\n)/));
  // After a difference, the versions are taken to meet again at a line that the old one has only once.
  const places = new Map<string, number>();
  for (const [at, line] of olds.entries()) places.set(line, places.has(line) ? -1 : at);
  const edits: LineEdit[] = [];
  for (let [old, now, index] = [0, 0, 0]; old < olds.length || now < news.length;) {
    if (olds[old] === news[now]) {
      index += olds[old]?.length ?? 0;
      [old, now] = [old + 1, now + 1];
      continue;
    }
    let end = now;
    while (end < news.length && (places.get(news[end] ?? "") ?? -1) < old) end++;
    const oldEnd = end < news.length ? (places.get(news[end] ?? "") ?? old) : olds.length;
    const [removed, added] = [olds.slice(old, oldEnd).join(""), news.slice(now, end).join("")];
    const endOf = (text: string): LineEdit["startPosition"] => {
      const lines = text.split("\n");
      return { row: now + lines.length - 1, column: lines.at(-1)?.length ?? 0 };
    };
    edits.push({
      ...{ startIndex: index, oldEndIndex: index + removed.length, newEndIndex: index + added.length },
      ...{ startPosition: endOf(""), oldEndPosition: endOf(removed), newEndPosition: endOf(added) },
    });
    [old, now, index] = [oldEnd, end, index + added.length];
  }
  return edits;
}
