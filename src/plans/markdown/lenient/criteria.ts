import { criterionKey } from "../../../model/criteria.ts";
import type { Criterion } from "../../../model/dod.ts";
import { withoutBold } from "../outline/inline.ts";
import type { NestedLine } from "../outline/nesting.ts";

const MOST_IN_RANGE = 50;

export function criterionAt({ path, line, text }: NestedLine, id: string, wording = text): Criterion {
  return { id, text: withoutBold(wording), path, line };
}

/** The lines that start with an id, which the pattern's first group gives. */
export function labelledCriteria(lines: readonly NestedLine[], label: RegExp): Criterion[] {
  return lines.flatMap((line) => {
    const text = withoutBold(line.cells?.map(withoutBold).join(" ") ?? line.text);
    const [start, id] = label.exec(text) ?? [];
    return start && id ? [criterionAt(line, id, text.slice(start.length).replace(/^[\s:：.—–-]+/, "") || text)] : [];
  });
}

/** The ids in a list such as "1-3, #5" or "2.1–2.4". */
export function numbersIn(list: string): string[] {
  return [...list.matchAll(/(\d{1,4}\.)?(\d{1,4})(?: ?[-–~] ?(?:AC ?|#)?(?:\d{1,4}\.)?(\d{1,4}))?/g)].flatMap(
    ([, group = "", from, to]) => {
      const length = Math.min(Math.max(Number(to ?? from) - Number(from), 0) + 1, MOST_IN_RANGE);
      return Array.from({ length }, (_, index) => `${group}${Number(from) + index}`);
    },
  );
}

/** Makes repeated ids unique, with a suffix that an author would not write. */
export function withUniqueIds<T extends { id: string }>(items: readonly T[], keyOf = criterionKey): T[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    let { id } = item;
    const key = keyOf(id);
    for (let count = counts.get(key) ?? 0; counts.has(keyOf(id)); id = `${item.id} (no. ${count})`)
      counts.set(key, ++count);
    counts.set(keyOf(id), 1);
    return { ...item, id };
  });
}
