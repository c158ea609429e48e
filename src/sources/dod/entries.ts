import { accessOf } from "./access.ts";
import { maskCode, plainWords, withoutMarker } from "./inline.ts";
import { labelOf } from "./label.ts";
import type { Line } from "./lines.ts";
import { leadingPaths, looksLikePath } from "./path-run.ts";
import { standsApart } from "./sections.ts";

const DANGLING =
  /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;

/** One line for each entry of a list of paths: wrapped lines are joined, and table rows become "paths — note". */
export function entriesOf(lines: readonly Line[]): Line[] {
  const entries: Line[] = [];
  let previous = "";
  let openBrackets = 0;
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
      last.text += ` ${line.text}`;
    } else {
      entries.push(entryOf(line));
      openBrackets = 0;
    }
    previous = line.text;
    const masked = maskCode(line.text);
    openBrackets += masked.split("(").length - masked.split(")").length;
  }
  return entries;
}

function wraps(entry: Line, previous: string, line: Line): boolean {
  const label = labelOf(line.text);
  if (label && standsApart(line) && label.name.length < 40 && accessOf(label.name) !== undefined) return false;
  if (DANGLING.test(previous.slice(-12))) return true;
  if (labelOf(previous)?.rest === "" && leadingPaths(previous).paths.length === 0) return false;
  if (entry.kind === "item" || line.indent > entry.indent)
    return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
  // A plain list has one path on each line, while a sentence goes on until its full stop.
  const listed = leadingPaths(labelOf(previous)?.rest ?? "").paths.length + leadingPaths(previous).paths.length > 0;
  return !listed && !/[.!。]$/.test(previous) && previous.includes(" ");
}

function entryOf(line: Line): Line {
  if (line.kind === "row") return { ...line, text: rowText(line) };
  if (line.kind === "heading") return { ...line, text: withoutMarker(line.text.replace(/^\d[\d.]{0,8}[.)]? /, "")) };
  if (line.kind === "code") return { ...line, text: line.text.replace(/^[-*+] +/, "") };
  return { ...line, text: withoutMarker(line.text), depth: standsApart(line) ? 0 : line.depth };
}

const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const MOST_COLUMNS = 20;

function rowText({ cells: allCells = [], columns = [] }: Line): string {
  const cells = allCells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
  const titles = columns.slice(0, MOST_COLUMNS).map((title) => plainWords(title.slice(0, 80)));
  const holdsPath = (cell = ""): boolean => leadingPaths(cell).paths.some(looksLikePath);
  let column = titles.findIndex(
    (title, index) => PATH_COLUMN.test(title) && leadingPaths(cells[index] ?? "").paths.length > 0,
  );
  // With no column for paths, only the first two can hold them: later ones are notes.
  if (column < 0 && !titles.some((title) => PATH_COLUMN.test(title))) column = cells.slice(0, 2).findIndex(holdsPath);
  if (column < 0)
    column = Math.max(
      0,
      titles.findIndex((title) => PATH_COLUMN.test(title)),
    );

  const notes = cells.flatMap((cell, index) => {
    const title = titles[index] ?? "";
    if (index === column) return [];
    if (FLAG_COLUMN.test(title) && /^\W{0,2}(?:no?\b|false|❌|✗|[—–-]?$)/iu.test(cell)) return ["read-only"];
    const isMode = MODE_COLUMN.test(title) && cell.split(" ").length <= 2;
    const access = isMode ? accessOf(cell.replace(/^R$/, "read")) : undefined;
    return [access === "none" ? "read-only" : access === "deny" ? "forbidden" : cell];
  });
  const title = titles[column] ?? "";
  const access = accessOf(title);
  const label = access === "none" || access === "deny" ? `${title}: ` : "";
  return label + [cells[column] ?? "", ...notes].join(" — ");
}
