import { criterionKey } from "../../../model/criteria.ts";
import type { Criterion, InertLine } from "../../../model/dod.ts";
import { enforceLimit } from "../../../model/limits.ts";
import type { Refusal } from "../../../model/refusal.ts";
import { isPlaceholder, malformed, quoted, unfilled } from "../faults.ts";
import { labelOf, unwrapped } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { criteriaOf, leadingId, textAt } from "./criteria-list.ts";
import { type Section, holdsCriteria, splitTitle } from "./sections.ts";

const ADD_SECTION =
  'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = /\p{L}/u;
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;

/** The criteria of the one task that the file holds. There is at least one, and no id comes twice. */
export function chooseCriteria(lines: readonly Line[], sections: readonly Section[], path: string): Criterion[] {
  const frameworks = [kiro(sections), openSpec(lines, sections), specKit(lines, sections)];
  const criteria = frameworks.find(({ length }) => length > 0) ?? generalCriteria(sections, path);
  enforceLimit("criteria", criteria.length, { path });
  const lineOfKey = new Map<string, number>();
  for (const { id, text, line } of criteria) {
    if (isPlaceholder(text)) throw unfilled(text, { path, line });
    const earlier = lineOfKey.get(criterionKey(id));
    const cure = "Give each criterion its own id.";
    if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, { path, line });
    lineOfKey.set(criterionKey(id), line);
  }
  return criteria;
}

function generalCriteria(sections: readonly Section[], path: string): Criterion[] {
  const firstChoice = sections.filter(({ kind }) => kind === "criteria");
  const fallbacks = sections.filter(({ kind }) => kind === "fallback");
  refuseSeveralTasks(sections);
  // Where there are several fallbacks, "Definition of done" tends to hold the team's routine and not the task's.
  const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
  for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
    const criteria = criteriaOf(choice);
    if (criteria.length > 0) return criteria;
  }
  const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
  throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, { path, line: 1 });
}

function refuseSeveralTasks(sections: readonly Section[]): void {
  const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
  const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
  const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
  if (!first || !second) return;
  const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
  throw malformed(cause, "Put each task in a file of its own.", second.opener);
}

function firstRepeat(sections: readonly Section[]): Section[] | undefined {
  const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
  // A label that repeats the heading above it is the same section.
  const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
  return again && [firsts.get(again.name) ?? again, again];
}

function underTwoTasks(pair: readonly Section[] = []): boolean {
  const [first, second] = pair.map(({ parent }) => parent);
  if (!first || !second || first === second || first.level !== second.level) return false;
  return first.level === 1 || (TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text));
}

function noList({ name, opener, lines }: Section): Refusal {
  const cure = 'Write each criterion as a bullet: "- Given …, When …, Then …".';
  const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
  if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
  if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
  return malformed(
    `The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`,
    cure,
    prose,
  );
}

function kiro(sections: readonly Section[]): Criterion[] {
  const lists = sections.flatMap(({ kind, parent, lines }) => {
    const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
    return kind === "criteria" && requirement !== undefined ? { lines, criteria: kiroItems(lines, requirement) } : [];
  });
  const criteria = lists.flatMap((list) => list.criteria);
  const unread = lists.flatMap((list) => (list.criteria[0] ? [] : list.lines)).find(({ kind }) => kind !== "rule");
  if (criteria.length === 0 || !unread) return criteria;
  const cure = 'Number each criterion, as under the other requirements: "1. WHEN … THEN …".';
  throw malformed("This requirement's criteria are not a list.", cure, unread);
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
    // Markdown counts on from a list's first number, whatever the later ones are.
    const isFirst = (source[index - 1]?.depth ?? 0) === 0 || source[index]?.kind !== "item";
    number = Math.max(number + 1, isFirst ? (ordinal ?? 0) : 0);
    return { id: `${requirement}.${number}`, text: textAt(lines, index), line };
  });
}

function openSpec(lines: readonly Line[], sections: readonly Section[]): Criterion[] {
  if (hasOwnCriteria(sections)) return [];
  return lines
    .filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text))
    .map(({ text, line }, index) => ({ id: `${index + 1}`, text: unwrapped(text.replace(/^\w+:/, "")), line }));
}

function specKit(lines: readonly Line[], sections: readonly Section[]): Criterion[] {
  const criteria: Criterion[] = [];
  const ids = new Set<string>();
  let listLevel = Infinity;
  let fromTemplate = false;
  for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
    const name = kind === "heading" ? splitTitle(text).name : "";
    fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
    if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : Infinity;
    const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
    const isProse = kind === "text" && !text.startsWith("**") && (continues === true || !/^\S+:/.test(text));
    if (listLevel === Infinity || !isOutermost || isProse) continue;
    const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
    // A row that repeats an id only traces it, as a table of coverage does.
    if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || (cells && ids.has(id))) continue;
    ids.add(id);
    const written = textAt(lines, index);
    const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
    criteria.push({ id, text: leadingId(fromId)?.rest ?? "", line });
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
  if (kind === "item") return depth <= 1;
  const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
  return kind === "row" || isStray || (kind === "text" && depth === 0 && !continues && !leadsIn);
}
