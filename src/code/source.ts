// A parsed file with its comments and strings blanked out, so that a pattern sees only code.
import { once } from "../model/collections.ts";
import { lineFinder } from "./changed-lines.ts";
import { FAKING, type Faking } from "./faking.ts";
import type { Grammar } from "./languages.ts";
import { type Node, withTree } from "./syntax.ts";
import type { Literal, Range } from "./tokens.ts";

export interface Routine extends Range {
  /** Empty for a function with no name. */
  name: string;
  /** What stands between its braces, or after its header. */
  body: Range;
}

const INTERPOLATED = /[$#]\{|\\\(|^r?f["']|^\$@?"|^".*\$[a-z_]/i;
const LONGEST_STATEMENT = 4_000;

export class Source {
  readonly literals: Literal[] = [];
  /** As long as the text. A comment is spaces, and a string is `"___"`, or `"$$$"` if it holds code. */
  readonly bare: string;
  readonly lineOf: (offset: number) => number;

  constructor(
    readonly text: string,
    readonly root: Node,
    readonly faking: Faking,
  ) {
    const { comments, strings } = faking.nodes;
    const parts: string[] = [];
    let end = 0;
    for (const node of root.descendantsOfType([...comments, ...strings])) {
      const [from, to] = [node.startIndex, node.endIndex];
      const kind = comments.includes(node.type) ? "comment" : "string";
      if (from < end || !node.isNamed || (kind === "string" && to - from < 2)) continue;
      const own = text.slice(from, to);
      const blank = kind === "string" && `"${(INTERPOLATED.test(own) ? "$" : "_").repeat(to - from - 2)}"`;
      parts.push(text.slice(end, from), blank || own.replace(/[^\n]/g, " "));
      this.literals.push({ kind, from, to });
      end = to;
    }
    this.bare = parts.join("") + text.slice(end);
    this.lineOf = lineFinder(text);
  }

  /** The functions that have a body, in the order in which they start. */
  readonly routines = once((): Routine[] =>
    this.root.descendantsOfType(this.faking.nodes.functions).flatMap((node) => {
      const body = node.childForFieldName("body") ?? node.namedChildren.find(({ type }) => type === "function_body");
      if (!body) return [];
      const name = (node.childForFieldName("name") ?? node.parent?.childForFieldName("name"))?.text ?? "";
      const [start, end] = [body.startIndex, body.endIndex];
      const inset = this.bare[start] === "{" && this.bare[end - 1] === "}" ? 1 : 0;
      return [{ name, from: node.startIndex, to: node.endIndex, body: { from: start + inset, to: end - inset } }];
    }),
  );

  readonly #routinesByStart = once(() => new Map(this.routines().map((routine) => [routine.from, routine])));

  routineAround(offset: number): Routine | undefined {
    const node = this.nodeAround(offset, this.faking.nodes.functions);
    return node && this.#routinesByStart().get(node.startIndex);
  }

  /** The innermost node of one of these types that holds the offset. */
  nodeAround(offset: number, types: readonly string[]): Node | undefined {
    let node = this.root.descendantForIndex(offset, offset + 1);
    for (let depth = 0; node && depth < 12; depth++, node = node.parent) if (types.includes(node.type)) return node;
    return undefined;
  }

  /** The first `most` statements from an offset to the end of its block. A line's end closes one, unless a bracket is open. */
  statements({ from, to }: Range, most: number): Range[] {
    const found: Range[] = [];
    let [start, depth] = [-1, 0];
    const end = Math.min(to, from + LONGEST_STATEMENT);
    for (let at = from; at <= end && depth >= 0 && found.length < most; at++) {
      const sign = at < end ? this.bare.charAt(at) : "}";
      depth = at === end ? -1 : depth + Number("([{".includes(sign)) - Number(")]}".includes(sign));
      if (depth < 0 || (depth === 0 && (sign === "\n" || sign === ";"))) {
        if (start >= 0) found.push({ from: start, to: at });
        start = -1;
      } else if (start < 0 && sign > " ") start = at;
    }
    return found;
  }

  codeIn({ from, to }: Range): string {
    return this.bare.slice(from, to).trim();
  }

  textIn({ from, to }: Range): string {
    return this.text.slice(from, to);
  }

  /** Where a pattern matches the text, but for matches that start in a comment or inside a string. */
  find(pattern: RegExp): RegExpExecArray[] {
    const matches = [...this.text.matchAll(new RegExp(pattern, `${pattern.flags}g`))];
    return matches.filter(({ index }) => this.bare[index] === '"' || this.bare[index] === this.text[index]);
  }
}

/** Undefined where the text takes too long to parse. The source is of no use once `read` has returned. */
export function withSource<T>(
  grammar: Grammar,
  text: string,
  read: (source: Source) => T | Promise<T>,
): Promise<T | undefined> {
  return withTree(grammar, text, (root) => read(new Source(text, root, FAKING[grammar])));
}
