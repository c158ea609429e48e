import { criterionKey } from "../../model/criteria.ts";
import type { Criterion, InertLine } from "../../model/dod.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { Refusal } from "../../model/refusal.ts";
import { candidateAt, criteriaOf, leadingId } from "./criteria-list.ts";
import { isPlaceholder, malformed, quoted, unfilled } from "./faults.ts";
import { labelOf, unwrapped } from "./inline.ts";
import { type Line, standsApart } from "./markdown.ts";
import { type Section, holdsCriteria, splitTitle } from "./sections.ts";

const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;

/** The criteria of the one task that the file holds. There is at least one, and no id comes twice. */
export function chooseCriteria(lines: readonly Line[], sections: readonly Section[], path: string): Criterion[] {
  const frameworks = [kiro(sections, path), openSpec(lines, sections), specKit(lines, sections)];
  const criteria = frameworks.find(({ length }) => length > 0) ?? generalCriteria(sections, path);
  enforceLimit("criteria", criteria.length, { path });
  const lineOfKey = new Map<string, number>();
  for (const { id, text, line } of criteria) {
    if (isPlaceholder(text)) throw unfilled(text, { path, line });
    const earlier = lineOfKey.get(criterionKey(id));
    const cure = "Give each criterion its own id.";
    if (earlier !== undefined)
      throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, { path, line });
    lineOfKey.set(criterionKey(id), line);
  }
  return criteria;
}

function generalCriteria(sections: readonly Section[], path: string): Criterion[] {
  const firstChoice = sections.filter(({ kind }) => kind === "criteria");
  const fallbacks = sections.filter(({ kind }) => kind === "fallback");
  refuseSeveralTasks(sections, path);
  // Where there are several fallbacks, "Definition of done" tends to hold the team's routine and not the task's.
  const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
  const choices = firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks];
  for (const choice of choices) {
    const criteria = criteriaOf(choice, path);
    if (criteria.length > 0) return criteria;
  }
  throw noCriteria(firstChoice[0] ?? fallbacks.find(({ name }) => name !== ""), path);
}

function refuseSeveralTasks(sections: readonly Section[], path: string): void {
  const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
  const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
  const repeat = scope && criteria ? scope : [scope, criteria].find((pair) => pair && underTwoTasks(pair));
  if (!repeat) return;
  const [first, second] = repeat;
  const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
  throw malformed(cause, "Put each task in a file of its own.", { path, line: second.opener.line });
}

function firstRepeat(sections: readonly Section[]): [Section, Section] | undefined {
  const byName = new Map<string, Section>();
  for (const section of sections) {
    const first = byName.get(section.name);
    // A label that repeats the heading above it is the same section.
    if (first && first.opener !== section.parent) return [first, section];
    if (!first) byName.set(section.name, section);
  }
  return undefined;
}

function underTwoTasks([{ parent: first }, { parent: second }]: [Section, Section]): boolean {
  if (!first || !second || first === second || first.level !== second.level) return false;
  return first.level === 1 || (TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text));
}

function noCriteria(section: Section | undefined, path: string): Refusal {
  if (!section) {
    const cure =
      'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
    return malformed("There are no acceptance criteria.", cure, { path, line: 1 });
  }
  const cure = 'Write each criterion as a bullet: "- Given …, When …, Then …".';
  const prose = section.lines.find(({ kind }) => kind === "text" || kind === "code");
  const location = { path, line: (prose ?? section.opener).line };
  if (!prose) return malformed(`The section ${quoted(section.name)} lists no criteria.`, cure, location);
  if (isPlaceholder(prose.text)) return unfilled(prose.text, location);
  const form = prose.kind === "code" ? "a code block" : "a paragraph";
  return malformed(`The criteria are ${form}, not a list.`, cure, location);
}

function kiro(sections: readonly Section[], path: string): Criterion[] {
  const lists = sections.flatMap(({ kind, parent, lines }) => {
    const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
    return kind === "criteria" && requirement !== undefined ? { lines, criteria: kiroItems(lines, requirement) } : [];
  });
  const criteria = lists.flatMap((list) => list.criteria);
  const unread = lists
    .flatMap((list) => (list.criteria.length > 0 ? [] : list.lines))
    .find(({ kind }) => kind !== "rule");
  if (criteria.length === 0 || !unread) return criteria;
  const cure = 'Number each criterion, as under the other requirements: "1. WHEN … THEN …".';
  throw malformed("This requirement's criteria are not a list.", cure, { path, line: unread.line });
}

