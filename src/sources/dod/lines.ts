import type { Token } from "markdown-it";
import { enforceLimit } from "../../model/limits.ts";
import { malformed } from "./fault.ts";
import { splitOutsideCode, withoutComments } from "./inline.ts";
import { blockTokens } from "./markdown.ts";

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
  /** The number that a numbered item is rendered with. */
  ordinal?: number;
  language?: string;
  cells?: string[];
  /** The header cells of a row's table. */
  columns?: string[];
}

type Place = Pick<Line, "depth" | "quoted">;

const LAYOUT_TAGS =
  /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;

/** Evens out what editors, clipboards and typists vary, and keeps every line's number. */
export function normalise(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\uFEFF\u200B\u2060\u00AD\u200E\u200F]/g, "")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/^#{2,6}(?=\p{L})/gmu, "$& ")
    .replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level: string, title: string) => `${"#".repeat(+level)} ${title}`)
    .replace(/^([ \t]{0,40})[•◦▪●][ \t]?/gm, "$1- ");
}

export function readLines(text: string, path: string): Line[] {
  const source = text.split("\n");
  const lines: Line[] = [];
  const nextOrdinals: (number | undefined)[] = [];
  let quotes = 0;
  let item: Pick<Line, "kind" | "ordinal"> | undefined;
  let opener: Token | undefined;

  for (const token of blockTokens(text)) {
    const line = (token.map?.[0] ?? 0) + 1;
    const place = { depth: nextOrdinals.length, quoted: quotes > 0 };
    if (token.type === "blockquote_open" || token.type === "blockquote_close") quotes += token.nesting;
    else if (token.type === "bullet_list_open") nextOrdinals.push(undefined);
    else if (token.type === "ordered_list_open") nextOrdinals.push(Number(token.attrGet("start") ?? 1));
    else if (token.type.endsWith("_list_close")) nextOrdinals.pop();
    else if (token.type === "list_item_close") item = undefined;
    else if (token.type === "list_item_open") {
      item = { kind: "item", ordinal: nextOrdinals.pop() };
      nextOrdinals.push(item.ordinal === undefined ? undefined : item.ordinal + 1);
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
    enforceLimit("dodNesting", nextOrdinals.length + quotes, { path, line });
    opener = token;
  }
  return withRows(lines);
}

function tidy(text: string): string {
  return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

function proseLines(token: Token, opener: Token | undefined, place: Place, source: readonly string[]): Line[] {
  const first = token.map?.[0] ?? 0;
  const lines = withoutComments(token.content)
    .split("\n")
    .map((text, index): Line => {
      const indent = indentOf(source[first + index] ?? "");
      const line = first + index + 1;
      return { kind: "text", text: tidy(text).replace(LAYOUT_TAGS, ""), line, indent, continues: index > 0, ...place };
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
