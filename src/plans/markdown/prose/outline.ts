import { toNfc } from "../../../model/text.ts";
import type { Document } from "../../framework.ts";

export interface SourceLine {
  text: string;
  line: number;
  /** Makes it a heading. Below 1, it outranks those of Markdown and ends an open fence. */
  level?: number;
}

/** A line without its Markdown markers. Blank lines and comments have none, and a wrapped line joins its start. */
export interface Line extends SourceLine {
  path: string;
  kind: "heading" | "item" | "text" | "row" | "fence";
  indent: number;
  /** The heading, list item or introducing line that it stands under. */
  parent?: Line;
  /** What stands in its check box. */
  box?: string;
  /** A star follows its box. */
  isStarred?: boolean;
  /** Its number in a numbered list. */
  ordinal?: string;
  cells?: string[];
  columns?: string[];
  /** A fence's lines. Its `text` is the language. */
  code?: SourceLine[];
}

const ITEM = /^(?:[-*+•]|(\d{1,4})[.)])\s+(?:\[([xX]|[^\]\p{L}\d]?)\](?!\()(\\?\*(?!\*))?\s*)?/u;
const FENCE = /^(?:[-*+] )?(`{3,20}|~{3,20})\s*([^`\s][^`]*)?$/;
const LABELLED = /^(?:\*\*|_|@|[\p{L} ]{1,24}[:：])/u;

export function sourceLines(text: string): SourceLine[] {
  return toNfc(text)
    .replace(/[\uFEFF\u200B]/g, "")
    .split(text.includes("\n") ? "\n" : "\r")
    .map((written, index) => ({ text: written.trimEnd().replace(/[\u00A0\u3000]/g, " "), line: index + 1 }));
}

/** Forgiving where a Markdown parser is not: agents nest fences of one length, and indent lists as they please. */
export function outline({ path, text }: Document, source = sourceLines(text)): Line[] {
  const lines: Line[] = [];
  const open: Line[] = [];
  let columns: string[] | undefined;
  let wrapping: Line | undefined;
  for (const block of blocksOf(source)) {
    const line = parse(block, path);
    const above = wrapping;
    wrapping = undefined;
    if (line.kind !== "row") columns = undefined;
    if (line.kind !== "fence" && /^[-=*_|: ]*$/.test(line.text)) continue;
    if (line.kind === "row" && !columns) {
      columns = line.cells;
      continue;
    }
    if (above && line.kind === "text" && !LABELLED.test(line.text) && line.indent >= above.indent) {
      above.text += ` ${line.text}`;
      if (isUnfinished(line)) wrapping = above;
      continue;
    }
    for (let last = open.at(-1); last && !holds(last, line); last = open.at(-1)) open.pop();
    Object.assign(line, { parent: open.at(-1), columns });
    lines.push(line);
    if (line.kind === "heading" || line.kind === "item" || introduces(line)) open.push(line);
    if ((line.kind === "item" || line.kind === "text") && isUnfinished(line)) wrapping = line;
  }
  return lines;
}

/** For each line, a value made from the line and from its parent's value. */
export function inherit<T>(lines: readonly Line[], top: T, valueOf: (line: Line, above: T) => T): Map<Line, T> {
  const values = new Map<Line | undefined, T>([[undefined, top]]);
  for (const line of lines) values.set(line, valueOf(line, values.get(line.parent) as T));
  values.delete(undefined);
  return values as Map<Line, T>;
}

/** The lines below a heading or an introducing line that matches. */
export function linesUnder(lines: readonly Line[], title: RegExp): Line[] {
  const isTitle = (line?: Line): boolean =>
    !!line && line.kind !== "item" && title.test(plain(line.text.slice(0, 200)));
  const under = inherit(lines, false, (line, above) => above || isTitle(line.parent));
  return lines.filter((line) => under.get(line));
}

export function plain(text: string): string {
  return text.replaceAll("**", "").trim();
}

function isUnfinished({ text }: Line): boolean {
  return text.length > 50 && !/(?:[:：]|\*\*)$/.test(text.slice(-2));
}

function introduces({ kind, text }: Line): boolean {
  return kind === "text" && /(?:[:：]|\*\*)$/.test(text.slice(-2));
}

function holds(above: Line, line: Line): boolean {
  if (above.level !== undefined) return line.level === undefined || line.level > above.level;
  if (line.kind === "heading") return false;
  if (above.kind === "item") return line.indent > above.indent;
  return line.kind !== "text" ? line.indent >= above.indent : line.indent > above.indent || line.text.startsWith("`");
}

type Block = SourceLine & Pick<Line, "code">;

function parse({ text: written, line, level, code }: Block, path: string): Line {
  const text = written.trimStart().replace(/^(?:> ?)+/, "");
  const indent = written.slice(0, written.search(/\S|$/)).replaceAll("\t", "    ").length;
  const start = { path, line, indent };
  if (code) return { ...start, kind: "fence", text: FENCE.exec(text)?.[2]?.toLowerCase() ?? "", code };
  if (level !== undefined) return { ...start, kind: "heading", text, level };
  const heading = /^(#{1,6})\s+(?:\[([ xX])\]\s*)?/.exec(text);
  if (heading)
    return {
      ...start,
      kind: "heading",
      text: text.slice(heading[0].length),
      level: heading[1]?.length,
      box: heading[2],
    };
  if (text.startsWith("|")) return { ...start, kind: "row", text, cells: text.split("|").slice(1).map(plain) };
  const item = ITEM.exec(text);
  if (!item) return { ...start, kind: "text", text };
  return {
    ...start,
    kind: "item",
    text: text.slice(item[0].length),
    ordinal: item[1],
    box: item[2],
    isStarred: !!item[3],
  };
}

/** Gathers each fence into one block, and drops comments. */
function blocksOf(source: readonly SourceLine[]): Block[] {
  const blocks: Block[] = [];
  let fences: { mark: string; isMarkdown: boolean }[] = [];
  let code: SourceLine[] = [];
  let inComment = false;
  for (const line of source) {
    if (line.level !== undefined) [fences, inComment] = [[], false];
    const [, mark, language] = FENCE.exec(line.text.trimStart()) ?? [];
    const fence = { mark: mark ?? "", isMarkdown: /^(?:md|markdown)$/i.test(language ?? "") };
    const inner = fences.at(-1);
    if (inner) {
      if (!mark?.startsWith(inner.mark)) code.push(line);
      else if (!language) fences.pop();
      else if (inner.isMarkdown) fences.push(fence);
    } else if (inComment || line.text.trimStart().startsWith("<!--")) inComment = !line.text.includes("-->");
    else if (mark) {
      fences.push(fence);
      code = [];
      blocks.push({ ...line, code });
    } else blocks.push({ ...line, text: line.text.replace(/<!--[^<>]*-->/g, "") });
  }
  return blocks;
}
