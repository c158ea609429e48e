import { enforceLimit } from "../../model/limits.ts";
import type { Refusal } from "../../model/refusal.ts";
import { criterionKey } from "../../model/criteria.ts";
import { criteriaOf } from "./criteria.ts";
import { malformed, quoted, unfilled } from "./fault.ts";
import { frameworkCriteria } from "./frameworks.ts";
import type { Line } from "./lines.ts";
import type { Criterion } from "../../model/dod.ts";
import { isPlaceholder } from "./placeholders.ts";
import { holdsCriteria, type Section } from "./sections.ts";

const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;

/** The criteria of the one task that the file holds. There is at least one, and no id comes twice. */
export function chooseCriteria(lines: readonly Line[], sections: readonly Section[], path: string): Criterion[] {
  const criteria = frameworkCriteria(lines, sections, path) ?? generalCriteria(sections, path);
  enforceLimit("criteria", criteria.length, { path });
  const lineOfKey = new Map<string, number>();
  for (const { id, text, line } of criteria) {
    if (isPlaceholder(text)) throw unfilled(text, { path, line });
    const earlier = lineOfKey.get(criterionKey(id));
    if (earlier !== undefined) {
      throw malformed(`The id ${id} is already used on line ${earlier}.`, "Give each criterion its own id.", {
        path,
        line,
      });
    }
    lineOfKey.set(criterionKey(id), line);
  }
  return criteria;
}

function generalCriteria(sections: readonly Section[], path: string): Criterion[] {
  const firstChoice = sections.filter(({ kind }) => kind === "criteria");
  const fallbacks = sections.filter(({ kind }) => kind === "fallback");
  refuseSeveralTasks(sections, path);
  // Where there are several fallbacks, "Definition of done" tends to hold the team's routine and not the task's.
  const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
  const choices = firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks];
  for (const choice of choices) {
    const criteria = criteriaOf(choice, path);
    if (criteria.length > 0) return criteria;
  }
  throw noCriteria(firstChoice[0] ?? fallbacks.find(({ name }) => name !== ""), path);
}

function refuseSeveralTasks(sections: readonly Section[], path: string): void {
  const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
  const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
  const repeat = scope && criteria ? scope : [scope, criteria].find((pair) => pair && underTwoTasks(pair));
  if (!repeat) return;
  const [first, second] = repeat;
  const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
  throw malformed(cause, "Put each task in a file of its own.", { path, line: second.opener.line });
}

function firstRepeat(sections: readonly Section[]): [Section, Section] | undefined {
  const byName = new Map<string, Section>();
  for (const section of sections) {
    const first = byName.get(section.name);
    // A label that repeats the heading above it is the same section.
    if (first && first.opener !== section.parent) return [first, section];
    if (!first) byName.set(section.name, section);
  }
  return undefined;
}

function underTwoTasks([{ parent: first }, { parent: second }]: [Section, Section]): boolean {
  if (!first || !second || first === second || first.level !== second.level) return false;
  return first.level === 1 || (TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text));
}

function noCriteria(section: Section | undefined, path: string): Refusal {
  if (!section) {
    const cure =
      'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
    return malformed("There are no acceptance criteria.", cure, { path, line: 1 });
  }
  const cure = 'Write each criterion as a bullet: "- Given …, When …, Then …".';
  const prose = section.lines.find(({ kind }) => kind === "text" || kind === "code");
  if (!prose)
    return malformed(`The section ${quoted(section.name)} lists no criteria.`, cure, {
      path,
      line: section.opener.line,
    });
  const location = { path, line: prose.line };
  if (isPlaceholder(prose.text)) return unfilled(prose.text, location);
  return malformed(
    `The criteria are ${prose.kind === "code" ? "a code block" : "a paragraph"}, not a list.`,
    cure,
    location,
  );
}
