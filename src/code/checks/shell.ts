// Finds the commands that shell text runs, and for each whether the script's exit code hides its failure.
import { type Node, withTree } from "../syntax.ts";
import { programOf } from "./commands.ts";

export interface Command {
  words: string[];
  /** Counts from 0. */
  row: number;
  masked: boolean;
  retried: boolean;
  /** It runs only under a condition, or its words are put together under one. */
  isConditional: boolean;
}

type Context = Pick<Command, "masked" | "retried" | "isConditional">;

export interface ShellOptions {
  errexit?: boolean;
  pipefail?: boolean;
}

const SEQUENCES = /^(program|compound_statement|subshell|do_group|else_clause|case_item|command_substitution)$/;
/** Commands that succeed, whatever came before them. */
const SUCCEEDS = /^(true|:|echo|printf|cat|tee|sleep|tail|head|exit 0|return 0)(\s|$)/;
/** Text that may pass a failure on. */
const REACTS = /\b(exit|return)(?! 0)\b|\bfalse\b|\w\+?=|\+\+|\b(die|fail\w*|error|abort)\s+["'$]/;
const MOST_DEPTH = 100;

/** An assignment is a command too, as the one word `NAME=value`. */
export async function commandsIn(text: string, options: ShellOptions): Promise<Command[]> {
  return (await withTree("shell", text, (root) => new Reader(text, options).read(root))) ?? [];
}

class Reader {
  readonly #commands: Command[] = [];
  /** A variable that is assigned twice has no known value. An array holds everything that is ever put in it. */
  readonly #variables = new Map<string, { words: string[]; isConditional: boolean } | undefined>();
  /** A function's commands are counted where it is defined, so calls of it are skipped. */
  readonly #functions = new Set<string>();
  readonly #pipefail: boolean;
  /** The script inspects exit codes itself, so we cannot tell what it does after a failure. */
  readonly #readsStatus: boolean;
  #errexit: boolean;
  #depth = 0;

  constructor(text: string, { errexit = false, pipefail = false }: ShellOptions) {
    this.#errexit = errexit || /^#!.* -[a-z]*e/.test(text);
    this.#pipefail = pipefail || text.includes("pipefail");
    this.#readsStatus = /\$\{?\?|PIPESTATUS|\bwait\b|LASTEXITCODE|\btrap\b.*\bERR\b/.test(text);
  }

  read(root: Node): Command[] {
    this.#visit(root, { masked: false, retried: false, isConditional: false });
    return this.#commands;
  }

  #visit(node: Node, context: Context): void {
    const { type } = node;
    if (type === "comment" || type === "heredoc_body" || this.#depth > MOST_DEPTH) return;
    this.#depth++;
    if (type === "command") this.#command(node, context);
    else if (type === "variable_assignment") this.#assignment(node, context);
    else if (type === "list") this.#list(node, context);
    else if (type === "pipeline") this.#pipeline(node, context);
    else if (type === "if_statement" || type === "elif_clause") this.#branch(node, context);
    else if (SEQUENCES.test(type)) this.#sequence(node.namedChildren, context);
    else {
      if (type === "function_definition") this.#functions.add(node.childForFieldName("name")?.text ?? "");
      const isLoop = /^(for|while)_statement$/.test(type);
      const retried = context.retried || (isLoop && /&& (break|exit 0)|^until |\b(attempt|retr[yi])/i.test(node.text));
      const isConditional = context.isConditional || /^(case_statement|function_definition)$/.test(type);
      for (const child of node.namedChildren) this.#visit(child, { ...context, retried, isConditional });
    }
    this.#depth--;
  }

  #sequence(nodes: Node[], context: Context): void {
    const statements = nodes.filter(({ type }) => type !== "comment");
    for (const [at, statement] of statements.entries()) {
      const { text, type } = statement;
      if (/^set (-[a-z]*e|-o errexit)/.test(text)) this.#errexit = true;
      if (/^set (\+[a-z]*e|\+o errexit)/.test(text)) this.#errexit = false;
      const isPassedOver = !this.#errexit && at < statements.length - 1 && !/^exec |\|\|/.test(text);
      const isLost =
        type !== "function_definition" && !this.#readsStatus && (isPassedOver || statement.nextSibling?.type === "&");
      // A branch or a function may end the script itself.
      const endsItself = type !== "command" && REACTS.test(text.replace(/^(\w+=\S* )+/, ""));
      this.#visit(statement, { ...context, masked: context.masked || (isLost && !endsItself) });
      if (/^exit( 0)?( &&|$)/.test(text)) return;
    }
  }

  #list(node: Node, context: Context): void {
    // A long chain nests to the left, so it is unwound without recursion.
    const links: { operand: Node; isFallback: boolean }[] = [];
    let left: Node | null = node;
    for (; left?.type === "list"; left = left.firstNamedChild)
      if (left.lastNamedChild) links.push({ operand: left.lastNamedChild, isFallback: left.child(1)?.type === "||" });
    if (left) links.push({ operand: left, isFallback: false });
    links.reverse();
    const swallows = ({ operand: { text }, isFallback }: (typeof links)[number]): boolean =>
      isFallback && SUCCEEDS.test(text.replace(/^[({]\s*/, "")) && !REACTS.test(text.replace(/"[^"]*"/g, ""));
    const isRepeat = links.some(
      ({ operand, isFallback }, at) => isFallback && operand.text === links[at - 1]?.operand.text,
    );
    const retried = context.retried || isRepeat;
    const lastMask = context.retried ? -1 : links.findLastIndex(swallows);
    for (const [at, { operand }] of links.entries()) {
      this.#visit(operand, { ...context, retried, masked: context.masked || at < lastMask });
      if (at === 0 && operand.text === "exit 0") return;
    }
  }

  #pipeline(node: Node, context: Context): void {
    const parts = node.namedChildren;
    const isLost = !this.#pipefail && !this.#readsStatus && SUCCEEDS.test(parts.at(-1)?.text ?? "");
    for (const part of parts) this.#visit(part, { ...context, masked: context.masked || isLost });
  }

  #branch(node: Node, context: Context): void {
    const conditions = new Set(node.childrenForFieldName("condition").map(({ id }) => id));
    const [tested, rest] = [true, false].map((wanted) =>
      node.namedChildren.filter(({ id }) => conditions.has(id) === wanted),
    );
    const masked = context.masked || (!context.retried && !REACTS.test(node.text));
    for (const condition of tested ?? []) this.#visit(condition, { ...context, masked });
    const isDead = tested?.[0]?.text === "false";
    const isClause = ({ type }: Node): boolean => type.endsWith("_clause");
    const inner = { ...context, isConditional: true };
    if (!isDead) this.#sequence(rest?.filter((one) => !isClause(one)) ?? [], inner);
    for (const clause of rest?.filter(isClause) ?? []) this.#visit(clause, inner);
  }

  #assignment(node: Node, context: Context): void {
    const [name, value] = [node.childForFieldName("name")?.text ?? "", node.childForFieldName("value")];
    const isArray = value?.type === "array";
    const words = (isArray ? value.namedChildren : value ? [value] : []).flatMap((part) => this.#wordsOf(part));
    const known = this.#variables.get(name);
    const isConditional = context.isConditional || (known?.isConditional ?? false);
    if (isArray || node.text.startsWith(`${name}+=`))
      this.#variables.set(name, { words: [...(known?.words ?? []), ...words].slice(0, 100), isConditional });
    else {
      const isPlain = !this.#variables.has(name) && !/[$`]/.test(words.join(""));
      this.#variables.set(name, isPlain ? { words, isConditional } : undefined);
      this.#commands.push({ ...context, words: [`${name}=${words.join(" ")}`], row: node.startPosition.row });
    }
    if (value && /\$\(|`/.test(value.text)) this.#visit(value, context);
  }

  #command(node: Node, context: Context): void {
    const parts = node.namedChildren.filter(({ type }) => !/redirect|assignment/.test(type));
    const isConditional = context.isConditional || parts.some((part) => this.#variableAt(part.text)?.isConditional);
    const words = parts.flatMap((part) => this.#wordsOf(part));
    // A function may still run what it is given, as in `retry pytest`.
    if (this.#functions.has(words[0] ?? "") && !programOf(words).tool) return;
    this.#commands.push({ ...context, isConditional, words, row: node.startPosition.row });
  }

  #variableAt(text: string): { words: string[]; isConditional: boolean } | undefined {
    return this.#variables.get(/^"?\$\{?(\w+)(?:\[[@*]\])?\}?"?$/.exec(text)?.[1] ?? "");
  }

  #wordsOf({ text }: Node): string[] {
    const words = this.#variableAt(text)?.words;
    if (words) return text.startsWith('"') ? words : words.flatMap((word) => word.split(" "));
    const filled = text.replace(/\$\{?(\w+)\}?/g, (whole) => this.#variableAt(whole)?.words.join(" ") ?? whole);
    return [filled.replace(/["']/g, "").slice(0, 1000)];
  }
}
