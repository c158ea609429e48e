import type { Document } from "../framework.ts";
import { criterionAt, labelledCriteria } from "../markdown/lenient/criteria.ts";
import { type Convention, mentionsIn } from "../markdown/lenient/mentions.ts";
import { passageOfTitle } from "../markdown/lenient/passages.ts";
import { isTaskHeading, startsStep, stepsIn } from "../markdown/lenient/steps.ts";
import { type NestedLine, linesUnder, readNested, topItems } from "../markdown/outline/nesting.ts";
import type { Draft } from "../markdown/prose/reading.ts";
import { anyWord } from "../markdown/vocabulary/patterns.ts";

const CRITERIA =
  /^[^\p{L}]{0,8}(?:(?:\w+ (?:and|&) )?acceptance\b|(?:success|done|exit|completion) criteria|definition of done|done when|(?:functional )?requirements:?$|验收标准|受け入れ)/iu;
/** The titles of the sections that say how things are, and not what is to be done. */
const SETTING = anyWord(
  "context|problem|motivation|why|purpose|overview|research|findings|discoveries|decisions?|questions?|assumptions?|" +
    "constraints?|related|prior|existing|orientation|lessons",
  "背景|现状|问题|调研",
);

function isWorkSection(line: NestedLine | undefined): boolean {
  if (line === undefined || line.level === 1) return true;
  return !SETTING.test(line.text) && !passageOfTitle(line.text, true) && isWorkSection(line.parent);
}

/** Plain plans have no fixed section titles, so a section is read as work unless its title says otherwise. */
const convention: Convention = (line) => {
  if (line.kind !== "heading" || line.level === 1) return startsStep(line) ? { readAs: "step" } : undefined;
  return isTaskHeading(line) || isWorkSection(line) ? { readAs: "step" } : undefined;
};

/** A plan that follows no tool's template. Its check boxes are its steps, unless they stand under a criteria heading. */
export function readPlain(documents: readonly Document[]): Draft {
  const lines = documents.flatMap((document) => readNested(document));
  const promised = new Set(linesUnder(lines, CRITERIA));
  const items = topItems([...promised]);
  const labelled = labelledCriteria(items, /^((?:AC|N?FR|SC|REQ|R)[ #-]{0,2}\d{1,3}(?:\.\d{1,3})?)\b/);
  const isLabelled = labelled.length === items.length;
  return {
    criteria: isLabelled ? labelled : items.map((line, index) => criterionAt(line, String(index + 1))),
    steps: stepsIn(lines.filter((line) => !promised.has(line))),
    mentions: (oddFiles) => mentionsIn(lines, convention, oddFiles),
    citesIn: isLabelled ? (text) => text.match(/\b[A-Z]{1,3}-?\d{1,3}(?:\.\d{1,3})?\b/g) ?? [] : undefined,
  };
}
