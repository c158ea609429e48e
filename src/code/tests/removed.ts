// Finds what a change removes from the product, since a test may rightly be removed with it.
import { literalsIn, withoutCommentLines, wordsIn } from "./text.ts";

const DECLARATION =
  /\b(?:def|function|func|fn|fun|class|struct|enum|trait|interface|record|type|module|const|val|var|let) ([\w$]+)|\bfunc \([\w *[\]]+\) (\w+)|\bexports\.(\w+)|^[ \t]*(?:[\w<>[\],.?]+ ){0,6}([\w$]+)(?:\([^()]{0,300}\)[^;\n(]{0,80}\s*(?:\{|=>)| \{ get)/gm;

export interface Removed {
  /** The names that the old code declared, and that the new code never mentions. */
  declared: Set<string>;
  /** Any word or string of the old code that the new code lacks. */
  mentioned: Set<string>;
  /** The words that only the new code has. */
  introduced: Set<string>;
}

/** This uses no syntax tree, since a wrong guess only excuses a test that names something which is gone. */
export function removedFrom(versions: readonly { before: string; after: string }[]): Removed {
  const tokensOf = (text: string): string[] => [...wordsIn(text), ...literalsIn(text)];
  const kept = new Set(versions.flatMap(({ after }) => tokensOf(withoutCommentLines(after))));
  const olds = versions.map(({ before }) => withoutCommentLines(before));
  const isGone = (token: string): boolean => token.length > 3 && !kept.has(token);
  const declared = olds.flatMap((text) => [...text.matchAll(DECLARATION)].map((match) => match.slice(1).join("")));
  const known = new Set(olds.flatMap(tokensOf));
  const introduced = new Set([...kept].filter((token) => token.length > 3 && !known.has(token)));
  return { declared: new Set(declared.filter(isGone)), mentioned: new Set([...known].filter(isGone)), introduced };
}
