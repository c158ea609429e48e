import { enforceLimit, limitExceeded, limitOf } from "../limits.ts";
import { Refusal, messageOf } from "../refusal.ts";
import type { ParsedDocument, Origin } from "./document.ts";
import { loadYaml } from "./load-yaml.cjs";

const QUOTING_FIX = 'Quote values that start with * or ! or hold brackets, as in ["**/*.md", "bot[bot]"].';
const FIXES: Partial<Record<string, string>> = {
  DUPLICATE_KEY: "Keep one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  MULTIPLE_DOCS: 'Remove the "---" line.',
};

/** `firstLine` is the line of the file on which `text` starts. */
export function parseYaml(
  written: string,
  { path, rule, firstLine = 1 }: Origin & { firstLine?: number },
): ParsedDocument {
  const text = written.replace(/\r\n?/g, "\n");
  enforceLimit("policyBytes", text.length, { path });
  refuseDeepNesting(text, path);
  const { LineCounter, parseDocument } = loadYaml();
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });

  // Warnings count as faults, because YAML reads an unquoted "!pattern" as an unknown tag and only warns about it.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
    const fix = FIXES[fault.code] ?? cureFor(line);
    throw new Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, { path, line: lineAt(fault.pos[0]) });
  }

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: limitOf("yamlAliases") });
  } catch (error) {
    const cause = messageOf(error);
    if (cause.includes("Excessive alias count")) throw limitExceeded("yamlAliases", { path });
    const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
    throw new Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, { path, line });
  }
  return { value, lineOf: (keys) => lineAt(offsetOf(document.contents, keys)) };
}

function cureFor(line: string): string {
  if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
  if (line.includes("\u00a0")) return "Replace the non-breaking space with an ordinary one.";
  if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
  return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}

/** This must run before the document is built, since building it recurses and could overflow the stack. */
function refuseDeepNesting(text: string, path: string): void {
  // Every level of nesting needs one of these characters, so a file with few of them cannot be too deep.
  if (text.split(/[-?:[{]/, limitOf("nesting") + 1).length <= limitOf("nesting")) return;
  const { CST, Lexer, Parser } = loadYaml();
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    enforceLimit("nesting", parser.stack.filter(CST.isCollection).length, { path });
  }
}

function offsetOf(root: unknown, keys: readonly PropertyKey[]): number {
  const { isMap, isNode, isScalar, isSeq } = loadYaml();
  let node = root;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : null;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker) && marker.range) offset = marker.range[0];
  }
  return offset;
}
