import * as util from "node:util";
import { counted } from "../model/text.ts";
import { forLog } from "./escape.ts";
import { leftOut } from "./wording.ts";

export type Style = "red" | "yellow" | "green" | "cyan" | "bold" | "dim";

/** Lines are escaped whole and only then styled, so that no two pieces can join into a command. */
export interface Line {
  text: string;
  style?: Style;
}

export function printParagraphs(paragraphs: readonly Line[][], color: boolean): string {
  const printed = ({ text, style }: Line): string =>
    color && style ? util.styleText(style, forLog(text), { validateStream: false }) : forLog(text);
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map(printed).join("\n")}\n`)
    .join("\n");
}

export function moreLines(amount: number, singular: string, plural?: string): Line[] {
  return amount > 0 ? [{ text: `  ${leftOut(counted(amount, singular, plural))}`, style: "dim" }] : [];
}
