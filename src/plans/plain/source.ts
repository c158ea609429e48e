import { literalPrefix } from "../../model/paths/pattern.ts";
import type { Matcher } from "../../model/paths/matcher.ts";
import type { Framework } from "../framework.ts";

const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
/** The folders through which a plan moves as its work goes on. */
const STAGE = /(?<=^|\/)(?:active|in-progress|(archived?|completed?|done))\//gi;
/** A plan with such a general file name is named after its folder. */
const ANY_PLAN = /^(?:plan|readme|index)$/i;
const TICKET = /^[a-z]+-\d+(?:\.\d+)*(?![a-z\d])/i;

function idOf(task: string): string {
  const [name = "", folder = name] = task.split("/").reverse();
  return ANY_PLAN.test(name) ? folder : name;
}

function ticketIn(name: string): string | undefined {
  return TICKET.exec(name)?.[0].toLowerCase();
}

/** The files that the policy's `plan-files` matches. Each is one plan. */
export function plainPlans(files: Matcher): Framework {
  const entries = files.patterns.filter(({ negated }) => !negated);
  return {
    name: "markdown",
    roots: entries.flatMap(({ alternatives }) => alternatives.map((one) => literalPrefix(one) || ".")),
    documentOf(path) {
      if (!MARKDOWN.test(path) || !files.matches(path)) return undefined;
      const isArchived = [...path.matchAll(STAGE)].some(([, end]) => end !== undefined);
      return { task: path.replace(STAGE, "").replace(MARKDOWN, ""), name: "plan", isArchived };
    },
    isBookkeeping: () => false,
    idOf,
    aliasesOf: (task) => [idOf(task).replace(/^\d{4}-?\d\d-?\d\d[-_]|[-_.]\d{8}$|[-_.]plan$/gi, "")],
    isNamedByBranch: (name, task) => ticketIn(name) !== undefined && ticketIn(name) === ticketIn(idOf(task)),
    isNamedIn(subject, task) {
      const ticket = ticketIn(idOf(task));
      return ticket !== undefined && subject.split(/[^\w.-]+/).some((word) => word.toLowerCase() === ticket);
    },
  };
}
