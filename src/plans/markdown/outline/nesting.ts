import { toNfc } from "../../../model/text.ts";
import { withoutBold } from "./inline.ts";
import { type Line, type Run, readLines, runsOf } from "./lines.ts";
import { type SourceLine, normalise, sourceLines } from "./source.ts";

/** A line with a link to its parent. Wrapped lines are joined into it, and a whole code block counts as one line. */
export interface NestedLine extends Line {
  /** The heading, list item or introducing line that it stands under. */
  parent?: NestedLine;
  /** The character in the line's check box. The box is removed from `text`. */
  box?: string;
  /** A star follows its box. */
  isStarred?: boolean;
  /** The lines of a code block, as written. */
  code?: SourceLine[];
}

const BOX = /^\[([xX]|[^\]\p{L}\d]?)\](?!\()(\\?\*(?!\*))?\s*/u;
const LABELLED = /^(?:\*\*|_|@|[\p{L} ]{1,24}[:：])/u;
/** A terminal's colour code whose escape character was lost or spelled out when the text was pasted. */
const BROKEN_COLOUR = /(?:\\(?:e|033|x1b|u001b)|\^\[|[␛\uFFFD])?\[\d{1,2}(?:;\d{1,3}){0,5}m(?![\w ]{0,20}\])/g;
/** A line this short was ended on purpose, and not wrapped by an editor. */
const LONGEST_UNWRAPPED = 50;

/** Reads a text in the lenient mode. The caller may `prepare` the lines, to mark headings of its own. */
export function readNested(
  { path, text }: { path: string; text: string },
  prepare = (source: SourceLine[]): SourceLine[] => source,
): NestedLine[] {
  return nested(
    readLines(
      prepare(sourceLines(normalise(toNfc(text).replaceAll("\0", "")).replace(BROKEN_COLOUR, ""))),
      path,
      "lenient",
    ),
  );
}

/** Nests lines by their headings, their indents and the lines that introduce them. */
function nested(lines: readonly Line[]): NestedLine[] {
  const open: NestedLine[] = [];
  return runsOf(lines.map(withBox), wraps).flatMap((run) => {
    const line = joined(run);
    if (line.kind !== "code" && /^[-=*_|: ]*$/.test(line.text)) return [];
    for (let last = open.at(-1); last && !holds(last, line); last = open.at(-1)) open.pop();
    line.parent = open.at(-1);
    if (line.kind === "heading" || line.kind === "item" || (line.kind === "text" && introduces(run[0])))
      open.push(line);
    return line;
  });
}

/** For each line, a value made from the line and from its parent's value. */
export function inherit<T>(
  lines: readonly NestedLine[],
  top: T,
  valueOf: (line: NestedLine, above: T) => T,
): Map<NestedLine | undefined, T> {
  const values = new Map<NestedLine | undefined, T>([[undefined, top]]);
  for (const line of lines) values.set(line, valueOf(line, values.get(line.parent) as T));
  return values;
}

/** The lines below a heading or an introducing line that matches. */
export function linesUnder(lines: readonly NestedLine[], title: RegExp): NestedLine[] {
  const isTitle = (line?: Line): boolean =>
    !!line && line.kind !== "item" && title.test(withoutBold(line.text.slice(0, 200)));
  const under = inherit(lines, false, (line, above) => above || isTitle(line.parent));
  return lines.filter((line) => under.get(line));
}

/** The items that stand under no other item. */
export function topItems(lines: readonly NestedLine[]): NestedLine[] {
  return lines.filter(({ kind, parent }) => kind === "item" && parent?.kind !== "item");
}

function withBox(line: Line): NestedLine {
  const [whole = "", box, star] = (line.kind === "item" || line.kind === "heading" ? BOX.exec(line.text) : null) ?? [];
  return whole === "" ? line : { ...line, text: line.text.slice(whole.length), box, isStarred: star !== undefined };
}

function wraps(line: Line, run: Run): boolean {
  const previous = run.at(-1) ?? run[0];
  const isMidSentence = /[\p{Ll},]$/u.test(previous.text) && /^\p{Ll}+ /u.test(line.text);
  const isUnfinished =
    previous.kind !== "row" && (previous.text.length > LONGEST_UNWRAPPED || isMidSentence) && !introduces(previous);
  return line.kind === "code" || (isUnfinished && !LABELLED.test(line.text) && line.indent >= run[0].indent);
}

function joined(run: Run<NestedLine>): NestedLine {
  const [first] = run;
  if (first.kind !== "code") return { ...first, text: run.map(({ text }) => text).join(" ") };
  return { ...first, text: "", code: run.map(({ written, line }) => ({ text: written, line })) };
}

function introduces({ text }: Line): boolean {
  return /(?:[:：]|\*\*)$/.test(text.slice(-2));
}

/** Whether `line` stands under `above`. A line such as "Files:" holds the list, table or code that follows it. */
function holds(above: Line, line: Line): boolean {
  if (above.level !== undefined) return line.level === undefined || line.level > above.level;
  if (line.kind === "heading") return false;
  if (above.kind === "item") return line.indent > above.indent;
  return line.kind !== "text" ? line.indent >= above.indent : line.indent > above.indent || line.text.startsWith("`");
}
