import { wrappedText } from "./criteria.ts";
import { malformed } from "./fault.ts";
import { unwrapped } from "./inline.ts";
import { leadingId } from "./leading-id.ts";
import type { Line } from "./lines.ts";
import type { Criterion } from "../../model/dod.ts";
import { splitTitle } from "./section-names.ts";
import { standsApart, type Section } from "./sections.ts";

/** The criteria of a spec-kit, Kiro or OpenSpec file, or undefined for any other. */
export function frameworkCriteria(
  lines: readonly Line[],
  sections: readonly Section[],
  path: string,
): Criterion[] | undefined {
  return [kiro(sections, path), openSpec(lines, sections), specKit(lines, sections)].find(({ length }) => length > 0);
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
    return { id: `${requirement}.${number}`, text: wrappedText(lines, index), line };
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
  let listLevel: number | undefined;
  let fromTemplate = false;
  for (const [index, { kind, level = 0, text, line, depth, continues }] of lines.entries()) {
    if (kind === "heading") {
      const { name } = splitTitle(text);
      fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
      if (listLevel !== undefined && level <= listLevel) listLevel = undefined;
      if (/\brequirements$|^success criteria$|^measurable outcomes$/.test(name)) listLevel ??= level;
    }
    const mayStartOne =
      kind === "item" ? depth === 1 : kind !== "code" && depth === 0 && !(continues && !text.startsWith("**"));
    const id = listLevel !== undefined && mayStartOne ? leadingId(text)?.id : undefined;
    if (id === undefined || !/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || (kind === "text" && !/^\*\*|^\S+:/.test(text)))
      continue;
    criteria.push({ id, text: leadingId(wrappedText(lines, index))?.rest ?? "", line });
  }
  const hasRequirements = criteria.some(({ id }) => id.startsWith("FR"));
  return hasRequirements && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}

/** A task spec may list requirements too; its acceptance criteria still say when it is done. */
function hasOwnCriteria(sections: readonly Section[]): boolean {
  return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
