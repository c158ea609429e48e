// Parses source text with tree-sitter. The runtime and each grammar are loaded when the first file needs them.
import type { Language, Node, Parser, Tree } from "web-tree-sitter";
import { remember } from "../model/collections.ts";
import type { Grammar } from "./languages.ts";

export type { Node };

/** The parser stops this often, in milliseconds, so that a signal is heeded in the middle of a large file. */
const TURN = 100;
/** A file may take this many turns, and one more for each `CHARACTERS_PER_TURN`. Real code takes a twentieth of that. */
const FIRST_TURNS = 30;
const CHARACTERS_PER_TURN = 5_000;

let runtime: ReturnType<typeof loadRuntime> | undefined;
const GRAMMARS = new Map<Grammar, Promise<Language>>();

/**
 * Gives `read` the root of the text's syntax tree, and returns its answer, or undefined if parsing takes too long.
 * Text with syntax errors has a tree too, with ERROR nodes in it. The tree is freed afterwards, so keep no node.
 */
export async function withTree<T>(
  grammar: Grammar,
  text: string,
  read: (root: Node) => T | Promise<T>,
): Promise<T | undefined> {
  const { newParser, loadGrammar } = await (runtime ??= loadRuntime());
  const language = await remember(GRAMMARS, grammar, () => loadGrammar(grammar));
  const parser = newParser().setLanguage(language);
  const tree = await parseInTurns(parser, text).finally(() => parser.delete());
  try {
    return tree && (await read(tree.rootNode));
  } finally {
    tree?.delete();
  }
}

async function loadRuntime(): Promise<{ newParser: () => Parser; loadGrammar: (name: Grammar) => Promise<Language> }> {
  const [{ Language, Parser }, { readWasm }] = await Promise.all([
    import("web-tree-sitter"),
    import("../system/wasm-files.ts"),
  ]);
  await Parser.init({ wasmBinary: readWasm("runtime") });
  return { newParser: () => new Parser(), loadGrammar: (name) => Language.load(readWasm(name)) };
}

async function parseInTurns(parser: Parser, text: string): Promise<Tree | undefined> {
  for (let turn = 0; turn < FIRST_TURNS + text.length / CHARACTERS_PER_TURN; turn++) {
    await new Promise(setImmediate);
    const end = Date.now() + TURN;
    // A parser that was stopped goes on from where it was.
    const tree = parser.parse(text, null, { progressCallback: () => Date.now() > end });
    if (tree) return tree;
  }
  return undefined;
}
