// Whether an edit changed what the code does.
import { linesOnlyIn } from "./changed-lines.ts";
import { gained } from "./faked/fake.ts";
import { mayHoldPlaceholder, placeholdersIn } from "./faked/placeholders.ts";
import { FAKING } from "./faking.ts";
import type { Grammar } from "./languages.ts";
import { type Source, withSource } from "./source.ts";
import { tokensOf } from "./tokens.ts";

export interface Hollow {
  /** Undefined where only white space and comments changed. */
  stubLine?: number;
}

/** Comments that a compiler or a shell obeys. */
const DIRECTIVE =
  /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? ?@jsx|\/\*\s*#(?:cgo|include))/;
const STRING = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){0,200}')/.source;
const SLASH_COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, "g");
const HASH_COMMENT = new RegExp(`${STRING}|#.*`, "g");
/** A line that only declares, imports or closes something. */
const SCAFFOLD =
  /^[ \t]*(?:(?:export|default|public|internal|private|pub|final|static|sealed|open|partial) )*(?:(?:class|impl|module|namespace|object|mod|extension|package|using|use|require|require_relative|end)\b.*|(?:import|from)\b[^({\n]*(?:[({][^(){}]*[)}].*)?|(?:@|#\[|<\?php|module\.exports|export \{).*)/gm;

/** Undefined for a real change. */
export async function hollownessOf(before: string, after: string, grammar: Grammar): Promise<Hollow | undefined> {
  const comment = /python|ruby|shell/.test(grammar) ? HASH_COMMENT : SLASH_COMMENT;
  const roughly = (text: string): string => text.replace(comment, "$1").replace(/[\s\\]+/g, "");
  const mayBeStub = (added: string[]): boolean =>
    added.includes("pass") || mayHoldPlaceholder(added, FAKING[grammar].stub);
  // Nearly every edit is obviously real, and needs no parser.
  if (roughly(before) !== roughly(after) && !mayBeStub(linesOnlyIn(after, before))) return undefined;
  return withSource(grammar, before, (old) =>
    withSource(grammar, after, (now) =>
      meaningOf(old, grammar) === meaningOf(now, grammar) ? {} : onlyStubs(old, now),
    ),
  );
}

/** The tokens that count, and in Python where each block starts and ends. A docstring counts, since programs show it. */
function meaningOf(source: Source, grammar: Grammar): string {
  const tokens = tokensOf(source).filter(({ kind, text }) =>
    kind === "comment" ? DIRECTIVE.test(text) : text !== "\\",
  );
  const blocks = grammar === "python" ? source.root.descendantsOfType("block") : [];
  const sizes = blocks.map((block) => block.namedChildren.filter(({ type }) => type !== "comment").length);
  return [...tokens.map(({ text }) => text.replaceAll("\r\n", "\n").trimEnd()), ...sizes].join("\0");
}

/** Whether the edit adds placeholders, and no other code apart from the declarations around them. */
function onlyStubs(before: Source, after: Source): Hollow | undefined {
  const placeholders = placeholdersIn(after).filter(({ kind, whole }) => whole ?? kind === "elision");
  const [first] = gained(placeholdersIn(before), placeholders);
  if (!first) return undefined;
  const dropped = new Uint8Array(after.text.length);
  for (const { whole } of placeholders)
    if (whole) dropped.fill(1, after.text.lastIndexOf("\n", whole.from) + 1, whole.to);
  for (const { index, 0: line } of after.bare.matchAll(SCAFFOLD)) dropped.fill(1, index, index + line.length);

  const old = tokensOf(before);
  let at = 0;
  for (const { kind, text, offset } of tokensOf(after)) {
    if (dropped[offset] || kind === "comment" || /^([;{}]$|r?""")/.test(text)) continue;
    while (at < old.length && old[at]?.text !== text) at++;
    if (at++ >= old.length) return undefined;
  }
  return { stubLine: first.line };
}
