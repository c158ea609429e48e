/**
 * How a text is read. `strict` is for a promise such as a DoD: its blocks are CommonMark's, and what is in doubt is
 * refused. `lenient` is for text that was not written for the gate: nothing is refused, and what is in doubt grants
 * nothing. It also forgives what agents do to Markdown: they indent as they please, and nest fences of one length.
 */
export type Mode = "strict" | "lenient";

export interface SourceLine {
  text: string;
  line: number;
  /** A client may make a heading of a line that is none in Markdown. It ends any open list, fence or comment. */
  level?: number;
}

// eslint-disable-next-line no-control-regex -- a terminal's colour codes
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;

/** Evens out what editors, clipboards and typists vary, and keeps every line's number. */
export function normalise(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/^#{2,6}(?=\p{L})/gmu, "$& ")
    .replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level: string, title: string) => `${"#".repeat(+level)} ${title}`)
    .replace(/^([ \t]{0,40})[•◦▪●]\uFE0F?[ \t]?/gm, "$1- ");
}

export function sourceLines(text: string): SourceLine[] {
  return text.split("\n").map((written, index) => ({ text: written, line: index + 1 }));
}

export function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** The front matter, which starts on line 2, and the rest with blank lines in its place so that line numbers hold. */
export function splitFrontMatter(text: string): { frontMatter: string; body: string } {
  const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
  // A file may also start with a rule, and have its sections before the next one.
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
    inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "",
  );
  if (!startsWithKey || (/^## /m.test(inner) && /^- /m.test(inner))) return { frontMatter: "", body: text };
  return { frontMatter: lineBreaksOf(opening).slice(1) + inner, body: lineBreaksOf(whole) + text.slice(whole.length) };
}
