import type { Location } from "../../../model/finding.ts";
import { enforceLimit } from "../../../model/limits.ts";
import { malformed } from "../faults.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { type Container, indentOf } from "./containers.ts";
import { commentsIn, splitOutsideCode, tidy, withoutComments } from "./inline.ts";
import type { Mode, SourceLine } from "./source.ts";

/** Some text, and where it stands. */
export type Field = Required<Location> & { text: string };

/** A line of the source without its Markdown markers. Blank lines and comments have none. */
export interface Line extends Field {
  /** An `item` is the first line of a list item; its further lines are `text`. */
  kind: "heading" | "item" | "text" | "code" | "row" | "rule";
  /** The whole line, as the source has it. */
  written: string;
  /** How many list items hold it, itself included. */
  depth: number;
  /** Columns of white space before it in the source. */
  indent: number;
  quoted: boolean;
  /** It follows the line before it in one paragraph or code block. */
  continues: boolean;
  level?: number;
  /** The item's number, in a numbered list. */
  ordinal?: number;
  language?: string;
  /** What the HTML comments on it, or on a line of their own beside it, say. Only the strict mode reads them. */
  comment?: string;
  cells?: string[];
  /** The header cells of a row's table. */
  columns?: string[];
}

const LAYOUT_TAGS =
  /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;

/** The outline of a text, which every reader of Markdown starts from. Only the strict mode throws. */
export function readLines(source: readonly SourceLine[], path: string, mode: Mode): Line[] {
  const lines: Line[] = [];
  const comments = new Map<number, string>();
  /** The list items whose first line has been seen. */
  const begun = new Set<Container>();
  for (const block of blocksOf(source, mode)) {
    if (mode === "strict") refuseUnreadable(block, path);
    const above = lines.at(-1);
    const items = block.containers.filter(({ isQuote }) => !isQuote);
    const item = items.findLast((one) => !begun.has(one));
    // A paragraph directly below a quote is shown as part of the quote.
    const touchesQuote = !item && block.kind === "paragraph" && above?.quoted === true && above.line === block.line - 1;
    const place = { path, depth: items.length, quoted: touchesQuote || items.length < block.containers.length };
    const found = linesOf(block, place);
    const [first] = found;
    markHeading(found, block);
    if (mode === "strict") attachComments(block, found, above, comments);
    if (first && item && first.kind !== "code" && first.kind !== "rule") {
      Object.assign(first, { kind: "item", ordinal: item.ordinal, level: undefined });
      for (const one of items) begun.add(one);
    }
    for (const line of found) lines.push(line);
  }
  return withRows(lines);
}

/**
 * Whether a text line is outside every list. An unindented line counts as outside, even where Markdown would continue
 * the item.
 */
export function standsApart(line: Line): boolean {
  return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}

/** Groups the lines of a paragraph or a code block into runs. A line joins the current run if `goesOn` returns true. */
export function runsOf<T extends Line>(lines: readonly T[], goesOn: (line: T, run: Run<T>) => boolean): Run<T>[] {
  const runs: Run<T>[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && line.continues && goesOn(line, run)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

export type Run<T = Line> = [T, ...T[]];

function linesOf(block: Block, { path, depth, quoted }: Pick<Line, "path" | "depth" | "quoted">): Line[] {
  const { language = "", closers = [] } = block;
  if (block.kind === "comment" && closers.length > 0) return [];
  const kind = block.kind === "fence" || block.kind === "indented" ? "code" : block.kind === "rule" ? "rule" : "text";
  const content = block.lines.map(({ text }) => text).join("\n");
  const shown = (kind === "code" ? content : withoutComments(content)).split("\n");
  const lines: Line[] = [];
  for (const [index, { written, line }] of block.lines.entries()) {
    const whole = tidy(shown[index] ?? "");
    const text = kind === "code" || !whole.includes("<") ? whole : whole.replace(LAYOUT_TAGS, "");
    const [indent, continues] = [indentOf(written), lines.length > 0];
    if (text !== "" || kind === "rule")
      lines.push({ kind, text, written, path, line, depth, indent, quoted, continues, language });
  }
  return lines;
}

function markHeading(lines: readonly Line[], { level, underline }: Block): void {
  const last = lines.at(-1);
  if (!last || last.quoted || (level === undefined && underline === undefined)) return;
  // A path or a "Tier: M" that happens to be above a "---" was not meant as a heading.
  if (underline === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
  Object.assign(last, { kind: "heading", level: level ?? (underline === "=" ? 1 : 2), continues: false });
}

/**
 * Attaches HTML comments to the lines that they describe. A comment on a line of its own describes its list item.
 * Outside a list, it describes the line above and the lines below, up to a blank one. `waiting` maps the next such
 * line's number to the comment.
 */
function attachComments(block: Block, found: Line[], above: Line | undefined, waiting: Map<number, string>): void {
  for (const { line } of block.lines) if (waiting.has(line)) waiting.set(line + 1, waiting.get(line) ?? "");
  for (const one of found) one.comment = [commentsIn(one.written), waiting.get(one.line)].filter(Boolean).join(";");
  if (block.kind !== "comment" || found.length > 0 || !above) return;
  const comment = commentsIn(block.lines.map(({ text }) => text).join("\n")).trim();
  const inItem = block.containers.some(({ isQuote }) => !isQuote);
  // Ignore a comment of whole sentences, which instructs the writer, and one with a path, which is a removed entry.
  if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
  if (inItem || above.line === block.line - 1) above.comment = `${comment};${above.comment ?? ""}`;
  if (!inItem) waiting.set(block.line + block.lines.length, comment);
}

function refuseUnreadable({ kind, line, lines, closers = [], containers }: Block, path: string): void {
  const at = { path, line };
  enforceLimit("dodNesting", containers.length, at);
  if (closers.length === 0) return;
  if (kind === "comment")
    throw malformed("This comment is never closed, so it hides what follows.", 'End it with "-->".', at);
  if (lines.some(({ text }) => /^ {0,3}#{2,6} /.test(text)))
    throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", at);
}

function isDelimiterRow(line: Line | undefined): boolean {
  return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}

function cellsOf(text: string): string[] {
  const cells = splitOutsideCode(text, /(?<!\\)\|/g);
  return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

/** Turns the lines of each table into rows that know their columns. The header line is dropped. */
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
