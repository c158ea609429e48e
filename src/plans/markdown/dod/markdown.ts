import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { once } from "../../../model/collections.ts";
import type { Location } from "../../../model/finding.ts";
import { enforceLimit } from "../../../model/limits.ts";
import { malformed } from "./faults.ts";
import { commentsIn, splitOutsideCode, tidy, withoutComments } from "./inline.ts";

export type Field = Required<Location> & { text: string };

/** A line of the source without its Markdown markers. Blank lines and comments have none. */
export interface Line extends Field {
  /** An `item` is the first line of a list item; its further lines are `text`. */
  kind: "heading" | "item" | "text" | "code" | "row" | "rule";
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
  /** What the HTML comments on it, or on a line of their own beside it, say. */
  comment?: string;
  cells?: string[];
  /** The header cells of a row's table. */
  columns?: string[];
}

const LAYOUT_TAGS =
  /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;

/** All that the block rules read of a MarkdownIt. The bundles hold no more of it. */
const blocksOnly = once(() => {
  const block = new MarkdownIt.ParserBlock();
  // Its tables pad every row to the header's width, so a small file can cost gigabytes; rows are split below.
  block.ruler.disable(["table", "reference", "html_block"]);
  block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
  // A quote ends at the first line with no ">". Looking further for lines that continue it takes quadratic time.
  block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, { alt: ["blockquote"] });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- no other member is read
  return { block, options: { maxNesting: 100 } } as InstanceType<typeof MarkdownIt>;
});

/** Block tokens only. What is nested past `maxNesting` is dropped, so the caller must refuse it sooner. */
export function blockTokens(text: string): Token[] {
  const tokens: Token[] = [];
  blocksOnly().block.parse(text, blocksOnly(), {}, tokens);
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
  token.map = [startLine, last + 1];
  token.content = state.src.slice(start, end);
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
  const commentsAbove = new Map<number, string>();
  let depth = 0;
  let quotes = 0;
  let item: Pick<Line, "kind" | "ordinal"> | undefined;
  let opener: Token | undefined;

  for (const token of blockTokens(text)) {
    const line = (token.map?.[0] ?? 0) + 1;
    const above = lines.at(-1);
    // A paragraph that touches a quote is shown as part of it.
    const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
    const start: Line = { kind: "rule", text: "", path, line, depth, indent: 0, quoted: quotes > 0 || !!touchesQuote };
    refuseUnclosed(token, start);
    if (token.tag === "blockquote") quotes += token.nesting;
    else if (token.tag === "li") {
      depth += token.nesting;
      const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : undefined;
      item = token.nesting > 0 ? { kind: "item", ordinal } : undefined;
    } else if (token.type === "hr") lines.push(start);
    else if (token.content !== "") {
      const found = linesOf(token, start, source, commentsAbove);
      if (opener?.type === "heading_open") markHeading(found, opener);
      if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
      for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? { ...one, ...item } : one);
      if (found[0] && found[0].kind !== "code") item = undefined;
    }
    enforceLimit("dodNesting", depth + quotes, { path, line });
    opener = token;
  }
  return withRows(lines);
}

function linesOf({ type, content, info }: Token, start: Line, source: string[], above: Map<number, string>): Line[] {
  const kind = type === "inline" ? "text" : "code";
  const language = info.trim().split(" ", 1)[0]?.toLowerCase();
  const { path, depth, quoted } = start;
  const lines: Line[] = [];
  for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
    const text = kind === "code" || !shown.includes("<") ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
    const line = start.line + index + Number(type === "fence");
    const written = source[line - 1] ?? "";
    const indent = written.search(/\S|$/);
    const comment = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
    if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
    const continues = lines.length > 0;
    if (text !== "") lines.push({ kind, text, path, line, depth, quoted, indent, comment, language, continues });
  }
  return lines;
}

function markHeading(lines: readonly Line[], { markup, tag }: Token): void {
  const last = lines.at(-1);
  // A path or a "Tier: M" that happens to stand over a "---" was not meant as a heading.
  if (!last || last.quoted || (markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text)))) return;
  Object.assign(last, { kind: "heading", level: Number(tag[1]), continues: false });
}

/** A comment on its own lines speaks of the item that holds it, or else of the lines that it touches. */
function attachComment({ content, map }: Token, inItem: boolean, above: Line, below: Map<number, string>): void {
  const comment = commentsIn(content).trim();
  // Sentences instruct the writer, and a path is an entry that was taken out.
  if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
  if (inItem || above.line === map?.[0]) above.comment = `${comment};${above.comment ?? ""}`;
  if (!inItem) below.set((map?.[1] ?? 0) + 1, comment);
}

function refuseUnclosed({ type, map, content }: Token, start: Line): void {
  if (type === "unclosed_comment")
    throw malformed("This comment is never closed, so it hides what follows.", 'End it with "-->".', start);
  const isOpenFence = type === "fence" && map && map[1] - map[0] <= content.replace(/\n$/, "").split("\n").length + 1;
  if (isOpenFence && /^#{2,6} /m.test(content))
    throw malformed(
      "This code fence is never closed, so it hides the sections that follow.",
      "Close the fence.",
      start,
    );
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
    const piped = line.kind === "text" && line.text.includes("|");
    if (isDelimiterRow(line)) return [];
    if (piped && isDelimiterRow(lines[index + 1])) {
      columns = cellsOf(line.text);
      return [];
    }
    if (!piped || !(line.continues || line.text.startsWith("|"))) columns = undefined;
    return [columns ? { ...line, kind: "row", cells: cellsOf(line.text), columns, continues: false } : line];
  });
}
