import type { Mode } from "./source.ts";

/** A quote or a list item, either of which holds blocks. */
export interface Container {
  isQuote: boolean;
  /** How many columns its marker takes. An item holds the lines that are indented as far. */
  width: number;
  ordinal?: number;
}

/** Deeper markers are read as text, which bounds the cost of a line. */
const MOST_CONTAINERS = 64;
const MARKER = /^ *(?:(>) ?|(?:[-*+]|(\d{1,9})[.)])(?: {1,4}(?=\S)| |$))/;
const RULE = /^ *([-*_])(?:[ \t]*\1){2,}[ \t]*$/;
const TAB_STOP = 4;

/** Expands the tabs among a line's leading markers into spaces. */
export function withoutTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.replace(/^[-*+>\d.) \t]*\t/, (start) =>
    start.replace(/[^\t]*\t/g, (cell) => cell.slice(0, -1) + " ".repeat(TAB_STOP - ((cell.length - 1) % TAB_STOP))),
  );
}

export function indentOf(line: string): number {
  return withoutTabs(line).search(/\S|$/);
}

/** How many of the open containers a line stays in, and what is left of it inside them. */
export function continuedBy(line: string, containers: readonly Container[]): { count: number; rest: string } {
  let rest = line;
  let count = 0;
  for (const { isQuote, width } of containers) {
    const indent = indentOf(rest);
    const taken = isQuote ? /^ {0,3}> ?/.exec(rest)?.[0].length : width;
    if (taken === undefined || (!isQuote && indent < width && indent < rest.length)) break;
    rest = rest.slice(taken);
    count++;
  }
  return { count, rest };
}

/** The containers that a line opens inside `depth` others, and its text after their markers. */
export function openedBy(
  line: string,
  depth: number,
  mode: Mode,
  inParagraph: boolean,
): { opened: Container[]; text: string; isRule: boolean } {
  const opened: Container[] = [];
  let text = line;
  while (depth + opened.length < MOST_CONTAINERS && (mode === "lenient" || indentOf(text) <= 3)) {
    if (RULE.test(text)) return { opened, text, isRule: true };
    const [marker, quote, number] = MARKER.exec(text) ?? [];
    if (marker === undefined) break;
    const ordinal = number === undefined ? undefined : Number(number);
    const rest = text.slice(marker.length);
    // A wrapped sentence may start with a number. So a list interrupts a paragraph only if it starts at 1 and has text.
    const isWrapped = inParagraph && opened.length === 0 && !quote && ((ordinal ?? 1) !== 1 || rest.trim() === "");
    if (isWrapped && mode === "strict") break;
    opened.push({
      isQuote: quote !== undefined,
      width: marker.trimEnd() === text ? text.length + 1 : marker.length,
      ordinal,
    });
    text = rest;
  }
  return { opened, text, isRule: false };
}
