import { COMMAND_BRACKET, UNPRINTABLE } from "./escape.ts";

/** JSON.stringify has escaped the controls below these, and the newlines that are left are its own. */
const BEYOND_ASCII = /[\u007f-\uffff]+/g;

/** JSON that parses back to `value`, and that cannot act as a command when it is printed to a log. */
export function renderJson(value: unknown, indent = 2): string {
  const json = JSON.stringify(value ?? null, null, indent).replace(BEYOND_ASCII, (run) =>
    run.replace(UNPRINTABLE, unicodeEscapes),
  );
  return `${json.includes("#") ? json.replace(COMMAND_BRACKET, unicodeEscapes) : json}\n`;
}

function unicodeEscapes(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
