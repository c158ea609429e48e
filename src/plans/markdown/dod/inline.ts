// eslint-disable-next-line no-control-regex -- a terminal's colour codes
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const HASHES_WITHOUT_SPACE = /^#{2,6}(?=\p{L})/gmu;
const MARKER = /^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u;
const BETWEEN_WORDS = /[^\p{L}\p{N}]+/gu;

/** Evens out what editors, clipboards and typists vary, and keeps every line's number. */
export function normalise(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(HASHES_WITHOUT_SPACE, "$& ")
    .replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level: string, title: string) => `${"#".repeat(+level)} ${title}`)
    .replace(/^([ \t]{0,40})[•◦▪●]\uFE0F?[ \t]?/gm, "$1- ");
}

export function tidy(text: string): string {
  return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}

export function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;

/** The front matter, and the rest with blank lines in its place so that line numbers hold. */
export function splitFrontMatter(text: string): { frontMatter: string; body: string } {
  const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
  // A file may also start with a rule, and have its sections before the next one.
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
    inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "",
  );
  if (!startsWithKey || (/^## /m.test(inner) && /^- /m.test(inner))) return { frontMatter: "", body: text };
  return { frontMatter: lineBreaksOf(opening).slice(1) + inner, body: lineBreaksOf(whole) + text.slice(whole.length) };
}

// Each length of run may go unmatched once, at the cost of a search to the end, so the lengths are few.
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

/** `text` without the emphasis or backticks around it. */
export function unwrapped(text: string): string {
  // Without the look behind, the search for the end would take quadratic time.
  return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}

/** `text` without a leading checkbox or emoji. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

/** Lower-case words with one space between them, for comparing with a vocabulary. */
export function plainWords(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\b(?:cannot|ca not)\b/g, "can not")
    .replace(BETWEEN_WORDS, " ")
    .trim();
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

/** The values that a line such as "Task: a · Tier: M" gives for `name`. */
export function fieldIn(line: string, name: string): string[] {
  return splitOutsideCode(line, / [|·] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
    const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
    return label && plainWords(label.name) === name ? label.rest : [];
  });
}
