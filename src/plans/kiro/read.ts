import type { Criterion } from "../../model/dod.ts";
import type { Document } from "../framework.ts";
import { criterionAt, labelledCriteria, numbersIn } from "../markdown/lenient/criteria.ts";
import { type NestedLine, inherit, topItems } from "../markdown/outline/nesting.ts";
import { outlinesOf, readFolder } from "../markdown/prose/folder.ts";
import type { Draft } from "../markdown/prose/reading.ts";

// Headings may be translated, so a requirement is recognised by its number alone.
const NUMBERED = /^(?:[\p{L}-]{1,20} ?)?(\d{1,3})(?![\d.]\d)/u;
const CITATION = /(?:requirements?|requisitos?|要件|需求|요구사항)[_*]{0,2}[:：][_*]{0,2}([\d\s.,、–~-]+)/i;

export function readKiro(documents: readonly Document[]): Draft {
  return {
    ...readFolder(documents, /^tasks\.md$/, /^design\.md$/),
    criteria: outlinesOf(documents, /^(?:requirements|bugfix)\.md$/).flatMap(criteriaIn),
    citesIn: (text) => numbersIn(CITATION.exec(text)?.[1] ?? ""),
  };
}

function criteriaIn(lines: readonly NestedLine[]): Criterion[] {
  const requirements = inherit<string | undefined>(lines, undefined, ({ kind, text }, above) =>
    kind === "heading" ? (NUMBERED.exec(text)?.[1] ?? above) : above,
  );
  const numbered = topItems(lines).flatMap((line) => {
    const requirement = requirements.get(line);
    return requirement && line.ordinal ? [criterionAt(line, `${requirement}.${line.ordinal}`)] : [];
  });
  // A bug fix's spec has no numbered requirements, and writes each criterion's id in full.
  return numbered.length > 0
    ? numbered
    : labelledCriteria(
        lines.filter(({ kind }) => kind !== "heading"),
        /^(\d{1,3}\.\d{1,3})\b/,
      );
}
