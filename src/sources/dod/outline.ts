import { splitFrontMatter } from "./front-matter.ts";
import { normalise, readLines, type Line } from "./lines.ts";
import type { ExtraHeadings } from "../../model/dod.ts";
import { sectionNamer } from "./section-names.ts";
import { readSections, type Section } from "./sections.ts";

/** A DoD's structure, before anything in it is given a meaning. */
export interface Outline {
  /** Starts on line 2. */
  frontMatter: string;
  lines: Line[];
  sections: Section[];
}

export function readOutline(text: string, path: string, headings?: ExtraHeadings): Outline {
  const { frontMatter, body } = splitFrontMatter(normalise(text));
  const lines = readLines(body, path);
  return { frontMatter, lines, sections: readSections(lines, sectionNamer(headings)) };
}
