import { quoted } from "../faults.ts";
import { plainWords } from "../outline/inline.ts";
import type { Line } from "../outline/lines.ts";
import { withoutMarks } from "../vocabulary/marks.ts";
import { PATH_COLUMN, looksLikePath } from "../vocabulary/paths.ts";
import { type Ruling, closes, strictest } from "../vocabulary/rulings.ts";
import { type Entry, readEntry } from "./entry.ts";
import { refusalOfDescription, rulingOfTitle } from "./wording.ts";

const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
/** Columns in which a "no" says nothing about access. */
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;

/** A row is one entry, and one more for each cell of paths under a title such as "Forbidden". */
export function entriesInRow(row: Line): Entry[] {
  const cells = (row.cells ?? []).slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
  const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
  const readings = cells.map(readEntry);
  const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
  const titled = titles.map((title) => PATH_COLUMN.strict.test(plainWords(title)));
  const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
  // With no column for paths, only the first two can hold them: later ones are notes.
  const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
  const column = filled >= 0 ? filled : Math.max(0, unfilled);
  const others = cells.filter((_, index) => index !== column);
  return readings.flatMap((reading, index) => {
    const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
    const text = cells[index] ?? "";
    if (index !== column) return holdsPaths[index] && closes(stated) ? { ...row, ...reading, text, stated } : [];
    const said = cells.map((cell, at) => (at === column ? undefined : refusalOfCell(cell, titles[at] ?? "")));
    const withOthers = (first: string): string => [first, ...others].join(" — ");
    const refusal = strictest(reading.refusal, ...said);
    return { ...row, ...reading, text: withOthers(text), note: withOthers(reading.note), stated, refusal };
  });
}

/** What another cell of the row says against its paths, as "no" does under "Writable" and "yes" under "Locked". */
function refusalOfCell(cell: string, title: string): Ruling | undefined {
  const name = plainWords(title);
  const { rest, refusal: mark } = withoutMarks(`${cell} `);
  const words = plainWords(rest);
  const isNo = /^(?:no?|n a|false)$/.test(words) || (words === "" && mark !== undefined);
  const isBlank = words === "" && rest.trim() === cell;
  const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
  if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words))
    return isBlank || (isNo && (words !== "" || /[❌✗✘]/u.test(cell))) ? undefined : { access: "read", reason };
  if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words))
    return { access: "read", reason };
  if (isNo && FACT_COLUMN.test(name)) return undefined;
  const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : undefined;
  return strictest(refusalOfDescription(cell), mode?.access === "write" ? undefined : mode);
}
