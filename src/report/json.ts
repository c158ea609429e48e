import { COMMAND_BRACKET } from "./escape.ts";

/** The controls, line breaks and bidi marks that JSON.stringify leaves as they are. */
const LEFT_RAW = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Indented JSON that parses back to `value` and is inert in a log. */
export function renderJson(value: unknown): string {
  const json = JSON.stringify(value ?? null, null, 2);
  return `${json.replace(LEFT_RAW, unicodeEscape).replace(COMMAND_BRACKET, unicodeEscape)}\n`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
