/**
 * How a text is read. `strict` is for a DoD: blocks follow CommonMark, and anything ambiguous is refused. `lenient` is
 * for text that was not written for the gate: nothing is refused, and anything ambiguous allows nothing. It also
 * tolerates agents' habits, such as irregular indents and nested fences of the same length.
 */
export type Mode = "strict" | "lenient";

export interface SourceLine {
  text: string;
  line: number;
  /**
   * A caller sets this to treat the line as a heading, whatever Markdown says. It ends any open list, fence or comment.
   */
  level?: number;
}

// eslint-disable-next-line no-control-regex -- a terminal's colour codes
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;

/** Removes the differences that editors, clipboards and typing introduce, without changing any line's number. */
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
  // The opening "---" may be a horizontal rule, so this is front matter only if it looks like YAML.
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
    inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "",
  );
  if (!startsWithKey || (/^## /m.test(inner) && /^- /m.test(inner))) return { frontMatter: "", body: text };
  return { frontMatter: lineBreaksOf(opening).slice(1) + inner, body: lineBreaksOf(whole) + text.slice(whole.length) };
}
