import { wrappedText } from "./criteria.ts";
import { unwrapped } from "./inline.ts";
import { leadingId } from "./leading-id.ts";
import type { Line } from "./lines.ts";
import type { Criterion } from "./model.ts";
import { splitTitle } from "./section-names.ts";
import type { Section } from "./sections.ts";

/** The criteria of a spec-kit, Kiro or OpenSpec file, or undefined for any other. */
export function frameworkCriteria(lines: readonly Line[], sections: readonly Section[]): Criterion[] | undefined {
  return [kiro, openSpec, specKit].map((read) => read(lines, sections)).find((criteria) => criteria.length > 0);
}

function kiro(lines: readonly Line[], sections: readonly Section[]): Criterion[] {
  return sections.flatMap(({ kind, parent, lines: own }) => {
    const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
    if (kind !== "criteria" || requirement === undefined) return [];
    let number = 0;
    return own.flatMap(({ kind: lineKind, depth, ordinal, line }, index) => {
      if (lineKind !== "item" || depth !== 1) return [];
      number = Math.max(number + 1, ordinal ?? 0);
      return { id: `${requirement}.${number}`, text: wrappedText(own, index), line };
    });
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