/** To Markdown, "2.1 WHEN" starts no list item. */
function kiroItems(source: readonly Line[], requirement: string): Criterion[] {
  const lines = source.map((line): Line => {
    const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
    if (marker === undefined || own !== requirement || !standsApart(line)) return line;
    return { ...line, kind: "item", depth: 1, ordinal: Number(ordinal), text: line.text.slice(marker.length) };
  });
  let number = 0;
  return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
    if (kind !== "item" || depth !== 1) return [];
    number = Math.max(number + 1, ordinal ?? 0);
    return { id: `${requirement}.${number}`, text: candidateAt(lines, index).text, line };
  });
}

function openSpec(lines: readonly Line[], sections: readonly Section[]): Criterion[] {
  if (hasOwnCriteria(sections)) return [];
  return lines
    .filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text))
    .map(({ text, line }, index) => ({
      id: String(index + 1),
      text: unwrapped(text.slice(text.indexOf(":") + 1)),
      line,
    }));
}

function specKit(lines: readonly Line[], sections: readonly Section[]): Criterion[] {
  const criteria: Criterion[] = [];
  const ids = new Set<string>();
  let listLevel: number | undefined;
  let fromTemplate = false;
  for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
    if (kind === "heading") {
      const { name } = splitTitle(text);
      fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
      if (listLevel !== undefined && level <= listLevel) listLevel = undefined;
      if (/\brequirements$|^success criteria$|^measurable outcomes$/.test(name)) listLevel ??= level;
    }
    const mayStartOne =
      kind === "item" ? depth === 1 : kind !== "code" && depth === 0 && !(continues && !text.startsWith("**"));
    const id =
      listLevel !== undefined && mayStartOne
        ? leadingId(cells?.find((cell) => /\p{L}/u.test(cell)) ?? text)?.id
        : undefined;
    if (id === undefined || !/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || (kind === "text" && !/^\*\*|^\S+:/.test(text)))
      continue;
    const written = candidateAt(lines, index).text;
    // A row that repeats an id only traces it, as a table of coverage does.
    if (cells && ids.has(id)) continue;
    ids.add(id);
    criteria.push({
      id,
      text: leadingId(cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written)?.rest ?? "",
      line,
    });
  }
  const hasRequirements = criteria.some(({ id }) => id.startsWith("FR"));
  return hasRequirements && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}

/** A task spec may list requirements too; its acceptance criteria still say when it is done. */
function hasOwnCriteria(sections: readonly Section[]): boolean {
  return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}

const TYPED_BULLET = /^(?:[-–—+·‣・○■□→]|\* |\(?\w{1,2}\) )\s?/;

/** What looks like a criterion and is neither one nor the detail of one, by whatever way it came to be left out. */
export function unreadCriteria(
  lines: readonly Line[],
  sections: readonly Section[],
  criteria: readonly Criterion[],
): InertLine[] {
  const read = new Set(criteria.map(({ line }) => line));
  const keys = new Set(criteria.map(({ id }) => criterionKey(id)));
  const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
  const unread = new Map<number, InertLine>();
  const note = ({ text, line }: Line, reason: string): void => {
    if (!read.has(line)) unread.set(line, { section: "criteria", text, line, reason });
  };
  for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
    const isUsed = section.lines.some(({ line }) => read.has(line));
    let owner: Line | undefined;
    for (const line of section.lines) {
      const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
      if (owner && !describes(line, owner)) owner = undefined;
      if (read.has(line.line)) owner = line;
      else if (owner ? isStray : startsStatement(line, isStray))
        note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
    }
  }
  for (const line of lines) {
    const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
    if (start && !keys.has(criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR")))
      note(line, `${start.id} stands outside the list of criteria`);
  }
  return [...unread.values()];
}

function describes(line: Line, owner: Line): boolean {
  if (owner.kind === "heading") return (line.level ?? Infinity) > (owner.level ?? 0);
  if (owner.kind === "text") return line.kind !== "heading";
  return line.depth > owner.depth || (line.kind !== "item" && line.depth > 0 && line.depth === owner.depth);
}

function startsStatement({ kind, text, depth, continues }: Line, isStray: boolean): boolean {
  if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
  const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
  return kind === "item"
    ? depth <= 1
    : kind === "row" || isStray || (kind === "text" && depth === 0 && !continues && !leadsIn);
}
