import type { Criterion } from "../../../model/dod.ts";
import { malformed, quoted } from "../faults.ts";
import { labelOf, plainWords, withoutMarker } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import { type LeadingId, isWellKnown, leadingId } from "../vocabulary/ids.ts";
import { splitTitle } from "../vocabulary/titles.ts";
import type { Section } from "./sections.ts";

/** A criterion before it is known whether its list has ids. */
type Candidate = Line & { start: LeadingId | undefined };

/** Titles of groups that may appear among the criteria, but whose items are not criteria. */
const ASIDE =
  /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;

/** The criteria of the sections, with their ids or else numbered in order. */
export function criteriaOf(sections: readonly Section[]): Criterion[] {
  const candidates = sections.flatMap(candidatesOf);
  const series = seriesInUse(candidates);
  const identified = candidates.find(({ start }) => start && series.has(start.series));
  return candidates.map((candidate, index) => {
    const { text, line, start } = candidate;
    if (!identified) return { id: String(index + 1), text, line };
    if (start && (start.marked || series.has(start.series))) return { id: start.id, text: start.rest, line };
    const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
    const cure = "Give every criterion an id, or indent this one under the criterion that it details.";
    throw malformed(cause, cure, candidate);
  });
}

/**
 * Finds the prefixes that are really used as ids, as opposed to words such as "UTF-8" or "S3" that start a sentence.
 */
function seriesInUse(candidates: readonly Candidate[]): Set<string> {
  const starts = candidates.flatMap(({ start }) => start ?? []);
  const everyOne = starts.length === candidates.length;
  const distinct = new Set(starts.map(({ id }) => id)).size;
  const ids = new Map<string, Set<string>>();
  for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? new Set<string>()).add(id));
  const isId = ({ series, id, marked }: LeadingId): boolean => {
    const repeats = (ids.get(series)?.size ?? 0) > 1;
    const isFirst = /^\D*0*[01](?!\d)/.test(id);
    if (series === "")
      return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
    if (isWellKnown(series)) return true;
    if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
    return repeats || (series.length <= 2 && isFirst) || (everyOne && (starts.length === 1 || distinct > 1));
  };
  return new Set(starts.filter(isId).map(({ series }) => series));
}

function candidatesOf({ lines, opener }: Section): Candidate[] {
  const top = opener.kind === "item" ? opener.depth : 0;
  const candidates: Candidate[] = [];
  let skipBelow: number | undefined;
  let underId = false;
  let ended = false;
  let grouped = false;

  for (const [index, line] of lines.entries()) {
    if (line.kind === "heading") {
      if (skipBelow !== undefined && (line.level ?? 0) > skipBelow) continue;
      const candidate = headingCandidate(line, lines[index + 1]);
      if (candidate) candidates.push(candidate);
      skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : undefined;
      underId = ended = grouped = false;
      continue;
    }
    if (skipBelow !== undefined || line.quoted || line.kind === "code" || line.kind === "rule") continue;

    if (standsApart(line) && !isBareCheckbox(line)) {
      const label = labelOf(line.text);
      if (!ended && startsParagraphCriterion(line, candidates)) {
        candidates.push(withId(line, textAt(lines, index)));
        underId = true;
      } else if (label && (!line.continues || label.rest === "") && !underId) {
        const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
        if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
        else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
      }
    } else if (!ended && isOutermost(line, top)) {
      const candidate = withId(line, textAt(lines, index));
      const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
      if (candidate.text !== "" && !isDetail) candidates.push(candidate);
    }
  }
  return candidates;
}

function withId(line: Line, text: string): Candidate {
  return { ...line, text, start: leadingId(text) };
}

function isOutermost(line: Line, top: number): boolean {
  return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}

/** "### AC-1: Export" and "### Scenario 1" are criteria, while "### 1. Export" over a list is a group of them. */
function headingCandidate(heading: Line, next: Line | undefined): Candidate | undefined {
  const firstItem = next?.kind === "item" ? next.text : undefined;
  const inner = leadingId(firstItem ?? "");
  const start = leadingId(heading.text);
  if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return undefined;
  if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return { ...heading, start: undefined };
  if (!start) return undefined;
  const isId =
    start.series === ""
      ? firstItem === undefined || /^\W{0,2}Given\b/i.test(firstItem)
      : start.marked || start.series.length === 1;
  return isId ? { ...heading, start: { ...start, marked: true } } : undefined;
}

function startsParagraphCriterion(line: Line, before: readonly Candidate[]): boolean {
  const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
  if (!marked || series === "") return false;
  // "AC1 is checked by hand" after the list only refers to a criterion, and does not define one.
  const isSetOff = !line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || /^\p{Lu}/u.test(rest);
  return isSetOff && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}

function continuesSeries(candidates: readonly Candidate[], next: Line | undefined): boolean {
  const last = candidates.at(-1)?.start;
  const start = leadingId(next?.text ?? "");
  return start !== undefined && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}

function isBareCheckbox({ kind, text, depth }: Line): boolean {
  return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[☐☑✅✓✔])/u.test(text);
}

/** The text of the row, item or paragraph that starts at `index`, with its wrapped lines. */
export function textAt(lines: readonly Line[], index: number): string {
  const { cells, text = "" } = lines[index] ?? {};
  const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
  if (cells) return parts.join(" — ");
  for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
    const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
    if (standsApart(next) && startsAnew) break;
    parts.push(next.text);
  }
  return parts.join(" ").trim();
}
