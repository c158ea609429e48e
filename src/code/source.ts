// A parsed file with its comments and strings blanked out, so that a pattern sees only code.
import { once } from "../model/collections.ts";
import { countWhile } from "./bisect.ts";
import { lineFinder } from "./changed-lines.ts";
import type { Faking } from "./faking-model.ts";
import { FAKING } from "./faking.ts";
import type { Grammar } from "./languages.ts";
import { type Node, withTree } from "./syntax.ts";
import type { Literal, Range } from "./tokens.ts";

export interface Routine extends Range {
  /** Empty for a function with no name. */
  name: string;
  /** What stands between its braces, or after its header. */
  body: Range;
  outer?: Routine;
}

const INTERPOLATED = /[$#]\{|\\\(|^r?f["']|^\$@?"|^".*\$[a-z_]/i;
const ASSIGNED_TO = /\b(\w+) ?(?::?=|:) ?$/;
const LONGEST_STATEMENT = 4_000;

export class Source {
  readonly literals: Literal[] = [];
  /**
   * The text with its literals blanked, at the same length. A comment becomes spaces, and a string `"___"`, or `"$$$"`
   * if it holds code.
   */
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
  readonly routines = once((): Routine[] => {
    const found: Routine[] = [];
    for (const node of this.root.descendantsOfType(this.faking.nodes.functions)) {
      const body = node.childForFieldName("body") ?? node.namedChildren.find(({ type }) => type === "function_body");
      if (!body) continue;
      const [from, start, end] = [node.startIndex, body.startIndex, body.endIndex];
      const lead = this.bare.slice(Math.max(0, from - 80), from);
      const name = node.childForFieldName("name")?.text ?? ASSIGNED_TO.exec(lead)?.[1] ?? "";
      const inset = this.bare[start] === "{" && this.bare[end - 1] === "}" ? 1 : 0;
      const outer = around(found.at(-1), from);
      found.push({ name, from, to: node.endIndex, body: { from: start + inset, to: end - inset }, outer });
    }
    return found;
  });

  routineAround(offset: number): Routine | undefined {
    const all = this.routines();
    return around(all[countWhile(all, ({ from }) => from <= offset) - 1], offset);
  }

  /** The innermost branch that holds the offset, if one is near. */
  branchAround(offset: number): Node | undefined {
    let node = this.root.descendantForIndex(offset, offset + 1);
    for (let depth = 0; node && depth < 8; depth++, node = node.parent)
      if (this.faking.nodes.branches.includes(node.type)) return node;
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

  /** The pattern's matches in the text, except those that start in a comment or inside a string. */
  find(pattern: RegExp): RegExpExecArray[] {
    const matches = [...this.text.matchAll(new RegExp(pattern, `${pattern.flags}g`))];
    return matches.filter(({ index }) => this.bare[index] === '"' || this.bare[index] === this.text[index]);
  }
}

/** The first of a function and those around it that holds the offset. */
function around(inner: Routine | undefined, offset: number): Routine | undefined {
  let routine = inner;
  while (routine && routine.to <= offset) routine = routine.outer;
  return routine;
}

/** Returns undefined if the text takes too long to parse. The `Source` must not be used after `read` has returned. */
export function withSource<T>(
  grammar: Grammar,
  text: string,
  read: (source: Source) => T | Promise<T>,
  path?: string,
): Promise<T | undefined> {
  return withTree(grammar, text, (root) => read(new Source(text, root, FAKING[grammar])), path);
}
