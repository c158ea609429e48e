import { lineBreaksOf } from "./source.ts";

const MARKER = /^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u;
const BETWEEN_WORDS = /[^\p{L}\p{N}]+/gu;

export function tidy(text: string): string {
  return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}

// A run of backticks is limited to 12, because each length that has no match costs a search to the end of the text.
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");

/** `text` with the inside of each code span turned to backticks. Offsets stay the same. */
export function maskCode(text: string): string {
  return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}

/** `text` without its HTML comments, but with their line breaks. */
export function withoutComments(text: string): string {
  if (!text.includes("<!--")) return text;
  return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => (close ? lineBreaksOf(found) : found));
}

/** What the HTML comments that start on this line say. */
export function commentsIn(line: string): string {
  const found = line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : [];
  return found.flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}

/** Splits at `separator`, a global pattern, wherever it stands outside code spans. */
export function splitOutsideCode(text: string, separator: RegExp, isWanted?: (match: string[]) => boolean): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of maskCode(text).matchAll(separator)) {
    if (isWanted?.(match) === false) continue;
    parts.push(text.slice(from, match.index).trim());
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from).trim()];
}

export function withoutBold(text: string): string {
  return text.replaceAll("**", "").trim();
}

/** `text` without the emphasis or backticks around it. */
export function unwrapped(text: string): string {
  // Without the look behind, the search for the end would take quadratic time.
  return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}

/** `text` without a leading checkbox or emoji. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

/** The text in lower case, with "don't" as "do not". */
export function spelledOut(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\b(?:cannot|ca not)\b/g, "can not");
}

/** The text's words, spelled out and with one space between them, for comparing with the vocabulary. */
export function plainWords(text: string): string {
  return spelledOut(text).replace(BETWEEN_WORDS, " ").trim();
}

const LONGEST_NAME = 200;

/** `Name: rest`, `**Name:** rest`, `**Name** — rest`, or `**Name**` alone. */
export function labelOf(line: string): { name: string; rest: string } | undefined {
  if (!/[:：]|\*\*|__/.test(line)) return undefined;
  const text = withoutMarker(line);
  const start = maskCode(text.slice(0, LONGEST_NAME));
  const bold = /^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:：]| {1,2}[—–-] |$|(?<=[:：]..))/.exec(start);
  const end = (bold ?? /^[^:：]+(?::[*_]{0,2}(?= |$)|:(?=`)|：)/.exec(start))?.[0].length;
  if (end === undefined) return undefined;
  const name = text.slice(0, end).replace(/\*\*|[:：—–-][*_ ]{0,2}$/g, "");
  const rest = text.slice(end).trim();
  return { name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:：]$/, "")), rest };
}
