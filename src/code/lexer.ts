import moo from "moo";
import { remember } from "../model/collections.ts";
import { rulesOf } from "./grammars.ts";
import type { Language, Token } from "./languages.ts";

const COMPILED = new Map<Language, moo.Lexer & { clone(): moo.Lexer }>();
const REGEX = /\/(?:[^/\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*\/?[a-z]*/y;
const TEMPLATE_PIECE = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(?:`|\$\{)?/y;
const JSX_TEXT = /[^<{]*/y;
const TAG_NAME = /[\w.:$-]*/y;
const BEFORE_OPERAND =
  /^(return|typeof|case|in|of|void|delete|throw|yield|await|else|do|default|if|unless|when|and|or|not)$/;
const MOST_DEPTH_AT_REST = 32;
const PAIRS: Record<string, string> = { "(": ")", "[": "]", "{": "}", "<": ">" };

/** What JavaScript has opened and not closed. */
type Frame = "brace" | "template" | "tag" | "type" | "closing-tag" | "children";

/** The text's tokens, one at a time, without its white space. Any text has tokens: nothing is an error. */
export function* tokenize(text: string, language: Language): Generator<Token, void> {
  const scanner = new Scanner(text, language);
  for (let token = scanner.next(); token; token = scanner.next()) yield token;
}

/** The end of a line at which only braces are open, so that what follows reads alike whatever came before. */
export interface Rest {
  at: number;
  depth: number;
  token: Token;
}

/** moo finds the tokens. This adds what depends on context: nesting, and whether a slash divides. */
export class Scanner {
  readonly #lexer: moo.Lexer;
  readonly #frames: Frame[] = [];
  #heredocs: string[] = [];
  #closedTags?: Set<string>;
  #previous?: Token;
  #at = 0;
  #line = 1;
  #lineStart = 0;
  #lineEnd: number;

  constructor(
    readonly text: string,
    readonly language: Language,
    from?: Rest,
  ) {
    const compiled = remember(COMPILED, language, () => moo.compile(rulesOf(language)) as never);
    this.#at = from?.at ?? 0;
    this.#lexer = compiled.clone().reset(text.slice(this.#at));
    this.#lineEnd = this.#endOfLine(this.#at);
    this.#line = from?.token.line ?? 1;
    this.#previous = from?.token;
    for (let depth = from?.depth ?? 0; depth > 0; depth--) this.#frames.push("brace");
  }

  /** Where the token that was just given is a sign or a word that ends its line in such a place. */
  restAfter(token: Token): Rest | undefined {
    const gap = this.#lineEnd - this.#at;
    if (gap !== 0 && (gap !== 1 || this.text[this.#at] !== "\r")) return undefined;
    const depth = this.#frames.length;
    const isPlain = depth < MOST_DEPTH_AT_REST && this.#frames.every((frame) => frame === "brace");
    return isPlain && (token.kind === "sign" || token.kind === "word") ? { at: this.#at, depth, token } : undefined;
  }

  next(): Token | undefined {
    for (;;) {
      if (this.#heredocs.length > 0 && this.#at > this.#lineEnd) return this.#heredocBodies();
      const start = this.#at;
      if (this.#frames[this.#frames.length - 1] === "children") {
        const words = this.#match(JSX_TEXT, start);
        if (words.trim() !== "")
          return this.#take("string", start + words.search(/\S/), start + words.trimEnd().length);
      }
      const found = this.#lexer.next();
      if (!found) return undefined;
      this.#at += found.text.length;
      if (found.type === "space") continue;
      if (found.type === "opener") return this.#opened(found.text, start);
      const text = found.text.trimEnd();
      return (
        (found.type === "sign" && this.#inContext(text, start)) || this.#token(found.type as Token["kind"], text, start)
      );
    }
  }

  #token(kind: Token["kind"], text: string, start: number): Token {
    while (this.#lineEnd < start) {
      this.#line++;
      this.#lineStart = this.#lineEnd + 1;
      this.#lineEnd = this.#endOfLine(this.#lineStart);
    }
    const token = { kind, text, line: this.#line, column: start - this.#lineStart + 1 };
    if (kind !== "comment") this.#previous = token;
    return token;
  }

  /** A token whose end was found here, after which moo goes on. */
  #take(kind: Token["kind"], start: number, end: number): Token {
    this.#at = end;
    this.#lexer.reset(this.text.slice(end));
    return this.#token(kind, this.text.slice(start, end), start);
  }

  #inContext(sign: string, start: number): Token | undefined {
    const { language } = this;
    if (language !== "javascript" && language !== "ruby") return undefined;
    const frames = this.#frames;
    const frame = frames[frames.length - 1];
    if (sign === "/" && frame !== "tag" && frame !== "closing-tag" && this.#startsRegex(start))
      return this.#take("string", start, start + this.#match(REGEX, start).length);
    if (language === "ruby") return undefined;

    if (sign === "{") frames.push("brace");
    else if (sign === "`" || (sign === "}" && frames.pop() === "template")) {
      const piece = this.#match(TEMPLATE_PIECE, start);
      if (piece.endsWith("${")) frames.push("template");
      return this.#take("string", start, start + piece.length);
    } else if (sign === "<") {
      if (frame === "tag" || frame === "type") frames.push("type");
      else if (frame === "children") frames.push(this.text[start + 1] === "/" ? "closing-tag" : "tag");
      else if (this.#expectsOperand() && this.#isClosedTag(start)) frames.push("tag");
    } else if (sign === ">" && (frame === "tag" || frame === "type" || frame === "closing-tag")) {
      frames.pop();
      if (frame === "closing-tag") frames.pop();
      else if (frame === "tag" && this.#previous?.text !== "/") frames.push("children");
    }
    return undefined;
  }

  #expectsOperand(): boolean {
    const { kind, text } = this.#previous ?? { kind: "sign", text: ";" };
    if (kind === "sign") return !")]}<".includes(text);
    return kind === "word" ? BEFORE_OPERAND.test(text) : text.endsWith("${");
  }

  #startsRegex(start: number): boolean {
    // After `i++` or TypeScript's `x!` it divides. In Ruby, `match /x/` passes an argument.
    if (/(\+\+|--|[\w)\]]!) ?$/.test(this.text.slice(Math.max(0, start - 3), start))) return false;
    if (this.#expectsOperand()) return true;
    return this.language === "ruby" && /^\w \/[^\s=]/.test(this.text.slice(start - 2, start + 2));
  }

  /** A cast or a type's parameter is never closed, and an element with no children reads well as code. */
  #isClosedTag(start: number): boolean {
    this.#closedTags ??= new Set(Array.from(this.text.matchAll(/<\/([\w.:$-]*)\s*>/g), ([, name = ""]) => name));
    const name = this.#match(TAG_NAME, start + 1);
    return (name !== "" || this.text[start + 1] === ">") && this.#closedTags.has(name);
  }

  #opened(opener: string, start: number): Token {
    if (opener === "/*") return this.#take("comment", start, this.#endOfNested("/*", "*/"));
    if (opener.startsWith("<<")) {
      this.#heredocs.push(opener.replace(/^<<[~-]?|["']/g, ""));
      return this.#token("string", opener, start);
    }
    const last = opener.slice(-1);
    if (opener.startsWith("%")) return this.#take("string", start, this.#endOfNested(last, PAIRS[last] ?? last));
    const closer = this.language === "rust" ? `"${opener.replace(/[^#]/g, "")}` : opener.replaceAll("$", "");
    const end = this.text.indexOf(closer, this.#at);
    return this.#take("string", start, end < 0 ? this.text.length : end + closer.length);
  }

  #endOfNested(open: string, close: string): number {
    const { text } = this;
    for (let at = this.#at, depth = 1; at < text.length; at++) {
      const step = text.startsWith(close, at) ? -1 : text.startsWith(open, at) ? 1 : 0;
      depth += step;
      if (depth === 0) return at + close.length;
      if (step !== 0) at += close.length - 1;
      else if (text[at] === "\\" && this.language === "ruby") at++;
    }
    return text.length;
  }

  #heredocBodies(): Token {
    const start = this.#lineEnd + 1;
    let end = this.#lineEnd;
    for (const name of this.#heredocs) {
      for (let line = ""; line !== name && end < this.text.length;) {
        const from = end + 1;
        end = this.#endOfLine(from);
        line = this.text.slice(from, end).trim();
      }
    }
    this.#heredocs = [];
    return this.#take("string", start, end);
  }

  #endOfLine(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  #match(sticky: RegExp, at: number): string {
    sticky.lastIndex = at;
    return sticky.exec(this.text)?.[0] ?? "";
  }
}
