import type { Language, Token } from "./languages.ts";
import { type Rest, Scanner, tokenize } from "./lexer.ts";

export { tokenize };

/** The lexer looks so many characters back, to tell a division from a regular expression. */
const LOOK_BEHIND = 3;

/**
 * The tokens of a file's two versions, lazily, as `tokenize` gives them. The start that both share is scanned once,
 * and so is their shared end where the first is read through before the second.
 */
export function tokenizeBoth(before: string, after: string, language: Language): [Iterable<Token>, Iterable<Token>] {
  // A tag is known by its closing tag anywhere in the file, and Ruby's strings by what follows on later lines.
  if (language === "ruby" || (language === "javascript" && (before.includes("</") || after.includes("</"))))
    return [tokenize(before, language), tokenize(after, language)];

  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (
    start + end < shortest &&
    before.charCodeAt(before.length - end - 1) === after.charCodeAt(after.length - end - 1)
  )
    end++;

  const scanner = new Scanner(before, language);
  const tokens: Token[] = [];
  const rests = new Map<number, { rest: Rest; count: number }>();
  const seen = { isWhole: false, reach: 0, shared: undefined as { rest: Rest; count: number } | undefined };
  const scan = (): boolean => {
    const token = scanner.next();
    if (!token) return !(seen.isWhole = true);
    const [count, rest] = [tokens.push(token), scanner.restAfter(token)];
    if (rest) rests.set((seen.reach = rest.at), { rest, count });
    if (rest && rest.at + 1 < start) seen.shared = { rest, count };
    return true;
  };
  while (seen.reach + 1 < start && scan());

  function* olds(): Iterable<Token> {
    for (let index = 0; index < tokens.length || scan(); index++) yield tokens[index] as Token;
  }
  function* news(): Iterable<Token> {
    yield* tokens.slice(0, seen.shared?.count ?? 0);
    const own = new Scanner(after, language, seen.shared?.rest);
    for (let token = own.next(); token; token = own.next()) {
      yield token;
      const rest = seen.isWhole ? own.restAfter(token) : undefined;
      const same =
        rest && rest.at >= after.length - end + LOOK_BEHIND && rests.get(rest.at + before.length - after.length);
      if (!same || same.rest.depth !== rest.depth || same.rest.token.text !== token.text) continue;
      const shift = token.line - same.rest.token.line;
      for (const { kind, text, line, column } of tokens.slice(same.count))
        yield { kind, text, line: line + shift, column };
      return;
    }
  }
  return [olds(), news()];
}
