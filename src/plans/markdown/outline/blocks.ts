import { type Container, continuedBy, indentOf, openedBy, withoutTabs } from "./containers.ts";
import type { Mode, SourceLine } from "./source.ts";

export interface Block {
  kind: "paragraph" | "heading" | "rule" | "fence" | "indented" | "comment";
  line: number;
  /** Its content, without the markers of its containers. */
  lines: Content[];
  containers: readonly Container[];
  level?: number;
  /** The "=" or "-" that underlines a paragraph. */
  underline?: string;
  language?: string;
  /**
   * The closing marks that a fence or a comment still waits for, innermost last. If any remain, the block was never
   * closed.
   */
  closers?: { mark: string; language?: string }[];
}

type Content = SourceLine & { written: string };

const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const FENCE = /^(`{3,}(?![^`]*`)|~{3,})\s*(\S*)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;

/** Splits a text into its blocks in one pass, and never throws. Tables, HTML and link definitions are paragraphs. */
export function blocksOf(source: readonly SourceLine[], mode: Mode): Block[] {
  const blocks: Block[] = [];
  let containers: readonly Container[] = [];
  /** The block that the next line may continue. */
  let open: Block | undefined;

  for (const { text: written, line, level } of source) {
    if (level !== undefined) {
      [containers, open] = [[], undefined];
      blocks.push({ kind: "heading", line, level, containers, lines: [{ text: written, written, line }] });
      continue;
    }
    const { count, rest } = continuedBy(withoutTabs(written), containers);
    const isInside = count === containers.length;
    const leavesQuote = !isInside && containers.slice(count).some(({ isQuote }) => isQuote);
    const paragraph = open?.kind === "paragraph" && !leavesQuote ? open : undefined;
    // Agents often fail to indent a fence's lines as far as its list item.
    const isCutShort = open?.kind === "fence" && mode === "strict" ? !isInside : leavesQuote;

    if (open?.closers && !isCutShort) {
      open = addLine(open, { text: count > 0 ? rest : written, written, line }, mode);
    } else if (paragraph && isInside && UNDERLINE.test(rest)) {
      paragraph.underline = rest.trim().charAt(0);
      open = undefined;
    } else {
      const { opened, text, isRule } = openedBy(rest, count, mode, isInside && paragraph !== undefined);
      const content = { text, written, line };
      const block = isRule ? { kind: "rule" as const } : blockStartedBy(text, mode);
      // Plain text continues a paragraph, even if it is not indented as far as the paragraph's list item.
      if (paragraph && opened.length === 0 && (block?.kind === "paragraph" || block?.kind === "indented")) {
        paragraph.lines.push(content);
        continue;
      }
      if (!isInside || opened.length > 0) containers = [...containers.slice(0, count), ...opened];
      // Blank lines do not end indented code.
      const goesOn =
        open?.kind === "indented" && open.containers === containers && (!block || block.kind === open.kind);
      if (!goesOn) open = block && Object.assign(block, { line, containers, lines: [] });
      if (open && !goesOn) blocks.push(open);
      // A fence's first line is no part of its content.
      if (open && open.kind !== "fence") open = addLine(open, content, mode);
    }
  }
  return blocks;
}

function blockStartedBy(line: string, mode: Mode): Omit<Block, "line" | "lines" | "containers"> | undefined {
  const text = line.trimStart();
  if (text === "") return undefined;
  if (mode === "strict" && indentOf(line) > 3) return { kind: "indented" };
  if (text.startsWith("<!--")) return { kind: "comment", closers: [{ mark: "-->" }] };
  const [, mark, info = ""] = FENCE.exec(text) ?? [];
  const language = info.toLowerCase();
  if (mark !== undefined) return { kind: "fence", language, closers: [{ mark, language }] };
  const level = HEADING.exec(text)?.[1]?.length;
  return level === undefined ? { kind: "paragraph" } : { kind: "heading", level };
}

/** Adds a line to a block, and returns the block if it is still open. */
function addLine(block: Block, content: Content, mode: Mode): Block | undefined {
  const { kind, lines, closers = [], level } = block;
  const { written, line } = content;
  const text = content.text.trim();
  if (kind === "heading") lines.push({ written, line, text: text.slice(level).replace(/[ \t]#+$/, "") });
  if (kind === "rule") lines.push({ written, line, text: "" });
  if (kind === "heading" || kind === "rule") return undefined;
  if (kind === "comment" && text.includes("-->")) closers.pop();
  if (kind === "fence") trackFences(closers, content.text, mode);
  if (kind !== "fence" || closers.length > 0) lines.push(content);
  return block.closers?.length === 0 ? undefined : block;
}

/** A sample of Markdown may contain fences of its own, and agents make those the same length as the outer fence. */
function trackFences(closers: NonNullable<Block["closers"]>, line: string, mode: Mode): void {
  const [, mark = "", language] = FENCE.exec(line.trimStart()) ?? [];
  const inner = closers.at(-1);
  if (!inner || !mark.startsWith(inner.mark) || (mode === "strict" && indentOf(line) > 3)) return;
  if (language === "") closers.pop();
  else if (mode === "lenient" && /^(?:md|markdown)$/i.test(inner.language ?? "")) closers.push({ mark, language });
}
