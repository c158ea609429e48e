import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { enforceLimit } from "../../model/limits.ts";
import { malformed } from "./faults.ts";
import { splitOutsideCode, tidy, withoutComments } from "./inline.ts";

/** A line of the source without its Markdown markers. Blank lines and comments have none. */
export interface Line {
  /** An `item` is the first line of a list item; its further lines are `text`. */
  kind: "heading" | "item" | "text" | "code" | "row" | "rule";
  text: string;
  line: number;
  /** How many list items hold it, itself included. */
  depth: number;
  /** Columns of white space before it in the source. */
  indent: number;
  quoted: boolean;
  /** It follows the line before it in one paragraph or code block. */
  continues?: boolean;
  level?: number;
  /** The number that a numbered list starts with, on its first item. */
  ordinal?: number;
  language?: string;
  /** What the HTML comments on it, or indented right under it, say. */
  comment?: string;
  cells?: string[];
  /** The header cells of a row's table. */
  columns?: string[];
}

type Place = Pick<Line, "depth" | "quoted">;

const LAYOUT_TAGS =
  /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;

let parser: InstanceType<typeof MarkdownIt> | undefined;

/** Block tokens only. What is nested past markdown-it's own limit is dropped, so the caller must refuse it sooner. */
export function blockTokens(text: string): Token[] {
  if (!parser) {
    // Its tables pad every row to the header's width, so a small file can cost gigabytes; rows are split below.
    parser = new MarkdownIt({ html: false }).disable(["table", "reference"]);
    parser.block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
    // A quote ends at the first line with no ">". Looking further for lines that continue it takes quadratic time.
    parser.block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, {
      alt: ["blockquote"],
    });
  }
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens;
}

// The built-in HTML rule would also swallow the lines that follow <details> or <path>.
function comment(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
  if (!state.src.startsWith("<!--", start)) return false;
  if (silent) return true;
  const close = state.src.indexOf("-->", start + 2);
  let last = startLine;
  while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
  const end = state.eMarks[last] ?? 0;
  const closed = close >= 0 && close < end;
  const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
  token.map = [closed ? last : startLine, last + 1];
  token.content = state.src.slice(close + 3, end);
  state.line = closed ? last + 1 : state.lineMax;
  return true;
}

/** A line that is not indented stands outside the list item that Markdown would continue with it. */
export function standsApart(line: Line): boolean {
  return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}

export function readLines(text: string, path: string): Line[] {
  const source = text.split("\n");
  const lines: Line[] = [];
  let depth = 0;
  let quotes = 0;
  let item: Pick<Line, "kind" | "ordinal"> | undefined;
  let opener: Token | undefined;

  for (const token of blockTokens(text)) {
    const line = (token.map?.[0] ?? 0) + 1;
    const place = { depth, quoted: quotes > 0 };
    if (token.tag === "blockquote") quotes += token.nesting;
    else if (token.tag === "li") {
      depth += token.nesting;
      const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : undefined;
      item = token.nesting > 0 ? { kind: "item", ordinal } : undefined;
    } else if (token.type === "unclosed_comment") {
      throw malformed("This comment is never closed, so it hides what follows.", 'End it with "-->".', { path, line });
    } else if (token.type === "hr") lines.push({ kind: "rule", text: "", line, indent: 0, ...place });
    else if (token.type === "fence" || token.type === "code_block") {
      refuseRunawayFence(token, path);
      for (const code of codeLines(token, place)) lines.push(code);
    } else if (token.type === "inline") {
      // A paragraph that touches a quote is shown as part of it.
      const above = lines.at(-1);
      if (!item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1) place.quoted = true;
      for (const prose of proseLines(token, opener, place, source)) {
        lines.push(item ? Object.assign(prose, item) : prose);
        item = undefined;
      }
    }
    enforceLimit("dodNesting", depth + quotes, { path, line });
    opener = token;
  }
  return withRows(lines);
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

function commentAt(source: readonly string[], line: number): string {
  const [own = "", below = ""] = source.slice(line - 1, line + 1);
  const [, ...comments] = (/^\s+<!--/.test(below) ? own + below : own).split("<!--");
  return comments.map((comment) => comment.split("-->", 1)[0]).join(";");
}

function proseLines(token: Token, opener: Token | undefined, place: Place, source: readonly string[]): Line[] {
  const first = token.map?.[0] ?? 0;
  const lines = withoutComments(token.content)
    .split("\n")
    .map((text, index): Line => {
      const indent = indentOf(source[first + index] ?? "");
      const line = first + index + 1;
      const written = { text: tidy(text).replace(LAYOUT_TAGS, ""), comment: commentAt(source, line) };
      return { kind: "text", ...written, line, indent, continues: index > 0, ...place };
    })
    .filter(({ text }) => text !== "");
  const last = lines.at(-1);
  if (opener?.type !== "heading_open" || !last || place.quoted) return lines;
  // A path or a "Tier: M" that happens to stand over a "---" was not meant as a heading.
  if (opener.markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return lines;
  Object.assign(last, { kind: "heading", level: Number(opener.tag.slice(1)), continues: false });
  return lines;
}

function codeLines(token: Token, place: Place): Line[] {
  const first = (token.map?.[0] ?? 0) + (token.type === "fence" ? 2 : 1);
  const language = token.info.trim().split(" ", 1)[0]?.toLowerCase();
  return token.content
    .split("\n")
    .map((text, index) => ({ text: tidy(text), line: first + index, indent: indentOf(text) }))
    .filter(({ text }) => text !== "")
    .map((code, index) => ({ kind: "code", ...code, ...place, language, continues: index > 0 }));
}

function refuseRunawayFence({ type, map, content }: Token, path: string): void {
  if (type !== "fence" || !map) return;
  const closed = map[1] - map[0] > content.replace(/\n$/, "").split("\n").length + 1;
  if (closed || !/^#{2,6} /m.test(content)) return;
  const cause = "This code fence is never closed, so it hides the sections that follow.";
  throw malformed(cause, "Close the fence.", { path, line: map[0] + 1 });
}

function isDelimiterRow(line: Line | undefined): boolean {
  return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}

function cellsOf(text: string): string[] {
  const cells = splitOutsideCode(text, /(?<!\\)\|/g);
  return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

function withRows(lines: readonly Line[]): Line[] {
  let columns: string[] | undefined;
  return lines.flatMap((line, index): Line[] => {
    if (isDelimiterRow(line)) return [];
    const piped = line.kind === "text" && line.text.includes("|");
    if (piped && isDelimiterRow(lines[index + 1])) {
      columns = cellsOf(line.text);
      return [];
    }
    if (!piped || !(line.continues || line.text.startsWith("|"))) columns = undefined;
    return [columns ? { ...line, kind: "row", cells: cellsOf(line.text), columns, continues: false } : line];
  });
}
