import type { ExtraHeadings } from "../../model/dod.ts";
import { Refusal } from "../../model/refusal.ts";
import { isPlaceholder, malformed, placeholdersIn, quoted, unfilled } from "./faults.ts";
import { labelOf, withoutMarker } from "./inline.ts";
import { type Line, standsApart } from "./markdown.ts";
import { type Outline, readOutline, tierIn } from "./read.ts";
import { type SectionKind, holdsCriteria, splitTitle } from "./sections.ts";

/** Where a part starts, and whether it says anything. */
interface Occurrence {
  line: number;
  filled: boolean;
}

interface Part {
  heading: string;
  content: string;
  find(outline: Outline): Occurrence[];
}

const MOST_PLACEHOLDERS = 100;
const isScope = (kind: SectionKind): boolean => kind === "scope";
const PARTS: readonly Part[] = [
  { heading: "Goal", content: "one sentence on what the change must achieve", find: named(/^(?:goals?|objective)$/) },
  { heading: "Acceptance criteria", content: "one bullet for each criterion", find: sectionsOf(holdsCriteria) },
  { heading: "Non-goals", content: 'what is left out, or "None"', find: named(/^(?:non ?goals?|out of scope)$/) },
  { heading: "Write-scope", content: 'one bullet for each path, or "Left to the plan"', find: sectionsOf(isScope) },
  { heading: "Assumptions", content: 'what is taken for granted, or "None"', find: named(/^assumptions?$/) },
  { heading: "Budget", content: "the time or the attempts that the task may take", find: named(/^budgets?$/) },
];

/** What keeps a DoD from being frozen, in the order of its lines. Whether it can be read is for `readDod` to say. */
export function freezeFaults(text: string, path: string, headings?: ExtraHeadings): Refusal[] {
  let outline: Outline;
  try {
    outline = readOutline(text, path, headings);
  } catch (error) {
    if (error instanceof Refusal) return [error];
    throw error;
  }
  const faults = [
    ...PARTS.flatMap((part) => partFaults(part, outline, path)),
    ...tierFaults(outline, path),
    ...placeholderFaults(outline, path),
  ];
  return faults.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
}

function partFaults(part: Part, outline: Outline, path: string): Refusal[] {
  const { heading, content } = part;
  const found = part.find(outline);
  if (found.some(({ filled }) => filled)) return [];
  const [first] = found;
  if (first) return [malformed(`The ${heading} section is empty.`, `Write ${content}.`, { path, line: first.line })];
  return [malformed(`There is no ${heading} section.`, `Add "## ${heading}" with ${content}.`, { path, line: 1 })];
}

function saysSomething({ kind, text }: Line): boolean {
  return kind !== "heading" && /[\p{L}\p{N}*]/u.test(withoutMarker(text));
}

function named(names: RegExp): Part["find"] {
  return ({ lines }) => {
    const found: Occurrence[] = [];
    let open: { occurrence: Occurrence; level: number } | undefined;
    for (const line of lines) {
      if (line.kind === "code" || line.kind === "row") {
        if (open) open.occurrence.filled = true;
        continue;
      }
      const label = line.kind === "heading" || line.depth <= 1 ? labelOf(line.text) : undefined;
      const level = line.level ?? Infinity;
      if (open && (line.kind === "heading" || (label && standsApart(line))) && level <= open.level) open = undefined;
      const title = line.kind === "heading" ? line.text : label?.name;
      if (title !== undefined && names.test(splitTitle(title).name)) {
        open = { occurrence: { line: line.line, filled: (label?.rest ?? "") !== "" }, level };
        found.push(open.occurrence);
      } else if (open && saysSomething(line)) open.occurrence.filled = true;
    }
    return found;
  };
}

function sectionsOf(isWanted: (kind: SectionKind) => boolean): Part["find"] {
  return ({ sections, declared }) => [
    ...declared.filter(({ list }) => isWanted(list)).map(({ line }) => ({ line, filled: true })),
    ...sections
      .filter(({ kind, name }) => isWanted(kind) && name !== "")
      .map(({ opener, lines }) => ({
        line: opener.line,
        filled: lines.some((line) => line.kind === "heading" || saysSomething(line)),
      })),
  ];
}

function tierFaults({ tiers }: Outline, path: string): Refusal[] {
  if (tiers.some(({ value }) => tierIn(value) !== undefined || isPlaceholder(value))) return [];
  const [first] = tiers;
  const cure = 'Write "Tier: M" under the title, with one of T, L, M, H and C.';
  if (!first) return [malformed("There is no Tier line.", cure, { path, line: 1 })];
  const cause = first.value === "" ? "The Tier is empty." : `${quoted(first.value)} is not a Tier.`;
  return [malformed(cause, cure, { path, line: first.line })];
}

function placeholderFaults({ frontMatter, lines }: Outline, path: string): Refusal[] {
  const paragraphs = frontMatter
    .split("\n")
    .map((text, index) => [{ text: text.replace(/(?:^| )#.*/, ""), line: index + 2 }]);
  for (const line of lines) {
    if (line.kind === "code") continue;
    if (line.continues) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  const found = paragraphs.flatMap((paragraph) => {
    let index = 0;
    let lineEnd = paragraph[0]?.text.length ?? 0;
    return placeholdersIn(paragraph.map(({ text }) => text).join("\n")).map(({ text, offset }) => {
      while (offset > lineEnd) lineEnd += (paragraph[++index]?.text.length ?? 0) + 1;
      return { text, line: paragraph[index]?.line ?? 1 };
    });
  });
  return found.slice(0, MOST_PLACEHOLDERS).map(({ text, line }) => unfilled(text, { path, line }));
}
