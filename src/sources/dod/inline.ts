// eslint-disable-next-line no-control-regex -- a terminal's colour codes
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;

/** Evens out what editors, clipboards and typists vary, and keeps every line's number. */
export function normalise(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/^#{2,6}(?=\p{L})/gmu, "$& ")
    .replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level: string, title: string) => `${"#".repeat(+level)} ${title}`)
    .replace(/^([ \t]{0,40})[•◦▪●][ \t]?/gm, "$1- ");
}

export function tidy(text: string): string {
  return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}

/** The front matter, and the rest with blank lines in its place so that line numbers hold. */
export function splitFrontMatter(text: string): { frontMatter: string; body: string } {
  const opening = /^\s*?---[ \t]*\n/.exec(text.slice(0, 200))?.[0];
  const length = opening === undefined ? -1 : text.slice(opening.length).search(/^(?:---|\.\.\.)[ \t]*$/m);
  if (opening === undefined || length < 0) return { frontMatter: "", body: text };
  const end = opening.length + length + 3;
  const inner = text.slice(opening.length, end - 3);
  // A file may also start with a rule, and have its sections before the next one.
  const firstLine = inner.split("\n").find((line) => /^[^#]/.test(line.trim())) ?? "";
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(firstLine);
  if (!startsWithKey || (/^## /m.test(inner) && /^- /m.test(inner))) return { frontMatter: "", body: text };
  const blank = (part: string): string => part.replace(/[^\n]+/g, "");
  return { frontMatter: blank(opening).slice(1) + inner, body: blank(text.slice(0, end)) + text.slice(end) };
}

/** `text` with the inside of each code span, and its backticks, turned to backticks. Offsets stay the same. */
export function maskCode(text: string): string {
  if (!text.includes("`")) return text;
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ start: run.index, end: run.index + run[0].length }));
  const nextOfLength = new Map<number, number>();
  const spanEnds = new Map<number, number | undefined>();
  for (const { start, end } of runs.toReversed()) {
    spanEnds.set(start, nextOfLength.get(end - start));
    nextOfLength.set(end - start, end);
  }
  let masked = "";
  for (const { start } of runs) {
    const end = spanEnds.get(start);
    if (end !== undefined && start >= masked.length)
      masked += text.slice(masked.length, start) + "`".repeat(end - start);
  }
  return masked + text.slice(masked.length);
}

/** `text` without its HTML comments, but with their line breaks. */
export function withoutComments(text: string): string {
  if (!text.includes("<!--")) return text;
  const masked = maskCode(text);
  let kept = "";
  let from = 0;
  for (let open = masked.indexOf("<!--"); open >= 0; open = masked.indexOf("<!--", from)) {
    const close = text.indexOf("-->", open + 2);
    if (close < 0) break;
    kept += text.slice(from, open) + text.slice(open, close).replace(/[^\n]+/g, "");
    from = close + 3;
  }
  return kept + text.slice(from);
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

/** `text` without any of `characters` at its end. A pattern anchored with `$` would take quadratic time. */
export function withoutTrailing(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** `text` without the emphasis or backticks around it. */
export function unwrapped(text: string): string {
  return withoutTrailing(text.replace(/^[*_` ]+/, ""), "*_` ");
}

/** `text` without a leading checkbox or emoji. */
export function withoutMarker(text: string): string {
  return text.replace(/^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u, "");
}

/** Lower-case words with one space between them, for comparing with a vocabulary. */
export function plainWords(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\b(?:cannot|ca not)\b/g, "can not")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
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
