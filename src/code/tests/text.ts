// Compares pieces of source text whatever their layout and their quotes.

/** The text with no white space, semicolons or trailing commas, and with one kind of quotes. */
export function squeezed(text: string): string {
  return text
    .replace(/[\s;]+/g, "")
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}])/g, "");
}

export function wordsIn(text: string): string[] {
  return text.match(/[\w\u00aa-\uffff]+/g) ?? [];
}

const LITERAL = /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'|`[^`\n]{0,500}`|\b\d[\w.]*/g;

/** Its strings, without their quotes, and its numbers. */
export function literalsIn(text: string): string[] {
  return (text.match(LITERAL) ?? []).map(unquoted);
}

export function withoutLiterals(text: string): string {
  return text.replace(LITERAL, "0");
}

export function unquoted(text: string): string {
  return /["'`]$/.test(text) ? text.replace(/^\w{0,2}["'`]+|["'`\\]/g, "") : text;
}

export function withoutCommentLines(text: string): string {
  return text.replace(/^[ \t]*(?:\/\/|#(?![[a-z])).*/gm, "");
}

/** How much of `part` is in `whole`, from 0 to 1. */
export function share(part: Iterable<string>, whole: ReadonlySet<string>): number {
  let [held, all] = [0, 0];
  for (const one of part) {
    all++;
    if (whole.has(one)) held++;
  }
  return all === 0 ? 1 : held / all;
}

export function countsOf(items: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The items that have no counterpart among `others`. Each of `others` can match only one item. */
export function lacking<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = countsOf(others.map(keyOf));
  return items.filter((item) => {
    const key = keyOf(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}
