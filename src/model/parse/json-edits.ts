import { type JSONPath, type Node, applyEdits, findNodeAtLocation, modify, parseTree } from "jsonc-parser";

function nodeAt(text: string, keys: JSONPath): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, keys);
}

function eolOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Sets one value in JSON text, keeping its comments and its order. An index of -1 appends to a list. */
export function withValue(text: string, keys: JSONPath, value: unknown): string {
  // A string is replaced without formatting, because formatting would also change the rest of its line.
  const swapsString = typeof value === "string" && nodeAt(text, keys) !== undefined;
  const formattingOptions = swapsString ? undefined : { insertSpaces: true, tabSize: 2, eol: eolOf(text) };
  return applyEdits(text, modify(text, keys, value, { formattingOptions }));
}

/** Appends to a list, and creates the list if it is missing. Existing text is kept, and new items copy its layout. */
export function withAppended(text: string, keys: readonly string[], values: readonly string[]): string {
  if (values.length === 0) return text;
  const items = values.map((value) => JSON.stringify(value));
  const list = nodeAt(text, [...keys]);
  const holder = list ?? nodeAt(text, keys.slice(0, -1));
  if (!holder) throw new Error(`Nothing holds ${keys.join(".")}`);
  const added = list ? items : [`${JSON.stringify(keys.at(-1))}: [${items.join(", ")}]`];
  const insert = (at: number, more: string, into = text): string => into.slice(0, at) + more + into.slice(at);

  const last = holder.children?.at(-1);
  if (!last) return insert(holder.offset + 1, added.join(", "));
  const end = last.offset + last.length;
  const indent = text.slice(text.lastIndexOf("\n", last.offset) + 1, last.offset);
  // Insert after any trailing comment, so that the comment stays on its own item's line.
  const [rest, comma] = /^[ \t]*(,)?[ \t]*(?:\/\/.*|\/\*[^*\n]*\*\/)?(?=\r?\n)/.exec(text.slice(end)) ?? [];
  if (rest === undefined || indent.trim() !== "") return insert(end, `, ${added.join(", ")}`);
  const lines = added.map((item) => eolOf(text) + indent + item).join(",") + (comma ?? "");
  return insert(end, comma ? "" : ",", insert(end + rest.length, lines));
}
