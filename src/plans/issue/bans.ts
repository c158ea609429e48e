import { type Pattern, parsePattern } from "../../model/paths/pattern.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { maskCode, spelledOut, splitOutsideCode, withoutBold } from "../markdown/outline/inline.ts";
import { type NestedLine, linesUnder } from "../markdown/outline/nesting.ts";
import { deniedBySentences } from "../markdown/strict/denials.ts";

const SENTENCE_END = /(?<!\be\.g|\bi\.e)[.!?] /g;
/**
 * A bug report may say that something "does not update" a file. So only words that give the reader an order count as a
 * ban.
 */
const ORDER = new RegExp(
  [
    String.raw`(?:^\P{L}*|[,:;(—–-] ?|\b(?:please|but|and|so|also|just) )(?:do not|never|avoid|leave|no (?:changes?|edits?|modifications?))\b`,
    String.raw`\b(?:you|we|agent|pr|pull request|change|fix|work|task) (?:must|should|shall|may) (?:not|never)\b`,
    String.raw`\b(?:must|should|shall|may) (?:(?:not|never) be|stay|remain)\b|\boff[- ]limits\b`,
  ].join("|"),
  "u",
);
const HEDGE = /\b(?:unless|except|if|when|whenever|where possible|needed|required|necessary|expected)\b|\?$/;
/** Under these titles "should" speaks of the product, and not of the work. */
const ABOUT_THE_PRODUCT = /\b(?:expected|actual|behaviou?r|reproduce)\b/i;

/** The paths that an issue's sentences forbid, in whichever section they stand. */
export function bansInSentences(lines: readonly NestedLine[]): Pattern[] {
  const aboutProduct = new Set(linesUnder(lines, ABOUT_THE_PRODUCT));
  return lines.flatMap((at) =>
    splitOutsideCode(withoutBold(at.text), SENTENCE_END).flatMap((sentence) => {
      const words = spelledOut(maskCode(sentence));
      if (!ORDER.test(words) || HEDGE.test(words) || (aboutProduct.has(at) && /\bshould\b/.test(words))) return [];
      return deniedBySentences(sentence.replace(/^(?:please|also),? /i, ""), true).flatMap(
        ({ path }) => unlessRefused(() => parsePattern(path, { path: at.path, line: at.line })) ?? [],
      );
    }),
  );
}
