import type { Location } from "../../model/finding.ts";
import { counted } from "../../model/text.ts";
import { asCode, forLog, forMarkdown, percentEncoded } from "../escape.ts";
import { leftOut, name, prose } from "../wording.ts";

/** `isRemoved` asks for the file as it was before the change. */
export type FileUrl = (path: string, line?: number, isRemoved?: boolean) => string;

/** Where a path leads: to the file, and to its part of the diff. */
export interface Links {
  fileUrl?: FileUrl;
  diffUrl?: (path: string) => string;
}

/** Markdown that stands alone between blank lines, so that a report can be cut after any block. */
export type Block = string;

const UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;

/** Longer lists are folded. */
const MOST_UNFOLDED = 8;

export function sentence(text: string): string {
  return forMarkdown(prose(text));
}

/** `label` as code, and as a link where there is an address for `location`. */
export function linked(label: string, { path, line }: Location, fileUrl: FileUrl | undefined): string {
  return path === undefined || fileUrl === undefined ? asCode(label) : linkTo(label, fileUrl(path, line));
}

export function linkTo(label: string, url: string): string {
  return `[${asCode(label)}](${percentEncoded(url, UNSAFE_IN_LINK)})`;
}

export function codeList(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).map((item) => asCode(name(item)));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

/** Uses a code block, which GitHub gives a copy button. Anywhere else it would shorten a full SHA. */
export function lineToCopy(line: string): Block {
  return line.includes("`") ? asCode(line) : `\`\`\`\n${forLog(line)}\n\`\`\``;
}

/** The fence is longer than any run of backticks in the lines, so that none of them can close it. */
export function fenced(language: string, lines: readonly string[]): Block {
  const text = lines.map(forLog).join("\n");
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function foldingList(rows: readonly string[]): Block[] {
  const rest = rows.slice(MOST_UNFOLDED);
  const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
  return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
}

export function bullets(items: readonly string[]): Block[] {
  return items.length > 0 ? [items.map((item) => `- ${item}`).join("\n")] : [];
}

export function table(headings: readonly string[], rows: readonly string[][]): Block {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** `summary` is HTML, so it must hold no user text. */
export function folded(summary: string, blocks: readonly Block[]): Block {
  return [`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n");
}

export function more(amount: number, singular: string, plural?: string): Block[] {
  return amount > 0 ? [leftOut(counted(amount, singular, plural))] : [];
}
