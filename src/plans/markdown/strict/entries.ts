import { labelOf, maskCode } from "../outline/inline.ts";
import { type Line, type Run, runsOf, standsApart } from "../outline/lines.ts";
import { withoutMarks } from "../vocabulary/marks.ts";
import { type Ruling, strictest } from "../vocabulary/rulings.ts";
import { type Entry, isComment, readEntry } from "./entry.ts";
import { entriesInRow } from "./rows.ts";
import { refusalOfClauses, refusalOfDescription, rulingOfTitle } from "./wording.ts";

/** A line that ends like this continues on the next one. */
const DANGLING =
  /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;

/** The entries in the lines of a list of paths, each with any wording or mark that refuses it. */
export function entriesOf(lines: readonly Line[]): Entry[] {
  let openBrackets = 0;
  const runs = runsOf(lines, (line, run) => {
    const { text } = run.at(-1) ?? run[0];
    const masked = maskCode(text);
    openBrackets = (run.length > 1 ? openBrackets : 0) + masked.split("(").length - masked.split(")").length;
    return line.kind === "text" && (openBrackets > 0 || wraps(run[0], text, line));
  });
  const entries = runs
    .map(joined)
    .flatMap((line): Entry[] =>
      line.cells ? entriesInRow(line) : [{ ...line, ...readEntry(isComment(line) ? "" : line.text) }],
    )
    .filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
  for (const [index, entry] of entries.entries()) {
    // An HTML comment can withdraw a path, but can never allow one.
    const hidden = entry.comment ? refusalOfDescription(entry.comment) : undefined;
    entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
    if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
  }
  return entries;
}

function joined(run: Run): Line {
  const [first] = run;
  const marker = first.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : first.kind === "code" ? /^[-*+] +/ : "";
  const text = run.map(({ text }) => text).join(" ");
  const comments = run.map(({ comment }) => comment).filter(Boolean);
  const depth = standsApart(first) ? 0 : first.depth;
  return { ...first, text: text.replace(marker, ""), comment: comments.reverse().join(";"), depth };
}

/** An entry may be refused by a line under it that says nothing else, as in "- `infra/`" with "- do not touch" nested below it. */
function refusalBelow(entry: Entry, next: Entry | undefined): Ruling | undefined {
  const isDetail = next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0;
  if (!isDetail || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return undefined;
  return /[,;:(—]/.test(next.text) ? undefined : refusalOfClauses(next.text);
}

/** Whether the line continues the entry, whose last line so far is `previous`, rather than starting a new one. */
function wraps(entry: Line, previous: string, line: Line): boolean {
  const label = labelOf(line.text);
  if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
  if (standsApart(line) && withoutMarks(line.text).rest !== line.text && readEntry(line.text).paths.length > 0)
    return false;
  if (DANGLING.test(previous.slice(-12))) return true;
  const listsPaths = readEntry(previous).paths.length > 0;
  if (labelOf(previous)?.rest === "" && !listsPaths) return false;
  if (entry.kind === "item" || line.indent > entry.indent)
    return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
  // A plain list has one path on each line, while a sentence goes on until its full stop.
  return !listsPaths && !/[.!。]$/.test(previous) && previous.includes(" ");
}
