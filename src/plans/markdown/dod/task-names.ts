import type { Dod } from "../../../model/dod.ts";
import { labelOf, unwrapped } from "../outline/inline.ts";
import { readLines } from "../outline/lines.ts";
import { normalise, sourceLines, splitFrontMatter } from "../outline/source.ts";
import { fieldIn } from "./fields.ts";

export type TaskNames = Pick<Dod, "task" | "title">;

const DECLARED_TASK =
  /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const MAY_NAME_TASK = /task[^\w\n]{0,12}[:：|—–-]/i;
const CRITERIA_TITLE = /^[*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;

/**
 * Reads a DoD's title and task name. This runs for every task in a repository, even for a DoD that was damaged after it
 * was frozen. So it loads neither the vocabulary nor a YAML parser, and never throws a refusal.
 */
export function readTaskNames(text: string): TaskNames {
  // The names nearly always come before the first section, so look there first, unless front matter could run past it.
  const end = text.indexOf("\n## ");
  const names: TaskNames = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
  return names.title && (names.task || !MAY_NAME_TASK.test(text.slice(end))) ? names : namesIn(text);
}

function namesIn(text: string): TaskNames {
  const { frontMatter, body } = splitFrontMatter(normalise(text));
  let task = declaredTask(frontMatter);
  let title: string | undefined;
  let inCriteria = false;
  for (const line of readLines(sourceLines(body), "", "lenient")) {
    if (line.level === 1) title ??= titleIn(line.text);
    if (line.kind !== "item" && CRITERIA_TITLE.test(line.text)) inCriteria = line.level !== 1;
    else if (line.level !== undefined) inCriteria &&= line.level > 2;
    else if (line.indent <= 3) task ??= fieldIn(line, "task", inCriteria).map(unwrapped).find(Boolean);
  }
  return { task, title };
}

function declaredTask(frontMatter: string): string | undefined {
  const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
  const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
  return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || undefined;
}

function titleIn(heading: string): string {
  const label = labelOf(heading);
  return (label?.name.toLowerCase() === "task" && label.rest) || heading;
}
