import type { ExtraHeadings } from "../../../model/dod.ts";
import { labelOf, plainWords, splitOutsideCode } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { type Ruling, closes } from "../vocabulary/rulings.ts";
import {
  LONGEST_TITLE,
  type SectionKind,
  holdsCriteria,
  holdsPaths,
  kindOfName,
  splitTitle,
} from "../vocabulary/titles.ts";
import { permits, rulingOfTitle } from "./wording.ts";

type SectionNamer = (title: string) => SectionKind | undefined;

/** Returns a function that finds a title's kind of section, from the built-in names and those that the policy adds. */
export function sectionNamer(extra?: ExtraHeadings): SectionNamer {
  const added = new Map<string, SectionKind>();
  for (const kind of ["criteria", "scope", "deny"] as const)
    for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
  return (title) => {
    const { name, suffix } = splitTitle(title);
    const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
    if (exact) return exact;
    const kind = added.get(name) ?? kindOfName(name);
    if (kind !== undefined) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
    // "Out of scope — do not touch" and "Task 3: Acceptance criteria", but not the state in "Step 2 (blocked)".
    const bySuffix = kindOfName(
      plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""),
    );
    return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : undefined;
  };
}

/** In "Write scope (locked)" it is the list that is locked, not its files. "(nothing else)" refuses nothing either. */
function rulingOfSuffix(suffix: string): Ruling | undefined {
  if (suffix === "" || suffix.includes("`")) return undefined;
  return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|🔒/iu, "")}`);
}

export interface Section {
  kind: SectionKind;
  /** Its title as plain words. Empty where the title is the whole file's. */
  name: string;
  opener: Line;
  /** What its title says of the paths in it. */
  ruling: Ruling;
  /** The heading that it stands under. */
  parent: Line | undefined;
  /** What it holds, apart from the sections inside it. */
  lines: Line[];
}

/** These sections hold examples or references, so a scope inside one belongs to some other task. */
const QUOTED_MATERIAL =
  /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;

/** Finds the sections that `kindOf` knows. A heading or a label opens each. */
export function readSections(lines: readonly Line[], kindOf: SectionNamer): Section[] {
  const sections: Section[] = [];
  let headings: { heading: Line; section?: Section; showsOnly: boolean }[] = [];
  let labelled: Section | undefined;

  const open = (kind: SectionKind, title: string, opener: Line, rest = ""): Section => {
    const first: Line[] = rest === "" ? [] : [{ ...opener, kind: "text", text: rest, continues: false }];
    const { name, suffix } = splitTitle(title);
    const isOwnAccess = kind === "deny" || kind === "generated";
    const ruling: Ruling = isOwnAccess ? { access: kind } : (rulingOfSuffix(suffix) ?? { access: "write" });
    const section = { kind, name, ruling, opener, parent: headings.at(-1)?.heading, lines: first };
    sections.push(section);
    return section;
  };
  const counts = (kind: SectionKind): boolean => kind === "deny" || !headings.at(-1)?.showsOnly;

  for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
    if (line.kind === "heading") {
      labelled = undefined;
      headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
      const outer = headings.at(-1);
      // A section that the document's title opened ends at the first heading.
      if (outer?.section?.name === "") outer.section = undefined;
      const kind = kindOf(line.text);
      // "# Definition of done" over a whole file is its title.
      const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
      const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
      const opens = kind !== undefined && counts(kind) && !grouping;
      const rest = holdsPaths(kind) ? labelOf(line.text)?.rest : undefined;
      const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
      if (!opens) section?.lines.push(line);
      const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
      headings.push({ heading: line, section, showsOnly: showsOnly || (outer?.showsOnly ?? false) });
      continue;
    }

    const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : undefined;
    if (labelled && endsLabelled(labelled, line, label?.name)) labelled = undefined;
    const current = labelled ?? headings.at(-1)?.section;
    const kind = label && kindOf(label.name);
    const opens = kind && counts(kind) && labelOpens(kind, line, current);
    if (opens) labelled = open(kind, label.name, line, label.rest);
    else current?.lines.push(line);
  }
  return sections;
}

const LATER_LABEL = /(?:[.;·|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;

/** Splits "May touch: a · Forbidden: b" into two lines. */
function withListsApart(line: Line, kindOf: SectionNamer): Line | Line[] {
  const label = labelOf(line.text);
  if ((line.kind !== "text" && line.kind !== "item") || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name)))
    return line;
  const texts = splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name)));
  return texts.map((text) => ({ ...line, text }));
}

function labelOpens(kind: SectionKind, line: Line, current: Section | undefined): boolean {
  if (line.quoted && kind !== "deny" && kind !== "prose") return false;
  // Inside a list of paths, a label only changes what the paths under it mean.
  if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
  // A section that the document's title opened spans the whole file, so a label in it is not a criterion's detail.
  if (!holdsCriteria(current?.kind) || current?.name === "") return true;
  return standsApart(line) && (holdsPaths(kind) || (kind === "criteria" && current?.kind === "fallback"));
}

/** Whether the line ends a section that a label opened, which has no heading to end it. */
function endsLabelled({ kind, opener, lines }: Section, line: Line, label: string | undefined): boolean {
  if (line.kind === "rule") return true;
  const inList = opener.depth > 0 && !standsApart(opener);
  if (inList && (line.depth < opener.depth || (line.kind === "item" && line.depth === opener.depth))) return true;
  if (label !== undefined && standsApart(line)) {
    const goesOn =
      kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
    return inList || kind === "prose" || (lines.length > 0 && !goesOn);
  }
  // A label with its paths on the same line holds that paragraph and no more.
  const [first] = lines;
  const complete = first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text);
  return complete && !inList && !line.continues;
}
