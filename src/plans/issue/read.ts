// Reads an issue with the same vocabulary as a DoD. Anyone may write an issue, so a line that would make a DoD
// malformed is just left out.
import type { Criterion, Dod, ExtraHeadings, InertLine } from "../../model/dod.ts";
import { limitOf } from "../../model/limits.ts";
import { Refusal, unlessRefused } from "../../model/refusal.ts";
import { shortened, toNfc } from "../../model/text.ts";
import { withUniqueIds } from "../markdown/lenient/criteria.ts";
import { plainWords, withoutBold } from "../markdown/outline/inline.ts";
import { readLines } from "../markdown/outline/lines.ts";
import { type NestedLine, readNested, topItems } from "../markdown/outline/nesting.ts";
import { normalise, sourceLines } from "../markdown/outline/source.ts";
import { criteriaOf, textAt } from "../markdown/strict/criteria-list.ts";
import { readPathLists } from "../markdown/strict/path-lists.ts";
import { type Section, readSections, sectionNamer } from "../markdown/strict/sections.ts";
import { isPlaceholder } from "../markdown/vocabulary/placeholders.ts";
import { holdsPaths } from "../markdown/vocabulary/titles.ts";
import { bansInSentences } from "./bans.ts";

export type IssueTerms = Pick<Dod, "criteria" | "scope" | "deny" | "generated" | "inertLines">;
type Lists = Omit<IssueTerms, "criteria">;

/** What an issue form writes for a field that was left empty. */
const NO_ANSWER = /^(?:_No response_|None|N\/A)\.?[ \t]*$/gim;
/** People list features under these titles as often as paths. */
const LOOSE_SCOPE = /^(?:in )?scope$/;
/** A template's boxes, such as "I have searched the existing issues", are about the reporter. */
const ABOUT_THE_REPORTER = /^\W*I\b/;
/** All the lists are read again after each refused line, so these limits keep a large issue quick. */
const MOST_REFUSED_LINES = 20;
const MOST_LINES_REREAD = 10_000;

/** Never throws a Refusal. `path` is what findings call the issue. */
export function readIssue(body: string, path: string, headings?: ExtraHeadings): IssueTerms {
  const text = normalise(toNfc(body)).replace(NO_ANSWER, "");
  const nameOf = sectionNamer(headings);
  const sections = readSections(
    readLines(sourceLines(text), path, "lenient"),
    (title) => nameOf(title) ?? (LOOSE_SCOPE.test(plainWords(title)) ? "scope" : undefined),
  );
  const listsOnlyPaths = (section: Section): boolean => readLists([section]).inertLines.length === 0;
  const lists = readLists(
    sections.filter((one) => holdsPaths(one.kind) && (!LOOSE_SCOPE.test(one.name) || listsOnlyPaths(one))),
  );
  const nested = readNested({ path, text });
  const criteria = (underHeading(sections) ?? checkBoxes(nested)).filter((one) => !isPlaceholder(one.text));
  const deny = [...new Map([...lists.deny, ...bansInSentences(nested)].map((ban) => [ban.text, ban])).values()];
  const banning = new Set([...lists.deny, ...deny].map(({ line }) => line));
  return {
    ...lists,
    criteria: withUniqueIds(criteria.slice(0, limitOf("criteria"))),
    deny,
    inertLines: lists.inertLines.filter(({ line }) => !banning.has(line)),
  };
}

function underHeading(sections: readonly Section[]): Criterion[] | undefined {
  const read = (kind: Section["kind"]): Criterion[] => {
    const own = sections.filter((section) => section.kind === kind);
    // The fallback for a list in which only some items have ids: the items are numbered in order.
    const items = (): Omit<Criterion, "id">[] =>
      own.flatMap(({ lines }) =>
        lines.flatMap(({ kind, depth, line }, at) =>
          kind === "item" && depth < 2 ? { text: textAt(lines, at), line } : [],
        ),
      );
    return unlessRefused(() => criteriaOf(own)) ?? numbered(items());
  };
  return [read("criteria"), read("fallback")].find((criteria) => criteria.length > 0);
}

function checkBoxes(lines: readonly NestedLine[]): Criterion[] {
  const boxes = topItems(lines).filter(({ box, quoted }) => box !== undefined && !quoted);
  return numbered(boxes.filter(({ text }) => !ABOUT_THE_REPORTER.test(text)));
}

function numbered(items: readonly Omit<Criterion, "id">[]): Criterion[] {
  return items.map(({ text, line }, index) => ({ id: String(index + 1), text: withoutBold(text), line }));
}

/**
 * Reads the lists of paths. If a line is refused, reads them again without it, so that one bad line does not lose the
 * others.
 */
function readLists(sections: readonly Section[], refused: readonly InertLine[] = []): Lists {
  try {
    const kept = sections.map((section) => ({
      ...section,
      lines: section.lines.filter(({ line }) => !refused.some((one) => one.line === line)),
    }));
    const lists = readPathLists([], kept);
    return { ...lists, inertLines: [...refused, ...lists.inertLines] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line = 1 } = error.location;
    const lines = sections.flatMap((section) => section.lines);
    const text = lines.find((one) => one.line === line)?.text ?? "";
    const all = [...refused, { section: "scope" as const, text: shortened(text, 200), line, reason: error.fix }];
    return all.length > MOST_REFUSED_LINES || all.length * lines.length > MOST_LINES_REREAD
      ? { scope: [], deny: [], generated: [], inertLines: all }
      : readLists(sections, all);
  }
}
