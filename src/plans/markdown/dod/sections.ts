import type { ExtraHeadings } from "../../../model/dod.ts";
import { labelOf, plainWords, splitOutsideCode } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { BANNED, type Ruling, WRITE, anyOf, closes, permits, rulingOfTitle } from "./access.ts";

/** `fallback` holds the criteria only where no `criteria` section does. `prose` only has to be there, as a goal does. */
export type SectionKind = "criteria" | "fallback" | "scope" | "deny" | "generated" | "prose";
type SectionNamer = (title: string) => SectionKind | undefined;

const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL =
  "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";

// Deny comes first, since several of its names contain a scope's.
const NAMES = {
  deny: anyOf(
    `(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`,
    `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`,
    `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`,
    `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`,
    `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`,
  ),
  generated: `allowed generated ${PATHS}`,
  scope: anyOf(
    `(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`,
    `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`,
    `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`,
  ),
  criteria:
    "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
  fallback: "(success|done|exit) criteria|done when|definition of done",
};
/** Each of the kind's names has one of these words. Most titles have none, and spare compiling the larger pattern. */
const KEY_WORDS: Record<keyof typeof NAMES, RegExp> = {
  deny: new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
  generated: /generated/,
  scope: /scope|allow|writable|editable|may|can|to /,
  criteria: /acceptance/,
  fallback: /criteria|done/,
};
const BUILT_IN = (Object.keys(NAMES) as (keyof typeof NAMES)[]).map((kind) => ({
  kind,
  names: new RegExp(`^(${NAMES[kind]})${TAIL}$`),
}));
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING =
  /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[—–-] )?/iu;
const SUFFIX_START = /(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(（[{:：—–]| --? )|$/u;

/** A title's name without its number, emoji and suffix, and the suffix. */
export function splitTitle(title: string): { name: string; suffix: string } {
  const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
  const cut = text.search(SUFFIX_START);
  return { name: plainWords(text.slice(0, cut)), suffix: text.slice(cut) };
}

export function sectionNamer(extra?: ExtraHeadings): SectionNamer {
  const added = new Map<string, SectionKind>();
  for (const kind of ["criteria", "scope", "deny"] as const)
    for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
  return (title) => {
    const { name, suffix } = splitTitle(title);
    const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
    if (exact) return exact;
    const kind = added.get(name) ?? builtIn(name);
    if (kind !== undefined) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
    // "Out of scope — do not touch" and "Task 3: Acceptance criteria", but not the state in "Step 2 (blocked)".
    const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
    return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : undefined;
  };
}

/** In "Write scope (locked)" it is the list that cannot change, and "(nothing else)" restates it. */
function rulingOfSuffix(suffix: string): Ruling | undefined {
  if (suffix === "" || suffix.includes("`")) return undefined;
  return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|🔒/iu, "")}`);
}

function builtIn(name: string): SectionKind | undefined {
  // Only a ban may name a stage: "Files to change in v2" grants nothing today.
  const forms = (kind: string): string[] => (kind === "deny" ? [name, name.replace(STAGE, "")] : [name]);
  return BUILT_IN.find(({ kind, names }) => KEY_WORDS[kind].test(name) && forms(kind).some((form) => names.test(form)))
    ?.kind;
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
      // Under a title, only what comes before the first heading can be its list.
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

/** "May touch: a · Forbidden: b" as two lines. */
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
  // A title's section is the whole file, and not a list of criteria whose detail this might be.
  if (!holdsCriteria(current?.kind) || current?.name === "") return true;
  return standsApart(line) && (holdsPaths(kind) || (kind === "criteria" && current?.kind === "fallback"));
}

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
