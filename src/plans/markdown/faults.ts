import type { Location } from "../../model/finding.ts";
import { Refusal } from "../../model/refusal.ts";
import { shortened } from "../../model/text.ts";
import { maskCode, unwrapped } from "./outline/inline.ts";

const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";

export function malformed(cause: string, cure: string, { path, line }: Required<Location>): Refusal {
  return new Refusal("contract-malformed", cause, cure, { path, line });
}

export function quoted(text: string): string {
  return `"${shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}

export function unfilled(placeholder: string, location: Required<Location>, cure = FILL_IN): Refusal {
  return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}

const HTML_TAG =
  /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = /(?<![\p{L}\p{N}_/\\<])<(?:\p{L}|\.{3}|…)[^<>]{0,1000}(?<![ =-])>/gu;
/** "[When X, then Y]" is a prompt, and "[id]" a folder. */
const PROMPT = /^\[\p{L}[^\][]* [^\][]*\]$/u;
const OPENS_ANGLE = /^<(?:\p{L}|\.{3}|…)/u;
const MARKER = /(?<![\w/.-])(?:TBD|TBC|TODO)(?![\w/-]|\.\w)/g;
/** "no TODO comments remain" speaks of the word. */
const SPOKEN_OF = /\b(?:no|a|the|any|every|each) TODO|TODO (?:comments?|markers?|items?|lists?|app|or|and)\b/gi;

/** The placeholder that stands where an entry's content should be. */
export function leadingPlaceholder(text: string): string | undefined {
  const start = unwrapped(text.slice(0, 400));
  if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [—–(-])/i.test(start)) return start;
  if (PROMPT.test(start)) return start;
  if (!OPENS_ANGLE.test(start) || HTML_TAG.test(start)) return undefined;
  return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}

/** Whether nothing is there but a placeholder. */
export function isPlaceholder(text: string): boolean {
  const placeholder = text.startsWith("`") ? undefined : leadingPlaceholder(text);
  return placeholder !== undefined && unwrapped(text).length <= placeholder.length + 1;
}

/** The placeholders in a paragraph, each with its offset. */
export function placeholdersIn(text: string): { text: string; offset: number }[] {
  const masked = maskCode(text);
  const bracketed = [...masked.matchAll(ANGLE_BRACKETS)].filter(({ 0: found, index }) => {
    // <sessionId>, <Button> and <user_id> name something in the program, unless they are all that is there.
    const before = masked.slice(Math.max(0, index - 200), index);
    const after = masked.charAt(index + found.length);
    const alone = /(?:^|[\n:(—–-]|\*\*) {0,2}$/.test(before.slice(-4)) && /^(?:$|[\n)])/.test(after);
    const isName = /^<(?:[a-z]+[A-Z_]\w*|[A-Z][a-z]\w*(?: ?\/)?)>$/.test(found);
    const inNote = before.lastIndexOf("(") > before.lastIndexOf(")") && !found.includes(" ");
    const isComparison = /^[\w=]/.test(after);
    return !HTML_TAG.test(found) && !isComparison && (alone || !(isName || inNote));
  });
  const markers = masked.replace(SPOKEN_OF, (words) => " ".repeat(words.length)).matchAll(MARKER);
  return [...bracketed, ...markers]
    .map(({ 0: found, index }) => ({ text: text.slice(index, index + found.length), offset: index }))
    .sort((a, b) => a.offset - b.offset);
}
