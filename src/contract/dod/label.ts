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
