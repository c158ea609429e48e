import { type Dod, type ExtraHeadings, TIERS, type Tier } from "../../../model/dod.ts";
import { parseYaml } from "../../../model/parse/yaml.ts";
import { shortened } from "../../../model/text.ts";
import { malformed } from "../faults.ts";
import { unwrapped } from "../outline/inline.ts";
import { type Field, type Line, readLines } from "../outline/lines.ts";
import { normalise, sourceLines, splitFrontMatter } from "../outline/source.ts";
import { chooseCriteria } from "../strict/criteria.ts";
import { type DeclaredPath, readPathLists } from "../strict/path-lists.ts";
import { type Section, readSections, sectionNamer } from "../strict/sections.ts";
import { unreadCriteria } from "../strict/unread-criteria.ts";
import { holdsCriteria, splitTitle } from "../vocabulary/titles.ts";
import { fieldIn } from "./fields.ts";
import { readTaskNames } from "./task-names.ts";

/** A DoD's structure, before its criteria and its paths are given a meaning. */
export interface DodParts {
  /** The front matter's text, which starts on line 2 of the file. */
  frontMatter: string;
  lines: Line[];
  sections: Section[];
  tiers: Field[];
  declared: DeclaredPath[];
}

const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;

/** Reads a DoD or a task spec, or throws a Refusal that names the line at fault. */
export function readDod(text: string, path: string, headings?: ExtraHeadings): Dod {
  const { lines, sections, tiers, declared } = readParts(text, path, headings);
  const lists = readPathLists(declared, sections);
  const tier = chooseTier(tiers);
  const criteria = chooseCriteria(lines, sections, path);
  const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)]
    .map((inert) => ({ ...inert, text: shortened(inert.text, LONGEST_INERT_LINE) }))
    .sort((a, b) => a.line - b.line);
  return { path, ...readTaskNames(text), tier, criteria, ...lists, inertLines };
}

export function readParts(text: string, path: string, headings?: ExtraHeadings): DodParts {
  const { frontMatter, body } = splitFrontMatter(normalise(text));
  const lines = readLines(sourceLines(body), path, "strict");
  const sections = readSections(lines, sectionNamer(headings));
  const { tiers, declared } = readFrontMatter(frontMatter, path);
  return { frontMatter, lines, sections, tiers: [...tiers, ...tierFields(lines, sections)], declared };
}

function readFrontMatter(text: string, path: string): Pick<DodParts, "tiers" | "declared"> {
  const tiers: Field[] = [];
  const declared: DeclaredPath[] = [];
  // Front matter with none of our keys belongs to another tool, so it is neither parsed nor refused.
  if (text === "" || !OUR_KEYS.test(text)) return { tiers, declared };
  const document = parseYaml(text, { path, rule: "contract-malformed", firstLine: FIRST_LINE });
  for (const [key, value] of Object.entries(document.value ?? {}) as [string, unknown][]) {
    const name = key.replace(/[_-]/g, "").toLowerCase();
    const lineOf = (...keys: PropertyKey[]): number => document.lineOf([key, ...keys]) ?? FIRST_LINE;
    if (name === "tier")
      tiers.push({ text: typeof value === "string" ? value : JSON.stringify(value), path, line: lineOf() });
    const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
    if (!list || value === null) continue;
    for (const [index, entry] of [value].flat().entries()) {
      const line = lineOf(index);
      const cure = `Write it as a list: ${key}: ["src/**"].`;
      if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, { path, line });
      for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/))
        declared.push({ list, text, path, line });
    }
  }
  return { tiers, declared };
}

/** Every `Tier: M` line, and the first line of each `## Tier` section, outside code and criteria. */
function tierFields(lines: readonly Line[], sections: readonly Section[]): Field[] {
  const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => (holdsCriteria(kind) && name ? lines : [])));
  return lines.flatMap((line, index): Field[] => {
    if (line.kind !== "heading") return fieldIn(line, "tier", inCriteria.has(line)).map((text) => ({ ...line, text }));
    if (inCriteria.has(line) || !/tier/i.test(line.text)) return [];
    const { name, suffix } = splitTitle(line.text);
    const next = lines[index + 1];
    const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
    return name === "tier" ? [{ ...line, text: (suffix.startsWith(":") && suffix.slice(1).trim()) || below }] : [];
  });
}

/** "M" and "M (reason)" are tiers. "L or M" and "T | L | M" are not. */
export function tierIn(value: string): Tier | undefined {
  const [, letter, rest = ""] =
    /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(—–]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
  return /^[ ,–]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? undefined : TIERS.find((tier) => tier === letter?.toUpperCase());
}

/** The tier decides whether a plan is needed, so two different tiers are refused rather than guessed between. */
function chooseTier(fields: readonly Field[]): Tier | undefined {
  const [first, ...others] = fields.filter(({ text }) => tierIn(text));
  const tier = first && tierIn(first.text);
  const other = others.find(({ text }) => tierIn(text) !== tier);
  if (!first || !other) return tier;
  throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}
