import type { Criterion } from "../../../model/dod.ts";
import { malformed } from "../faults.ts";
import { unwrapped } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { leadingId } from "../vocabulary/ids.ts";
import { splitTitle } from "../vocabulary/titles.ts";
import { textAt } from "./criteria-list.ts";
import type { Section } from "./sections.ts";

const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = /\p{L}/u;

/** The criteria of a spec from Kiro, OpenSpec or spec-kit that is given as a DoD, or nothing for any other text. */
export function toolCriteria(lines: readonly Line[], sections: readonly Section[]): Criterion[] | undefined {
  return [kiro(sections), openSpec(lines, sections), specKit(lines, sections)].find(({ length }) => length > 0);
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

/** Reads a numbered list, or lines such as "2.1 WHEN", which are no list items to Markdown. */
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
    const isProse = kind === "text" && !text.startsWith("**") && (continues || !/^\S+:/.test(text));
    if (listLevel === Infinity || !isOutermost || isProse) continue;
    const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
    // A table row that repeats an id only refers to that requirement, as in a coverage table.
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
