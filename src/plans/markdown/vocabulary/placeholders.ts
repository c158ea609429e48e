import { maskCode, unwrapped } from "../outline/inline.ts";

const HTML_TAG =
  /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = /(?<![\p{L}\p{N}_/\\<])<(?:\p{L}|\.{3}|…)[^<>]{0,1000}(?<![ =-])>/gu;
/** "[When X, then Y]" is a template's prompt, while "[id]" is a folder's name. */
const PROMPT = /^\[\p{L}[^\][]* [^\][]*\]$/u;
const OPENS_ANGLE = /^<(?:\p{L}|\.{3}|…)/u;
const MARKER = /(?<![\w/.-])(?:TBD|TBC|TODO)(?![\w/-]|\.\w)/g;
/** In "no TODO comments remain", TODO is being talked about, and is not a placeholder. */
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

/** Whether a part of the path is still to be filled in. A route's folder such as `[id]` is a real name. */
export function isUnfilledPath(path: string): boolean {
  return /[<>…]|\$[A-Z{]|\.\.\.(?!\w+\])|\{[^,}]*\}|path\/to\/|(?:^|[/_-])(?:[Xx]{3,}|N{3,}|YYYY|timestamp)|[^/[]\[|\d[xX]{1,3}[_-]/.test(
    path,
  );
}

/**
 * Replaces the placeholder for a migration's number with `*`, as in `<timestamp>_fees.sql`. The number is not known
 * until the file is made.
 */
export function withAnyNumber(path: string): string {
  return path.replace(
    /(?<=\/)(?:<[\w-]+>|\{[\w-]+\}|\[\w+\]|[\dV]*(?:[XxN]{2,}|YYYY[A-Z_]*?|timestamp|TIMESTAMP))(?=[_-]+[a-z]{3})/,
    "*",
  );
}
