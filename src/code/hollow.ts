// Whether an edit changed what the code does.
import type { Language, Lexer, Token } from "./languages.ts";
import { Outline, type Range } from "./outline.ts";
import { NOT_IMPLEMENTED, WORDS } from "./words.ts";

export interface Hollow {
  /** Undefined where only white space and comments changed. */
  stubLine?: number;
}

/** Comments that a compiler or a shell obeys. */
const DIRECTIVE =
  /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? ?@jsx|\/\*\s*#(?:cgo|include))/;
const MAY_STUB = /impl|todo|stub|\bpass\b|Unsupported/i;
const SCAFFOLD =
  /^(?:(?:export|default|public|internal|private|pub|final|static|sealed|open|partial) )*(?:class|impl|module|namespace|object|mod)\b/;
const PREAMBLE =
  /\b(?:import|from|package|using|use|require|require_relative|namespace|end)\b|@(?!abstract|overload)|\bmodule\.exports=|\bexport\{/g;

/** Undefined for a real change. */
export function hollownessOf(
  before: string,
  after: string,
  language: Language,
  { tokenizeBoth }: Lexer,
): Hollow | undefined {
  const both = tokenizeBoth(before, after, language);
  const [olds, news] = [meaning(both[0], language), meaning(both[1], language)];
  for (;;) {
    const [old, now] = [olds.next(), news.next()];
    if (old.value !== now.value) break;
    if (old.done) return {};
  }
  if (!MAY_STUB.test(addedLines(before, after))) return undefined;
  const [old, now] = tokenizeBoth(before, after, language);
  return onlyStubs(new Outline(old, language), new Outline(now, language));
}

function addedLines(before: string, after: string): string {
  const counts = new Map<string, number>();
  for (const line of before.split("\n")) counts.set(line, (counts.get(line) ?? 0) + 1);
  return after
    .split("\n")
    .filter((line) => (counts.set(line, (counts.get(line) ?? 0) - 1).get(line) ?? 0) < 0)
    .join("\n");
}

/** The tokens that count. In Python a statement's depth does, and a docstring does not. */
function* meaning(tokens: Iterable<Token>, language: Language): Generator<string, void> {
  const indents: number[] = [];
  let [brackets, line, isJoined] = [0, 0, false];
  for (const { kind, text, column, line: own } of tokens) {
    if (kind === "comment") {
      if (DIRECTIVE.test(text)) yield text.trimEnd();
      continue;
    }
    if (language === "python") {
      const startsStatement = own > line && brackets === 0 && !isJoined;
      line = kind === "string" ? own + text.split("\n").length - 1 : own;
      isJoined = text === "\\";
      if (isJoined || (startsStatement && /^r?(?:"""|''')/.test(text))) continue;
      if (startsStatement) {
        while ((indents.at(-1) ?? 0) >= column) indents.pop();
        yield `\n${indents.push(column)}`;
      }
      if (kind === "sign") brackets += "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
    }
    yield kind === "string" ? text.replaceAll("\r\n", "\n") : text;
  }
}

function stubsIn(code: Outline): Range[] {
  return code
    .find(WORDS[code.language].stub)
    .map(({ from }) => ({ from, to: code.statementEnd(from) }))
    .filter(({ from, to }) => {
      const said = code.tokens
        .slice(from, Math.min(to, from + 30) + 1)
        .map(({ text }) => text)
        .join(" ");
      const header = code.text(code.headerStart(code.parent(from)));
      const isInFunction = /^(?:def|async)$/.test(header) || code.text(code.lineStart(from)) === "def";
      return NOT_IMPLEMENTED.test(said) && (said !== "pass" || isInFunction);
    });
}

/** Stubs were added, and without them and what holds them, no code was. */
function onlyStubs(before: Outline, after: Outline): Hollow | undefined {
  const stubs = stubsIn(after);
  const known = stubsIn(before).length;
  if (stubs.length <= known) return undefined;
  const dropped = new Uint8Array(after.tokens.length);
  const drop = (from: number, to: number): unknown => dropped.fill(1, from, to + 1);
  for (const { from, to } of stubs) {
    const start = /^(?:=|=>|:)$/.test(after.text(from - 1)) ? after.lineStart(from) : from;
    // A branch that refuses one kind of input is real work.
    if (!after.isControl(start)) drop(start, to);
    for (let block = after.parent(from), depth = 0; block >= 0 && depth < 5; block = after.parent(block), depth++) {
      const header = after.headerStart(block);
      if (after.isControl(header) || (depth > 0 && !SCAFFOLD.test(after.shapeOf({ from: header, to: header + 5 }))))
        break;
      drop(header, after.isOpener(block) ? block : after.statementEnd(block));
    }
  }
  for (const { from } of after.find(PREAMBLE)) if (after.lineStart(from) === from) drop(from, after.statementEnd(from));

  let at = 0;
  for (const [index, { kind, text }] of after.tokens.entries()) {
    if (dropped[index] || (kind === "sign" && ";}".includes(text)) || /^r?"""/.test(text)) continue;
    while (at < before.tokens.length && before.text(at) !== text) at++;
    if (at++ >= before.tokens.length) return undefined;
  }
  return { stubLine: after.line(stubs[known]?.from ?? 0) };
}
