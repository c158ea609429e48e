import { type JSONPath, applyEdits, modify } from "jsonc-parser";

/** Sets one value in JSON text, keeping its comments and its order. An index of -1 appends to a list. */
export function withValue(text: string, keys: JSONPath, value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: text.includes("\r\n") ? "\r\n" : "\n" };
  return applyEdits(text, modify(text, keys, value, { formattingOptions }));
}
