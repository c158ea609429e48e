/** What may follow any section's name. */
const TITLE_TAIL =
  "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";

/** Matches the plain words of a title that is one of the `names`. */
export function wholeTitle(names: string): RegExp {
  return new RegExp(`^(${names})${TITLE_TAIL}$`);
}

/** Joins alternatives, for use in a larger pattern. The group captures, since V8 compiles the other kind slowly. */
export function anyOf(...alternatives: string[]): string {
  return `(${alternatives.join("|")})`;
}

/** Finds any of the `words` as a whole word. Words of scripts that have no spaces are found anywhere. */
export function anyWord(words: string, unspaced = "(?!)"): RegExp {
  return new RegExp(`\\b(?:${words})\\b|${unspaced}`, "i");
}
