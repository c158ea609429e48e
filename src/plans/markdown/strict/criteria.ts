import { criterionKey } from "../../../model/criteria.ts";
import type { Criterion } from "../../../model/dod.ts";
import { enforceLimit } from "../../../model/limits.ts";
import type { Refusal } from "../../../model/refusal.ts";
import { malformed, quoted, unfilled } from "../faults.ts";
import type { Line } from "../outline/lines.ts";
import { isPlaceholder } from "../vocabulary/placeholders.ts";
import { holdsCriteria } from "../vocabulary/titles.ts";
import { criteriaOf } from "./criteria-list.ts";
import type { Section } from "./sections.ts";
import { toolCriteria } from "./tool-specs.ts";

const ADD_SECTION =
  'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;

/** The criteria of the one task that the file holds. There is at least one, and no id comes twice. */
export function chooseCriteria(lines: readonly Line[], sections: readonly Section[], path: string): Criterion[] {
  const criteria = toolCriteria(lines, sections) ?? generalCriteria(sections, path);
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
  // "Definition of done" often holds the team's general checklist, so any other fallback section is preferred.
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
