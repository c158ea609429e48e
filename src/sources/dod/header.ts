import { malformed } from "./fault.ts";
import { plainWords, splitOutsideCode, unwrapped } from "./inline.ts";
import { labelOf } from "./label.ts";
import type { Line } from "./lines.ts";
import { TIERS, type Tier } from "../../model/dod.ts";
import { splitTitle } from "./section-names.ts";
import { holdsCriteria, standsApart, type Section } from "./sections.ts";

/** A value given for `Tier` or `Task`. */
export interface Field {
  value: string;
  line: number;
}

export function titleOf(lines: readonly Line[]): string | undefined {
  const text = lines.find(({ kind, level }) => kind === "heading" && level === 1)?.text;
  const label = labelOf(text ?? "");
  return label && plainWords(label.name) === "task" && label.rest !== "" ? label.rest : text;
}

/** Every `Name: value` line, and the first line of each `## Name` section, outside code and criteria. */
export function fieldsNamed(name: string, lines: readonly Line[], sections: readonly Section[]): Field[] {
  const inCriteria = new Set(
    sections.flatMap((section) => (holdsCriteria(section.kind) && section.name !== "" ? section.lines : [])),
  );
  return lines.flatMap((line, index): Field[] => {
    if (line.kind === "code" || line.depth > 1 || !line.text.toLowerCase().includes(name)) return [];
    if (inCriteria.has(line) && (!standsApart(line) || line.continues)) return [];
    if (line.kind === "heading") {
      const title = splitTitle(line.text);
      // "## Task" opens a description, not an id.
      if (title.name !== name || name === "task") return [];
      const next = lines[index + 1];
      const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
      return [{ value: title.suffix.startsWith(":") ? title.suffix.slice(1).trim() || below : below, line: line.line }];
    }
    const parts = line.cells
      ? [line.cells.slice(0, 2).join(": ")]
      : splitOutsideCode(line.text, / [|·] (?=\W{0,2}\w+\W{0,2}:)/g);
    return parts.flatMap((part) => {
      const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
      return label && plainWords(label.name) === name ? { value: label.rest, line: line.line } : [];
    });
  });
}

/** "M" and "M (reason)" are tiers. "L or M" and "T | L | M" are not. */
export function tierIn(value: string): Tier | undefined {
  const [, letter, rest = ""] =
    /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(—–]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
  return /^[ ,–]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? undefined : TIERS.find((tier) => tier === letter?.toUpperCase());
}

/** The tier decides whether a plan is needed, so two that differ are not settled by order. */
export function chooseTier(fields: readonly Field[], path: string): Tier | undefined {
  const [first, ...others] = fields.filter(({ value }) => tierIn(value) !== undefined);
  const tier = first && tierIn(first.value);
  const other = others.find(({ value }) => tierIn(value) !== tier);
  if (first && other) {
    throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", {
      path,
      line: other.line,
    });
  }
  return tier;
}
