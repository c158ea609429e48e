import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { enforceLimit } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { shortened } from "../text.ts";
import type { ParsedDocument, Origin } from "./document.ts";

/** The line on which a key or an item starts, and the same for everything inside its value. */
interface Place {
  line: number;
  inside?: Map<PropertyKey, Place>;
}

/** An object or a list that is being read. */
interface Container {
  value: Record<string, unknown> | unknown[];
  places: Map<PropertyKey, Place>;
  /** The key whose value comes next. */
  key: string;
}

/** JSON as people write it, with comments and trailing commas. A key written twice is refused. */
export function parseJson(text: string, { path, rule }: Origin): ParsedDocument {
  enforceLimit("jsonBytes", text.length, { path });
  const whole: unknown[] = [];
  const top: Container = { value: whole, places: new Map(), key: "" };
  const outer: Container[] = [];
  let current = top;

  const add = (item: unknown, line: number, inside?: Place["inside"]): void => {
    const { value, places, key } = current;
    if (Array.isArray(value)) return void places.set(value.push(item) - 1, { line: line + 1, inside });
    value[key] = item;
    places.set(key, { line: places.get(key)?.line ?? line + 1, inside });
  };
  const open = (value: Container["value"], line: number): void => {
    const places = new Map<PropertyKey, Place>();
    add(value, line, places);
    enforceLimit("nesting", outer.push(current), { path, line: line + 1 });
    current = { value, places, key: "" };
  };
  const close = (): void => void (current = outer.pop() ?? top);
  visit(
    text,
    {
      // The object has no prototype, so that "__proto__" is a key like any other.
      onObjectBegin: (_offset, _length, line) => open(Object.create(null) as Record<string, unknown>, line),
      onArrayBegin: (_offset, _length, line) => open([], line),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onObjectProperty: (key, _offset, _length, line) => {
        if (current.places.has(key)) {
          const message = `The key "${key}" is written twice, so a reviewer and a parser could read different values.`;
          throw new Refusal(rule, message, "Keep one of the two.", { path, line: line + 1 });
        }
        current.places.set((current.key = key), { line: line + 1 });
      },
      onError: (code, offset, length, line) => {
        const token = text.slice(offset, offset + length);
        throw new Refusal(rule, describeFault(code, token), cureFor(code, token), { path, line: line + 1 });
      },
    },
    { allowTrailingComma: true },
  );
  return { value: whole[0], lineOf: (keys) => nearestPlace(top.places.get(0), keys)?.line };
}

function nearestPlace(root: Place | undefined, keys: readonly PropertyKey[]): Place | undefined {
  let place = root;
  for (const key of keys) {
    const inner = place?.inside?.get(key);
    if (!inner) break;
    place = inner;
  }
  return place;
}

/**
 * Parses JSON quickly, without tracking lines. JSON.parse is ten times as fast, so it is tried first, but it rejects
 * comments.
 */
export function valueOfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseJson(text, { path: "", rule: "contract-malformed" }).value;
  }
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
