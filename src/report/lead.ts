// What every format leads with: the places to look, and the findings that they leave for later.
import { type Place, describeOthers, placesOf } from "../engine/attention.ts";
import { linesOf, sharedEnds } from "../engine/quotes.ts";
import type { Finding, Report } from "../engine/report.ts";
import type { Location } from "../model/finding.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { openFindings } from "./wording.ts";

const MOST_ALIKE = 5;

export interface Lead {
  finding: Finding;
  /** "And 29 more in jobs/". */
  others?: string;
  /** The first few of those others that have the same message, and so need only their location. */
  alike: Finding[];
  isCut: boolean;
  /** Places in a row that have the same rule and fix share one title, above the first, and one fix, below the last. */
  hasTitle: boolean;
  fix: "given" | "as above" | "below";
}

export function leadsOf(report: Report): { leads: Lead[]; rest: Finding[] } {
  const places = placesOf(report);
  const leads = places.map((place, index): Lead => {
    const alike = alikeIn(place);
    const matches = ({ lead }: Place): boolean =>
      lead.rule === place.lead.rule && lead.severity === place.lead.severity && lead.fix === place.lead.fix;
    const [previous, next] = [places[index - 1], places[index + 1]];
    const runStart = places.slice(0, index).findLastIndex((one) => !matches(one)) + 1;
    const fix = next && matches(next) ? "below" : places.slice(0, runStart).some(matches) ? "as above" : "given";
    const hasTitle = !previous || !matches(previous);
    const isCut = alike.length < place.others.length;
    const count = describeOthers(place);
    const others = count !== undefined && alike.length === 0 ? `${count}, under "Also found"` : count;
    return { finding: place.lead, others, alike, isCut, hasTitle, fix };
  });
  const shown = new Set(leads.flatMap(({ finding, alike }) => [finding, ...alike]));
  return { leads, rest: openFindings(report).filter((finding) => !shown.has(finding) && !isExpected(finding)) };
}

function alikeIn({ lead, others }: Place): Finding[] {
  const isAlike = ({ message, fix, severity, path }: Finding): boolean =>
    message === lead.message && fix === lead.fix && severity === lead.severity && path !== undefined;
  return others.filter(isAlike).slice(0, MOST_ALIKE);
}

/** Where contracts are optional most changes have none, and the report's opening says so already. */
function isExpected({ rule, severity }: Finding): boolean {
  return rule === "contract-missing" && severity === "notice";
}

/** The findings that are worth an annotation, with those of the places to look at the front. */
export function leadsFirst(report: Report): Finding[] {
  const leads = placesOf(report).map(({ lead }) => lead);
  return [...leads, ...report.findings.filter((finding) => !leads.includes(finding) && !isExpected(finding))];
}

/** A finding's excerpts as the lines of a diff, without the indentation that they all share. */
export function quotedLines({ before, after }: Pick<Finding, "before" | "after">): string[] {
  const spaced = (text?: string): string[] => linesOf(text?.replaceAll("\t", "    "));
  const [old, now] = [spaced(before?.text), spaced(after?.text)];
  const { start, end } = sharedEnds(old, now);
  const indent = Math.min(...[...old, ...now].map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const marked = (mark: string, lines: string[]): string[] =>
    lines.map((line) => `${mark} ${line.slice(indent)}`.trimEnd());
  return [
    ...marked(" ", now.slice(0, start)),
    ...marked("-", old.slice(start, old.length - end)),
    ...marked("+", now.slice(start, now.length - end)),
    ...marked(" ", now.slice(now.length - end)),
  ];
}

/** Where a test or a check that is gone stood in the merge base. */
export function removedAt({ rule, path, before, after }: Finding): Location | undefined {
  return before && !after && FINDING_KINDS[rule].findsFakedWork
    ? { path: before.path ?? path, line: before.line }
    : undefined;
}
