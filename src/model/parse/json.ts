import {
  type Node,
  type ParseErrorCode,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { enforceLimit } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { shortened } from "../text.ts";
import type { ParsedDocument, Source } from "./document.ts";

const OPTIONS = { allowTrailingComma: true };

/** JSON as people write it, with comments and trailing commas. A key written twice is refused. */
export function parseJson(text: string, source: Source): ParsedDocument {
  enforceLimit("jsonBytes", text.length, { path: source.path });
  const lines = checkSyntax(text, source);
  const root = parseTree(text, [], OPTIONS);
  return {
    value: root && (getNodeValue(root) as unknown),
    lineOf: (keys) => root && lines.get(nearestNode(root, keys).offset),
  };
}

/** The value, with as few checks as may be. The engine's own parser is ten times as fast, but knows no comments. */
export function valueOfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseJson(text, { path: "", rule: "contract-malformed" }).value;
  }
}

/** Refuses the first fault, and otherwise gives the line on which each key and value starts, by offset. */
function checkSyntax(text: string, { path, rule }: Source): Map<number, number> {
  const lines = new Map<number, number>();
  const openKeys: Set<string>[] = [];
  const open = (offset: number, _length: number, line: number): void => {
    lines.set(offset, line + 1);
    enforceLimit("nesting", openKeys.push(new Set()), { path, line: line + 1 });
  };
  const close = (): void => void openKeys.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, offset, _length, line) => void lines.set(offset, line + 1),
      onObjectProperty: (key, offset, _length, line) => {
        if (openKeys.at(-1)?.has(key)) {
          const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
          throw new Refusal(rule, message, "Keep one of the two.", { path, line: line + 1 });
        }
        openKeys.at(-1)?.add(key);
        lines.set(offset, line + 1);
      },
      onError: (code, offset, length, line) => {
        const token = text.slice(offset, offset + length);
        throw new Refusal(rule, describeFault(code, token), cureFor(code, token), { path, line: line + 1 });
      },
    },
    OPTIONS,
  );
  return lines;
}

function describeFault(code: ParseErrorCode, token: string): string {
  const fault = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return `Not valid JSON: ${fault} at ${token === "" ? "the end of the file" : shortened(token, 40)}.`;
}

function cureFor(code: ParseErrorCode, token: string): string {
  if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/^['‘’“”]/.test(token)) return 'Use straight double quotes (") around keys and strings.';
  if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
  if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
  if (/Escape|Unicode/.test(printParseErrorCode(code))) return "Write paths with forward slashes.";
  return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}

function nearestNode(root: Node, keys: readonly PropertyKey[]): Node {
  let node = root;
  for (const key of keys) {
    const child = findNodeAtLocation(node, [typeof key === "number" ? key : String(key)]);
    if (!child) break;
    node = child;
  }
  return node.parent?.type === "property" ? node.parent : node;
}
