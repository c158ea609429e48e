import { criterionKey } from "../../../model/criteria.ts";
import type { Criterion, InertLine } from "../../../model/dod.ts";
import { labelOf } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { leadingId } from "../vocabulary/ids.ts";
import { holdsCriteria } from "../vocabulary/titles.ts";
import type { Section } from "./sections.ts";

const TYPED_BULLET = /^(?:[-–—+·‣・○■□→]|\* |\(?\w{1,2}\) )\s?/;

/** The lines that look like a criterion, and were read neither as one nor as the detail of one. */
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
