import type { Criterion } from "../../model/dod.ts";
import type { Document } from "../framework.ts";
import { criterionAt, labelledCriteria, numbersIn } from "../markdown/lenient/criteria.ts";
import { type Convention, mentionsIn } from "../markdown/lenient/mentions.ts";
import { stepsIn } from "../markdown/lenient/steps.ts";
import { type NestedLine, linesUnder, readNested, topItems } from "../markdown/outline/nesting.ts";
import { stepConvention } from "../markdown/prose/folder.ts";
import type { Draft } from "../markdown/prose/reading.ts";

/** Sections that the implementer or a reviewer writes after the work, and that are therefore not part of the plan. */
const RECORD =
  /^[^\p{L}]{0,6}(?:dev agent record|file list|qa results|change log|completion notes|debug log|(?:senior developer|code) review|review (?:findings|follow-ups)|suggested review order)/iu;
const CITATION = /\bACs?[\s:#-]{0,3}(\d[\d\s,#&+–-]{0,100})/g;

export function readBmad(documents: readonly Document[]): Draft {
  const lines = documents.flatMap((document) => readNested(document));
  const record = new Set(linesUnder(lines, RECORD));
  const story = lines.filter((line) => !record.has(line));
  const tasks = new Set(
    linesUnder(story, /^[^\p{L}]{0,6}(?:(?:implementation |technical )?tasks\b|задачи|tareas|tarefas|任务|タスク)/iu),
  );
  const convention: Convention = (line) => (tasks.has(line) ? stepConvention(line) : undefined);
  return {
    criteria: criteriaIn(
      linesUnder(
        story,
        /^[^\p{L}]{0,6}(?:acceptance criteria|критерии при|criterios de acep|critérios de aceit|验收标准|受け入れ)/iu,
      ),
    ),
    steps: stepsIn([...tasks]),
    mentions: (oddFiles) => mentionsIn(story, convention, oddFiles),
    citesIn: (text) => [...text.matchAll(CITATION)].flatMap(([, list = ""]) => numbersIn(list)),
  };
}

function criteriaIn(lines: readonly NestedLine[]): Criterion[] {
  const labelled = labelledCriteria(lines, /^AC[ #-]{0,2}(\d{1,3}(?:\.\d{1,3}){0,3})/);
  if (labelled.length > 0) return labelled;
  const items = topItems(lines);
  const numbered = items.filter(({ ordinal }) => ordinal !== undefined);
  return (numbered.length > 0 ? numbered : items).map((line, index) => criterionAt(line, String(index + 1)));
}
