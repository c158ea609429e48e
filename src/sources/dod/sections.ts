import { accessOf, permits } from "./access.ts";
import { labelOf, splitAtLabels } from "./label.ts";
import type { Line } from "./lines.ts";
import { splitTitle, type SectionKind, type SectionNamer } from "./section-names.ts";

export interface Section {
  kind: SectionKind;
  /** Its title as plain words. Empty where the title is the whole file's. */
  name: string;
  opener: Line;
  /** The heading that it stands under. */
  parent: Line | undefined;
  /** What it holds, apart from the sections inside it. */
  lines: Line[];
}

/** Material that is shown, not agreed to: a scope inside it belongs to some other task. */
const QUOTED_MATERIAL =
  /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;

export function holdsPaths(kind: SectionKind | undefined): boolean {
  return kind === "scope" || kind === "deny" || kind === "generated";
}

export function holdsCriteria(kind: SectionKind | undefined): boolean {
  return kind === "criteria" || kind === "fallback";
}

export function readSections(lines: readonly Line[], kindOf: SectionNamer): Section[] {
  const sections: Section[] = [];
  let headings: { heading: Line; section?: Section; showsOnly: boolean }[] = [];
  let labelled: Section | undefined;

  const open = (kind: SectionKind, title: string, opener: Line, rest = ""): Section => {
    const first: Line[] = rest === "" ? [] : [{ ...opener, kind: "text", text: rest, continues: false }];
    const section = { kind, name: splitTitle(title).name, opener, parent: headings.at(-1)?.heading, lines: first };
    sections.push(section);
    return section;
  };
  const counts = (kind: SectionKind): boolean => kind === "deny" || !headings.at(-1)?.showsOnly;

  for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
    if (line.kind === "heading") {
      labelled = undefined;
      headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
      const outer = headings.at(-1);
      const kind = kindOf(line.text);
      // "# Definition of done" over a whole file is its title.
      const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
      const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind) && outer?.section?.name !== "";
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
    if (label && kind && counts(kind) && labelOpens(kind, line, current)) {
      labelled = open(kind, label.name, line, label.rest);
    } else current?.lines.push(line);
  }
  return sections;
}

/** Each list of paths on a line that holds several, as a line of its own. */
function withListsApart(line: Line, kindOf: SectionNamer): Line | Line[] {
  const namesList = (name: string): boolean => holdsPaths(kindOf(name));
  const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : undefined;
  if (!label?.rest.includes(":") || !namesList(label.name)) return line;
  return splitAtLabels(line.text, namesList).map((text) => ({ ...line, text }));
}

/** A line that is not indented stands outside the list item that Markdown would continue with it. */
export function standsApart(line: Line): boolean {
  return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}

function labelOpens(kind: SectionKind, line: Line, current: Section | undefined): boolean {
  if (line.quoted && kind !== "deny") return false;
  // Inside a list of paths, a label only changes what the paths under it mean.
  if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
  // A title's section is the whole file, and not a list of criteria whose detail this might be.
  if (!holdsCriteria(current?.kind) || current?.name === "") return true;
  return standsApart(line) && (holdsPaths(kind) || (kind === "criteria" && current?.kind === "fallback"));
}

function continuesScope(label: string): boolean {
  return accessOf(label) === "deny" || permits(label);
}

function endsLabelled({ kind, opener, lines }: Section, line: Line, label: string | undefined): boolean {
  if (line.kind === "rule") return true;
  const inList = opener.depth > 0 && !standsApart(opener);
  if (inList && (line.depth < opener.depth || (line.kind === "item" && line.depth === opener.depth))) return true;
  if (label !== undefined && standsApart(line)) {
    if (holdsCriteria(kind)) return inList || (lines.length > 0 && !/\d/.test(label));
    return inList || (lines.length > 0 && !(kind === "scope" && continuesScope(label)));
  }
  // A label with its paths on the same line holds that paragraph and no more.
  const [first] = lines;
  const complete = first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text);
  return complete && !inList && !line.continues;
}
