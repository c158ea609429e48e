import type { Dod } from "../../../model/dod.ts";
import {
  fieldIn,
  labelOf,
  lineBreaksOf,
  normalise,
  splitFrontMatter,
  tidy,
  unwrapped,
  withoutComments,
} from "./inline.ts";

export type TaskNames = Pick<Dod, "task" | "title">;

const DECLARED_TASK =
  /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
const FENCE = `^${INDENT}(\`{3,200}(?!.*\`)|~{3,200})[^]*?(?:\\n${INDENT}\\1[\`~]*[ \\t]*$|(?![^]))`;
const FENCE_OR_COMMENT = new RegExp(`${FENCE}|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))`, "gm");
const CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
/** A line that is not nested: its quote marks and bullet, then its text. */
const OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;

/**
 * What a DoD calls itself. It is asked of every task in a repository, even of a DoD that was spoilt after it was
 * frozen, so it parses no Markdown or YAML and refuses nothing.
 */
export function readTaskNames(text: string): TaskNames {
  // The names nearly always come before the first section. Front matter may run past it.
  const end = text.indexOf("\n## ");
  const names: TaskNames = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
  return names.title && (names.task || !/task/i.test(text.slice(end))) ? names : namesIn(text);
}

function namesIn(text: string): TaskNames {
  const { frontMatter, body } = splitFrontMatter(normalise(text));
  let task = declaredTask(frontMatter);
  let title: string | undefined;
  let inCriteria = false;
  const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
  for (let index = 0; index < lines.length && !(title && task); index++) {
    const previous = lines[index - 1] ?? "";
    const line = (lines[index] = withoutComments(lines[index] ?? ""));
    // The head of a table names its columns.
    if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
    const level = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
    if (level === 1) title ??= titleIn(line.trim().slice(1));
    else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
    if (CRITERIA_TITLE.test(line)) inCriteria = level !== 1;
    else if (level !== undefined) inCriteria &&= level > 2;
    else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line))))
      task ??= taskIn(line);
  }
  return { task, title };
}

function declaredTask(frontMatter: string): string | undefined {
  const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
  const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
  return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || undefined;
}

function titleIn(heading: string): string | undefined {
  const text = tidy(heading).replace(/ #+$/, "");
  const label = labelOf(text);
  return (label?.name.toLowerCase() === "task" && label.rest) || text.trim() || undefined;
}

function taskIn(line: string): string | undefined {
  const text = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
  const [beforePipe, name = "", value = ""] = text.split("|", 3);
  const values = fieldIn(beforePipe === "" ? `${name.trim()}: ${value.trim()}` : text, "task");
  return values.map(unwrapped).find((task) => task !== "");
}
