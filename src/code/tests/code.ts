// A node of a syntax tree, in the terms that all languages share.
import { remember } from "../../model/collections.ts";
import type { Dialect, Kind } from "../languages/dialect.ts";
import type { Node } from "../syntax.ts";
import { squeezed } from "./text.ts";

/** The walk is recursive, and this much fits on the stack. */
const MOST_DEPTH = 1_000;
const TABLES = new WeakMap<object, Map<string, string>>();

/** Turns a dialect's lists of names into a map from each name to its list. */
export function lookUp<Key extends string>(lists: Partial<Record<Key, string>>, name: string): Key | undefined {
  const entries = (): [string, string][] =>
    Object.entries<string | undefined>(lists).flatMap(([key, names = ""]) =>
      names.split(" ").map((one): [string, string] => [one, key]),
    );
  return remember(TABLES, lists, () => new Map(entries())).get(name) as Key | undefined;
}

/** One name of a chain such as `expect(x).not.toBe(1)`, with the arguments of the calls that follow it. */
export interface Link {
  name: string;
  node: Code;
  args?: Code[];
}

/**
 * Wraps a tree-sitter node. Each call to tree-sitter crosses into WebAssembly, so answers are cached and children are
 * read on demand.
 */
export class Code {
  readonly kind: Kind | undefined;
  readonly from: number;
  #to?: number;
  #children?: Code[];
  #links?: Link[];

  constructor(
    readonly node: Node,
    readonly source: string,
    readonly dialect: Dialect,
    readonly depth = 0,
  ) {
    if (depth > MOST_DEPTH) throw new RangeError("The code is nested too deeply.");
    this.kind = lookUp(dialect.nodes, node.type);
    this.from = node.startIndex;
  }

  get to(): number {
    return (this.#to ??= this.node.endIndex);
  }

  get line(): number {
    return this.node.startPosition.row + 1;
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  get children(): Code[] {
    return (this.#children ??= this.node.namedChildren
      .map((child) => new Code(child, this.source, this.dialect, this.depth + 1))
      .filter(({ kind }) => kind !== "comment" && kind !== "noise"));
  }

  /** Lets go of the children, which in a large file are most of the memory. */
  forget(): void {
    this.#children = undefined;
    // tree-sitter keeps a list of its own, and has no call to drop it. It makes the list again when it is asked.
    Object.assign(this.node, { _namedChildren: undefined });
  }

  /** The node without the brackets, casts and `await` around it. */
  get bare(): Code {
    const isWrapped = this.kind === "wrapper" || this.kind === "cast" || this.kind === "statement";
    return (isWrapped && this.children.at(this.kind === "cast" ? 0 : -1)?.bare) || this;
  }

  /** The text between a binary node's operands, or before a unary node's. */
  get operator(): string {
    const [first, last] = [this.children[0], this.children.at(-1)];
    const [from, to] = this.kind === "unary" ? [this.from, last?.from] : [first?.to, last?.from];
    return this.source
      .slice(from, to ?? from)
      .replace(/\/\/.*|#.*|\\/g, "")
      .trim()
      .replace(/\s+/g, " ");
  }

  field(name: string): Code | undefined {
    const start = this.node.childForFieldName(name)?.startIndex;
    return this.children.find(({ from }) => from === start);
  }

  /** The first node of a kind, level by level, down to a depth. */
  find(kind: Kind, depth: number): Code | undefined {
    if (this.kind === kind || depth === 0) return this.kind === kind ? this : undefined;
    for (const child of this.children) {
      const found = child.find(kind, depth - 1);
      if (found) return found;
    }
    return undefined;
  }

  /** The arguments of an argument list. Swift nests one list in another, beside a trailing closure. */
  get items(): Code[] {
    return this.children.flatMap((child) => (child.kind === "arguments" ? child.items : child.bare));
  }

  /** A chain of members and calls as a flat list. The first link may be any expression. */
  get links(): Link[] {
    if (this.#links) return this.#links;
    const links: Link[] = [];
    const add = (part: Code): void => {
      const isChain = part.kind === "call" || part.kind === "member";
      const last = links.at(-1);
      if (part.kind === "name" || part.kind === "field") links.push({ name: part.text, node: part });
      else if (isChain && (!last || part.kind === "member")) part.children.forEach((child) => add(child.bare));
      else if (!last) links.push({ name: squeezed(part.text.slice(0, 200)), node: part });
      else last.args = (last.args ?? []).concat(part.kind === "arguments" ? part.items : part);
    };
    add(this.bare);
    // `require("node:assert").equal` is `assert.equal`, and `require("node:test").test` is `test`.
    const module =
      links[0]?.name === "require" && links[1]
        ? /\b(assert|test)\b(?:\/strict)?["']$/.exec(links[0].args?.[0]?.text ?? "")
        : null;
    if (module && links[0])
      links.splice(0, 1, ...(module[1] === "test" ? [] : [{ name: "assert", node: links[0].node }]));
    return (this.#links = links);
  }
}

export function calleeOf(links: readonly Link[]): string {
  return links.map(({ name }) => name).join(".");
}
