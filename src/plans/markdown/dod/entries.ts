import { quoted } from "../faults.ts";
import { labelOf, maskCode, plainWords } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";
import {
  type Ruling,
  WRITE,
  closes,
  refusalOfClauses,
  refusalOfDescription,
  rulingOfTitle,
  strictest,
  withoutMarks,
} from "./access.ts";
import { type PathRun, leadingPaths, looksLikePath } from "./paths.ts";

/** One entry of a list of paths: an item with its wrapped lines, a table row, a heading or a plain line. */
export interface Entry extends Line, PathRun {
  label?: string | undefined;
  /** What its label says, which may hold for the lines that follow too. */
  stated?: Ruling | undefined;
  /** What its marks, its description and its other cells say against it. */
  refusal?: Ruling | undefined;
}

type Reading = Omit<Entry, keyof Line>;

const DANGLING =
  /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;

export function entriesOf(lines: readonly Line[]): Entry[] {
  const joined: Line[] = [];
  let previous = "";
  let openBrackets = 0;
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
      last.text += ` ${line.text}`;
      if (line.comment) last.comment = `${line.comment};${last.comment ?? ""}`;
    } else {
      const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
      joined.push({ ...line, text: line.text.replace(marker, ""), depth: standsApart(line) ? 0 : line.depth });
      openBrackets = 0;
    }
    previous = line.text;
    const masked = maskCode(line.text);
    openBrackets += masked.split("(").length - masked.split(")").length;
  }
  const entries = joined.flatMap(entriesIn).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
  for (const [index, entry] of entries.entries()) {
    // A comment can take a grant back, though it never makes one.
    const hidden = entry.comment ? refusalOfDescription(entry.comment) : undefined;
    entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
    if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
  }
  return entries;
}

/** A line under an entry that only refuses, as in "- `infra/`" with "- do not touch" nested below it. */
function refusalBelow(entry: Entry, next: Entry | undefined): Ruling | undefined {
  const isDetail = next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0;
  if (!isDetail || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return undefined;
  return /[,;:(—]/.test(next.text) ? undefined : refusalOfClauses(next.text);
}

export function isComment({ kind, text }: Line): boolean {
  return kind === "code" && /^(?:#|\/\/)/.test(text);
}

function wraps(entry: Line, previous: string, line: Line): boolean {
  const label = labelOf(line.text);
  if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
  if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
  if (DANGLING.test(previous.slice(-12))) return true;
  const listsPaths = read(previous).paths.length > 0;
  if (labelOf(previous)?.rest === "" && !listsPaths) return false;
  if (entry.kind === "item" || line.indent > entry.indent)
    return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
  // A plain list has one path on each line, while a sentence goes on until its full stop.
  return !listsPaths && !/[.!。]$/.test(previous) && previous.includes(" ");
}

const VERB = new RegExp(
  `^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[—–-] )?`,
  "i",
);
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;

/** Marks, a label or a verb, the paths, and a description: all but the paths may be left out. */
function read(text: string): Reading {
  const { rest, refusal: mark } = withoutMarks(text);
  const direct = describedPaths(rest, mark);
  const label = labelOf(rest);
  // "tests: `a.ts`" and "Add/Edit: `a.ts`" start with a label, while "`docs`: why" and "a.ts: why" start with a path.
  const isLabel = direct.paths.some(looksLikePath)
    ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "")
    : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
  if (direct.paths.length > 0 && !isLabel) return direct;
  const verb = VERB.exec(rest)?.[0];
  const afterVerb = verb === undefined ? undefined : describedPaths(rest.slice(verb.length), mark, verb);
  if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
  if (!label) return direct;
  const listed = withoutMarks(label.rest);
  const run = describedPaths(listed.rest, listed.refusal, label.name);
  // Before a label, most marks only decorate.
  const refusingMark = mark?.access === "deny" ? mark : undefined;
  const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
  return { ...run, paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [], stated };
}

function describedPaths(text: string, mark: Ruling | undefined, label?: string): Reading {
  let run = leadingPaths(text);
  // A move writes at both of its ends.
  const arrow = /^(?:→|->|=>|to) /.exec(run.note)?.[0];
  if (arrow !== undefined && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
    const target = leadingPaths(run.note.slice(arrow.length));
    if (target.paths.some(looksLikePath)) run = { ...target, paths: [...run.paths, ...target.paths] };
  }
  const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
  return { ...run, label, refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description)) };
}

/** A short name such as "Backend" only groups paths. A sentence that says nothing of writing is in doubt. */
export function rulingOfLabel(name: string): Ruling | undefined {
  const doubt: Ruling = { access: "none", reason: "its label is a sentence that does not speak of writing" };
  return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? undefined : doubt);
}

const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
/** Columns in which a "no" says nothing about access. */
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;

/** The line's entry, and in a row one more for each cell of paths under a title such as "Forbidden". */
function entriesIn(row: Line): Entry[] {
  if (!row.cells) return [{ ...row, ...read(isComment(row) ? "" : row.text) }];
  const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
  const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
  const readings = cells.map(read);
  const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
  const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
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
