import type { ExtraHeadings } from "../../../model/dod.ts";
import { Refusal } from "../../../model/refusal.ts";
import { malformed, quoted, unfilled } from "../faults.ts";
import { withoutMarker } from "../outline/inline.ts";
import { runsOf } from "../outline/lines.ts";
import { lineBreaksOf, sourceLines } from "../outline/source.ts";
import { type Section, readSections } from "../strict/sections.ts";
import { isPlaceholder, placeholdersIn } from "../vocabulary/placeholders.ts";
import { splitTitle } from "../vocabulary/titles.ts";
import { type DodParts, readParts, tierIn } from "./read.ts";

const MOST_PLACEHOLDERS = 100;
/** The sections that a DoD needs before it is frozen. One with no `names` is found by its `kinds`. */
const PARTS = [
  { heading: "Goal", content: "one sentence on what the change must achieve", names: /^(?:goals?|objective)$/ },
  { heading: "Acceptance criteria", content: "one bullet for each criterion", kinds: ["criteria", "fallback"] },
  { heading: "Non-goals", content: 'what is left out, or "None"', names: /^(?:non ?goals?|out of scope)$/ },
  { heading: "Write-scope", content: 'one bullet for each path, or "Left to the plan"', kinds: ["scope"] },
  { heading: "Assumptions", content: 'what is taken for granted, or "None"', names: /^assumptions?$/ },
  { heading: "Budget", content: "the time or the attempts that the task may take", names: /^budgets?$/ },
];

/** The faults that keep a DoD from being frozen, in line order. `readDod` checks separately whether it can be read. */
export function freezeFaults(text: string, path: string, headings?: ExtraHeadings): Refusal[] {
  try {
    const parts = readParts(text, path, headings);
    const faults = [partFaults, tierFaults, placeholderFaults].flatMap((faultsOf) => faultsOf(parts, path));
    return faults.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
  } catch (error) {
    if (error instanceof Refusal) return [error];
    throw error;
  }
}

function partFaults({ lines, sections, declared }: DodParts, path: string): Refusal[] {
  return PARTS.flatMap(({ heading, content, names, kinds }) => {
    const found = names
      ? readSections(lines, (title) => (names.test(splitTitle(title).name) ? "prose" : undefined))
      : sections.filter(({ kind, name }) => kinds.includes(kind) && name !== "");
    if (found.some(saysSomething) || declared.some(({ list }) => kinds?.includes(list))) return [];
    const line = found[0]?.opener.line;
    if (line !== undefined) return malformed(`The ${heading} section is empty.`, `Write ${content}.`, { path, line });
    return malformed(`There is no ${heading} section.`, `Add "## ${heading}" with ${content}.`, { path, line: 1 });
  });
}

/** A sub-heading alone counts as content in a section of criteria or paths, but not in a prose section. */
function saysSomething({ kind, lines }: Section): boolean {
  return lines.some((line) =>
    line.kind === "heading" ? kind !== "prose" : /[\p{L}\p{N}*]/u.test(withoutMarker(line.text)),
  );
}

function tierFaults({ tiers }: DodParts, path: string): Refusal[] {
  if (tiers.some(({ text }) => tierIn(text) !== undefined || isPlaceholder(text))) return [];
  const [first] = tiers;
  const cure = 'Write "Tier: M" under the title, with one of T, L, M, H and C.';
  if (!first) return [malformed("There is no Tier line.", cure, { path, line: 1 })];
  const cause = first.text === "" ? "The Tier is empty." : `${quoted(first.text)} is not a Tier.`;
  return [malformed(cause, cure, first)];
}

function placeholderFaults({ frontMatter, lines }: DodParts, path: string): Refusal[] {
  const keys = sourceLines(`\n${frontMatter}`).map(({ text, line }) => [
    { text: text.replace(/(?:^| )#.*/, ""), line },
  ]);
  const paragraphs = [...keys, ...runsOf(lines, () => true).filter(([{ kind }]) => kind !== "code")];
  const found = paragraphs.flatMap((paragraph) => {
    const whole = paragraph.map(({ text }) => text).join("\n");
    return placeholdersIn(whole).map((placeholder) => ({ ...placeholder, paragraph, whole }));
  });
  return found
    .slice(0, MOST_PLACEHOLDERS)
    .map(({ text, offset, paragraph, whole }) =>
      unfilled(text, { path, line: paragraph[lineBreaksOf(whole.slice(0, offset)).length]?.line ?? 1 }),
    );
}
