import { lineFinder } from "./changed-lines.ts";

/** Offsets in a text. `to` is just past the end. */
export interface Range {
  from: number;
  to: number;
}

export interface Literal extends Range {
  kind: "comment" | "string";
}

export interface Token {
  kind: "word" | "number" | "sign" | Literal["kind"];
  /** A string has its quotes. A sign is one character, or one of `=== !== == != => -> :: && ||`. */
  text: string;
  offset: number;
  /** Both count from 1. */
  line: number;
  column: number;
}

const TOKEN = /([\p{L}_$][\p{L}\p{N}_$]*)|(\d\w*(?:\.\d\w*)?)|[=!]==?|[=-]>|::|&&|\|\||\S/gu;

/** A file as a flat list. Its syntax tree says where the comments and strings are, and the rest is cut into words and signs. */
export function tokensOf({ text, literals }: { text: string; literals: readonly Literal[] }): Token[] {
  const tokens: Token[] = [];
  const lineOf = lineFinder(text);
  let [line, lineStart, end] = [1, 0, 0];
  const add = (kind: Token["kind"], own: string, offset: number): void => {
    if (lineOf(offset) > line) [line, lineStart] = [lineOf(offset), text.lastIndexOf("\n", offset - 1) + 1];
    tokens.push({ kind, text: own, offset, line, column: offset - lineStart + 1 });
  };
  const addCodeUpTo = (stop: number): void => {
    for (const match of text.slice(end, stop).matchAll(TOKEN))
      add(match[1] ? "word" : match[2] ? "number" : "sign", match[0], end + match.index);
  };
  for (const { kind, from, to } of literals) {
    addCodeUpTo(from);
    add(kind, text.slice(from, to), from);
    end = to;
  }
  addCodeUpTo(text.length);
  return tokens;
}
