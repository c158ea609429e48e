import { PLACE_IN_FILE, isUnmistakablePath, looksLikePath } from "../vocabulary/paths.ts";

/** The paths that a text starts with, and the note after them. */
export interface PathRun {
  paths: string[];
  note: string;
  /** How much of the text the paths take up. */
  length: number;
  /** No punctuation separates the note from the paths, so the paths may be the subject of a sentence. */
  runsOn: boolean;
}

/** One candidate for a path. Backticks, quotes or a link make its two ends certain. */
interface Word {
  text: string;
  end: number;
  form: "code" | "quoted" | "bare";
}

const DELIMITED =
  /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["“']([^"”'`]{1,1000})["”'])\1/y;
const BARE = /(?:\{[^{}]{0,1000}\}|[^ ,;`·、，（—–\p{So}]|(?<=\*)\p{So})+/uy;
const JOINER = /(?: {0,2}[,;·、，] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;·、] | and )/y;
const NOTE_START = /^(?: {0,2}(?:$|[—–(（[:：,;#§←→\p{So}]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/u;
const NOT_PATHS =
  /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const STRAY_EMPHASIS = /^\*{1,2}\p{L}+$|^\*\*\p{L}[\w-]*$|^\p{L}+\*\*$|^\*{3}|\p{So}/u;
const PART_OF_NAME = /[\p{L}\p{N}*]/u;
const STARTS_AS_PATH = /^[^.].*\/|^\p{Lu}/u;

/** Reads the paths that a text starts with. They may be joined by commas or "and", and each may have a short note. */
export function leadingPaths(text: string): PathRun {
  const paths: string[] = [];
  let innerNotes = "";
  let end = 0;
  let at = 0;
  for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
    const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
    if (found.length === 0) break;
    for (const path of found) paths.push(path);
    innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
    end = word.end;
    const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
    if (next === undefined) break;
    at = next;
  }
  const note = text.slice(end);
  return { paths, note: (note + innerNotes).trim(), length: end, runsOn: !NOTE_START.test(note) };
}

function matchEnd(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function wordAt(text: string, at: number): Word | undefined {
  DELIMITED.lastIndex = at;
  const match = DELIMITED.exec(text);
  const inner = match?.[3] ?? match?.[4] ?? match?.[5];
  if (inner) return { text: inner.trim(), end: DELIMITED.lastIndex, form: inner === match?.[3] ? "code" : "quoted" };
  const end = matchEnd(BARE, text, at);
  if (end === undefined) return undefined;
  const written = text.slice(at, end).replace(/(?<![.:：。])[.:：。]+$/, "");
  const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
  const bold = /^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2000 ? "" : word);
  // "**src/**" could be either a glob or a bold "src/"; both mean the folder.
  const unescaped = (bold?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, "");
  return { text: unescaped, end: at + word.length, form: "bare" };
}

function pathsIn({ text, form }: Word, following: string, first: boolean): string[] {
  const delimited = form !== "bare";
  const setOff = NOTE_START.test(following);
  const parts = delimited && !text.includes("{") ? text.split(/, /) : [text];
  const paths = parts.map((part) => part.replace(PLACE_IN_FILE.strict, ""));
  const isPath = (path: string): boolean => {
    if (!couldBePath(path, delimited)) return false;
    if (delimited) return looksLikePath(path) || (form === "code" && (setOff || following.startsWith(" and `")));
    if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
    // A lone word such as "docs" is a folder only where it is the whole entry.
    return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[—–(#]|--? ))/.test(following);
  };
  return paths.every(isPath) ? paths : [];
}

function couldBePath(text: string, delimited: boolean): boolean {
  if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|…/.test(text)) return false;
  if (!delimited) return !STRAY_EMPHASIS.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && PART_OF_NAME.test(text);
  // Text with a space in it is a command, unless it starts the way that only a path would.
  const [start = ""] = text.split(" ", 1);
  const startsAsPath = STARTS_AS_PATH.test(start) && !text.includes(" -");
  return start === text || (startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text));
}
