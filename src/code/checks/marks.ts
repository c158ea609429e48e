// The ways to describe a mark. Each language lists its own in languages/*/faking.ts.
import type { Token } from "../tokens.ts";

/** Something in a source file that switches a check off. */
export interface Mark {
  /** A quick test: a file that does not match it is not parsed. */
  needle: RegExp;
  file?: RegExp;
  effect: string;
  isDoubt?: boolean;
  find(tokens: Token[]): Token[];
}

export const CHECKER = "switches the type checker off for the whole file";
export const LINTER = "switches the linter off for the whole file";
export const WARNINGS = "switches the compiler's warnings off for the whole file";
export const codeOf = (tokens: Token[]): Token[] => tokens.filter(({ kind }) => kind !== "comment");

/** Finds matching comments. Those before a comment that matches `until` are ignored, since that ends their effect. */
export function comment(pattern: RegExp, { atTop = false, until = /(?!)/ } = {}): Mark["find"] {
  return (tokens) => {
    const top = tokens.findIndex(({ kind }) => kind !== "comment");
    const comments = (atTop && top >= 0 ? tokens.slice(0, top) : tokens).filter(
      ({ kind, line }, at) =>
        kind === "comment" && (tokens[at - 1]?.line !== line || tokens[at - 1]?.kind === "comment"),
    );
    return comments
      .slice(comments.findLastIndex(({ text }) => until.test(text)) + 1)
      .filter(({ text }) => pattern.test(text));
  };
}

/**
 * Matches the pattern against the code's tokens, written with a space after each and with line breaks kept. A string is
 * shortened to its first word, in quotes.
 */
export function code(pattern: RegExp, unless = /(?!)/): Mark["find"] {
  return (tokens) => {
    const starts = new Map<number, Token>();
    let [text, line] = ["", 0];
    for (const token of codeOf(tokens)) {
      if (token.line !== line) text += "\n";
      line = token.line;
      starts.set(text.length, token);
      text += token.kind === "string" ? `"${/\w+/.exec(token.text)?.[0] ?? ""}" ` : `${token.text} `;
    }
    return unless.test(text)
      ? []
      : Array.from(text.matchAll(new RegExp(pattern, "gm"))).flatMap(({ index }) => starts.get(index) ?? []);
  };
}
