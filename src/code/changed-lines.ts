// Compares two versions of a file line by line. This is cheap, so it decides whether a file is worth parsing.
import { once } from "../model/collections.ts";
import type { Excerpt } from "../model/finding.ts";
import { countWhile } from "./bisect.ts";

/** A side is undefined where the file is absent. */
export interface ChangedFile {
  path: string;
  before?: string;
  after?: string;
}

/** The lines that `text` has more often than `other` has them, without their indentation. */
export function linesOnlyIn(text: string, other: string): string[] {
  const start = sharedStart(text, other);
  const counts = new Map<string, number>();
  for (const line of trimmedLines(other.slice(start))) counts.set(line, (counts.get(line) ?? 0) + 1);
  return trimmedLines(text.slice(start)).filter((line) => {
    const left = counts.get(line) ?? 0;
    if (left > 0) counts.set(line, left - 1);
    return left === 0;
  });
}

/** The start of a line up to which both texts are the same. It is found in steps, so it may be a little early. */
function sharedStart(text: string, other: string): number {
  let end = 0;
  while (end < text.length && text.slice(end, end + 1_000) === other.slice(end, end + 1_000)) end += 1_000;
  return text.slice(0, end).lastIndexOf("\n") + 1;
}

/** Patterns see only the start of a long line, so that none of them takes quadratic time. */
export function trimmedLines(text: string): string[] {
  return text.split("\n").map((line) => line.trim().slice(0, 400));
}

/** Makes a function that gives the line of an offset in the text. */
export function lineFinder(text: string): (offset?: number) => number {
  const breaks = once(() => Array.from(text.matchAll(/\n/g), ({ index }) => index));
  return (offset = 0) => countWhile(breaks(), (index) => index < offset) + 1;
}

/** Quotes `count` lines, and a few more if a backslash continues the last one. */
export function excerptAt(text: string | undefined, line: number | undefined, count = 1): Excerpt | undefined {
  if (text === undefined || line === undefined) return undefined;
  const lines = text.split(/\r?\n/, line + count + 7).slice(line - 1);
  const last = lines.findIndex((one, at) => at >= count - 1 && !one.endsWith("\\"));
  return {
    line,
    text: lines
      .slice(0, last < 0 ? undefined : last + 1)
      .join("\n")
      .trimEnd(),
  };
}

/** Whether the file's first lines say that it is generated. If the base had the file, its version must say so too. */
export function isGenerated({ before, after = "" }: ChangedFile): boolean {
  return [before ?? after, after].every((text) =>
    /@generated|auto-?generated|(code|file|was|is|automatically) generated|generated (by|from|file|code)|do not edit/i.test(
      text.slice(0, 1000),
    ),
  );
}
