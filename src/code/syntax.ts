// Parses source text with tree-sitter. The runtime and each grammar are loaded when the first file needs them.
import type * as TreeSitter from "web-tree-sitter";
import type { Language, Node, Parser, Tree } from "web-tree-sitter";
import { remember } from "../model/collections.ts";
import type { Grammar } from "./languages.ts";
import { keepTree, recallTree } from "./recent-trees.ts";
import { editsBetween } from "./tree-edits.ts";

export type { Node };

/** The parser stops this often, in milliseconds, so that a signal is heeded in the middle of a large file. */
const TURN = 100;
/** The processor time that a file may take, in microseconds. Real code takes a tenth of it or less. */
const [TIME_PER_FILE, TIME_PER_CHARACTER] = [3_000_000, 20];

let runtime: ReturnType<typeof loadRuntime> | undefined;
const GRAMMARS = new Map<Grammar, Promise<Language>>();

/**
 * Gives `read` the root of the text's syntax tree, and returns its answer, or undefined if parsing takes too long or fails.
 * Text with syntax errors has a tree too, with ERROR nodes in it. The tree is freed afterwards, so keep no node.
 * With a `path`, only the lines that differ from that file's last version are parsed.
 */
export async function withTree<T>(
  grammar: Grammar,
  text: string,
  read: (root: Node) => T | Promise<T>,
  path?: string,
): Promise<T | undefined> {
  const { Edit, Parser, loadGrammar } = await (runtime ??= loadRuntime());
  const language = await remember(GRAMMARS, grammar, () => loadGrammar(grammar));
  const parse = (old?: Tree): Promise<Tree | undefined> => {
    const parser = new Parser().setLanguage(language);
    return parseInTurns(parser, text, old)
      .catch(unlessTrapped)
      .finally(() => {
        parser.delete();
        old?.delete();
      });
  };
  const file = path && `${grammar} ${path}`;
  const recent = file ? recallTree(file, text) : undefined;
  let tree = recent?.tree;
  if (recent && recent.text !== text) {
    for (const edit of editsBetween(recent.text, text)) recent.tree.edit(new Edit(edit));
    tree = await parse(recent.tree);
    // How the parser recovers from an error may depend on the earlier tree, and a verdict must not.
    if (tree?.rootNode.hasError) {
      tree.delete();
      tree = await parse();
    }
  } else tree ??= await parse();
  if (file && tree) keepTree(file, tree, text);
  try {
    return tree && (await read(tree.rootNode));
  } finally {
    tree?.delete();
  }
}

async function loadRuntime(): Promise<typeof TreeSitter & { loadGrammar: (name: Grammar) => Promise<Language> }> {
  const [library, { loadWasm }] = await Promise.all([import("web-tree-sitter"), import("../system/wasm-files.ts")]);
  await loadWasm("runtime", (wasmBinary) => library.Parser.init({ wasmBinary }));
  return { ...library, loadGrammar: (name) => loadWasm(name, (bytes) => library.Language.load(bytes)) };
}

/** A grammar's scanner is written in C, and odd input can crash it. That skips one file, and does not end the run. */
function unlessTrapped(error: unknown): undefined {
  if ((error as Error).name !== "RuntimeError") throw error;
}

async function parseInTurns(parser: Parser, text: string, old?: Tree): Promise<Tree | undefined> {
  for (let left = TIME_PER_FILE + text.length * TIME_PER_CHARACTER; left > 0;) {
    await new Promise(setImmediate);
    const [end, start] = [Date.now() + TURN, process.cpuUsage()];
    // A parser that was stopped goes on from where it was.
    const tree = parser.parse(text, old, { progressCallback: () => Date.now() > end });
    if (tree) return tree;
    left -= process.cpuUsage(start).user;
  }
  return undefined;
}
