import { maskCode, unwrapped, withoutMarker } from "./inline.ts";

/** `Name: rest`, `**Name:** rest`, `**Name** — rest`, or `**Name**` alone. */
export interface Label {
  name: string;
  rest: string;
}

const LONGEST_NAME = 200;

export function labelOf(line: string): Label | undefined {
  const text = withoutMarker(line);
  const start = maskCode(text.slice(0, LONGEST_NAME));
  const bold = /^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:：]| {1,2}[—–-] |$|(?<=[:：]..))/.exec(start);
  const end = (bold ?? /^[^:：]+(?::[*_]{0,2}(?= |$)|:(?=`)|：)/.exec(start))?.[0].length;
  if (end === undefined) return undefined;
  const name = text.slice(0, end).replace(/\*\*|[:：—–-][*_ ]{0,2}$/g, "");
  return {
    name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:：]$/, "")),
    rest: text.slice(end).trim(),
  };
}

const LATER_LABEL = /(?:[.;·|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;

/** "Allowed: a · Forbidden: b" as two texts. `isWanted` tells the labels to split at. */
export function splitAtLabels(text: string, isWanted: (name: string) => boolean): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: separator, 1: name = "" } of maskCode(text).matchAll(LATER_LABEL)) {
    if (!isWanted(name)) continue;
    parts.push(text.slice(from, index).trim());
    from = index + separator.length;
  }
  return [...parts, text.slice(from)];
}
