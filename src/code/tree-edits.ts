// Tells the parser which lines differ between two versions of a file, so that it parses only those again.
import type { Edit } from "web-tree-sitter";

export type LineEdit = ConstructorParameters<typeof Edit>[0];

/** The edits are in order, and each refers to the text after the earlier ones. They need not be minimal. */
export function editsBetween(before: string, after: string): LineEdit[] {
  const [olds = [], news = []] = [before, after].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  // After a difference, the versions are taken to meet again at a line that each has only once.
  const [places, newPlaces] = [placesOf(olds), placesOf(news)];
  const oldPlaceOf = (line = ""): number => (newPlaces.get(line) === -1 ? -1 : (places.get(line) ?? -1));
  const edits: LineEdit[] = [];
  for (let [old, now, index] = [0, 0, 0]; old < olds.length || now < news.length;) {
    if (olds[old] === news[now]) {
      index += olds[old]?.length ?? 0;
      [old, now] = [old + 1, now + 1];
      continue;
    }
    let end = now;
    while (end < news.length && oldPlaceOf(news[end]) < old) end++;
    const oldEnd = end < news.length ? oldPlaceOf(news[end]) : olds.length;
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

/** The index of each line, or -1 for one that occurs twice. */
function placesOf(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  lines.forEach((line, at) => places.set(line, places.has(line) ? -1 : at));
  return places;
}
