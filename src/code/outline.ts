import type { Language, Token } from "./languages.ts";

/** The tokens from one index to another, both included. */
export interface Range {
  from: number;
  to: number;
}

const CONTINUES = /^([-+*/%=,.<&|\\]|[=!]==?|=>|->|&&|\|\||::)$/;
const CONTROL =
  /^(if|elif|elsif|else|unless|switch|match|when|case|default|for|while|try|begin|catch|except|rescue|finally|with)$/;

/** A file's code with its nesting: by brackets and, in Python and Ruby, by indentation. */
export class Outline {
  readonly tokens: Token[] = [];
  readonly comments: Token[] = [];
  /** What patterns search: the tokens with a space only between two words, and `"` for each string. */
  readonly shape: string;
  readonly isIndented: boolean;
  readonly #offsets: number[] = [];
  readonly #parents: number[] = [];
  readonly #ends: number[] = [];
  readonly #openers = new Map<number, number>();
  readonly #lineStarts: number[] = [];

  constructor(
    all: Iterable<Token>,
    readonly language: Language,
  ) {
    this.isIndented = language === "python" || language === "ruby";
    const brackets: number[] = [];
    const headers: Token[] = [];
    const indents: number[] = [];
    let [shape, wasWord, line, lineStart] = ["", false, 0, 0];
    for (const token of all) {
      const { kind, text } = token;
      if (kind === "comment") {
        this.comments.push(token);
        continue;
      }
      const index = this.tokens.length;
      this.tokens.push(token);
      const isWord = kind === "word" || kind === "number";
      if (isWord && wasWord) shape += " ";
      wasWord = isWord;
      this.#offsets.push(shape.length);
      shape += kind === "string" ? '"' : text;
      this.#ends.push(index);

      if (token.line !== line) {
        lineStart = index;
        // A heredoc's body is indented as its author likes.
        if (this.isIndented && brackets.length === 0 && (kind !== "string" || language === "python")) {
          while ((headers.at(-1)?.column ?? 0) >= token.column) {
            headers.pop();
            this.#ends[indents.pop() ?? 0] = index - 1;
          }
          headers.push(token);
          indents.push(index);
        }
      }
      line = token.line;
      this.#lineStarts.push(lineStart);
      const header =
        indents[indents.length - 1] === lineStart ? indents[indents.length - 2] : indents[indents.length - 1];
      this.#parents.push(brackets[brackets.length - 1] ?? header ?? -1);
      if (kind !== "sign") continue;
      if (text === "(" || text === "[" || text === "{") brackets.push(index);
      else if (text === ")" || text === "]" || text === "}") {
        const opener = brackets.pop() ?? index;
        this.#ends[opener] = index;
        this.#openers.set(index, opener);
      }
    }
    for (const open of [...brackets, ...indents]) this.#ends[open] = this.tokens.length - 1;
    this.shape = shape;
  }

  text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  line(index: number): number {
    return this.tokens[index]?.line ?? 1;
  }

  /** The bracket that holds a token or, by indentation, the first token of the line above it. -1 at the top. */
  parent(index: number): number {
    return this.#parents[index] ?? -1;
  }

  /** The last token of what this one opens, or itself. */
  end(index: number): number {
    return this.#ends[index] ?? index;
  }

  lineStart(index: number): number {
    return this.#lineStarts[index] ?? index;
  }

  shapeOf({ from, to }: Range): string {
    return this.shape.slice(this.#offsets[from] ?? this.shape.length, this.#offsets[to + 1]).trimEnd();
  }

  /** Where a global pattern matches the shape. */
  find(pattern: RegExp | undefined): Range[] {
    return Array.from(pattern ? this.shape.matchAll(pattern) : [], ({ index, 0: found }) => ({
      from: this.#tokenAt(index),
      to: this.#tokenAt(index + found.length - 1),
    }));
  }

  /** The last token of the statement that goes on from here. */
  statementEnd(from: number): number {
    for (let at = from; ; at++) {
      if (this.isOpener(at)) at = this.end(at);
      const next = this.tokens[at + 1];
      if (!next || (next.kind === "sign" && ";)]}".includes(next.text))) return at;
      if (next.line > this.line(at) && next.text !== "." && !CONTINUES.test(this.text(at))) return at;
    }
  }

  /** The first token of the header of a block, which is given as `parent` gives it. */
  headerStart(block: number): number {
    if (!this.isOpener(block)) return block;
    const isAlone = this.lineStart(block) === block;
    let at = isAlone ? block - 1 : block;
    for (let steps = 0; steps < 200 && at > 0; steps++) {
      at = (this.text(at) === "}" ? undefined : this.#openers.get(at)) ?? at;
      if (this.lineStart(at) === at || this.parent(block) === at - 1 || /^[;}]$/.test(this.text(at - 1))) break;
      at--;
    }
    return Math.max(at, 0);
  }

  isControl(index: number): boolean {
    return CONTROL.test(this.text(index));
  }

  isOpener(index: number): boolean {
    return this.tokens[index]?.kind === "sign" && "([{".includes(this.text(index));
  }

  /** What the commas in a pair of brackets separate. */
  items(opener: number, last = this.end(opener) - 1): Range[] {
    const items: Range[] = [];
    for (let from = opener + 1, at = from; at <= last; at++) {
      if (this.isOpener(at)) at = this.end(at);
      if (this.text(at) !== "," && at < last) continue;
      items.push({ from, to: this.text(at) === "," ? at - 1 : at });
      from = at + 1;
    }
    return items;
  }

  #tokenAt(offset: number): number {
    let [low, high] = [0, this.#offsets.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#offsets[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
