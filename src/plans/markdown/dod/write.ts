import { isDeepStrictEqual } from "node:util";
import { textsOf } from "../../../model/contract.ts";
import type { Dod, ExtraHeadings } from "../../../model/dod.ts";
import type { Pattern } from "../../../model/paths/pattern.ts";
import { refusal, unlessRefused } from "../../../model/refusal.ts";
import { quoted } from "../faults.ts";
import { normalise } from "../outline/source.ts";
import { isPlaceholder } from "../vocabulary/placeholders.ts";
import { readDod } from "./read.ts";

// Markdown has no reliable way to escape text. So we try each way of writing it until the reader returns the same text.

const LIST_MARKUP = /^[ \t]*(?:(?:[-*+•]|\d+[.)])[ \t]+)?(?:\[[ xX]\] )?$/;
const SCOPE_KEYS = ["write_scope", "allowed_paths", "write-scope"];

/** Writes a DoD of tier L, which needs no plan. */
export function writeDod(task: string, criteria: readonly string[], scope: readonly string[], path: string): string {
  const head = `# ${task}\n\nTier: L\nTask: ${task}\n\n## Acceptance criteria\n\n`;
  const bullets = criteria.map((given, index) => {
    const bullet = (text: string): string => `- **A${index + 1}** ${text}\n`;
    const text = normalise(given).replace(/\s+/g, " ").trim();
    const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    const code = `${fence} ${text} ${fence}`;
    // The reader drops one dash after an id, and any HTML comment outside code. The second and third forms protect
    // those.
    const forms = text === "" || isPlaceholder(text) ? [] : [text, `— ${text}`, code];
    const form = forms.find((one) => {
      const dod = unlessRefused(() => readDod(head + bullet(one), path));
      const read = dod && [dod.task, dod.tier, dod.scope, dod.deny, dod.criteria.map((criterion) => criterion.text)];
      return isDeepStrictEqual(read, [task, "L", [], [], [one === code ? code : text]]);
    });
    if (form !== undefined) return bullet(form);
    throw refusal(`${quoted(given)} cannot be a criterion.`, "Write a sentence on a result that can be checked.");
  });
  return withScopeEntries(head + bullets.join(""), path, scope);
}

/** Adds entries to a DoD's write scope. Text is only inserted, and the rest of the DoD keeps its meaning. */
export function withScopeEntries(
  text: string,
  path: string,
  entries: readonly string[],
  headings?: ExtraHeadings,
): string {
  const [first, ...others] = entries;
  if (first === undefined) return text;
  const before = readDod(text, path, headings);
  const wanted = meaningOf(before, entries);
  const isRight = (candidate: string): boolean =>
    isDeepStrictEqual(
      unlessRefused(() => meaningOf(readDod(candidate, path, headings))),
      wanted,
    );
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const neighbour = before.scope.findLast(({ negated }) => !negated);
  const inProse = [...(neighbour ? beside(neighbour, text, entries, eol) : []), inNewSection(text, entries, eol)];
  const found = [...inProse, ...inFrontMatter(text, entries, eol)].find(isRight);
  if (found !== undefined) return found;
  if (others.length > 0)
    return withScopeEntries(withScopeEntries(text, path, [first], headings), path, others, headings);
  const fix = "Write ? in place of each unusual character, or edit the write scope by hand.";
  throw refusal(`${quoted(first)} cannot be added so that the rest of the DoD keeps its meaning.`, fix, { path });
}

function meaningOf(
  { task, title, tier, criteria, scope, deny, generated }: Dod,
  more: readonly string[] = [],
): unknown {
  const lists = [[...textsOf(scope), ...more], textsOf(deny), textsOf(generated)].map((list) => new Set(list));
  return [task, title, tier, criteria.map(({ id, text }) => [id, text]), lists];
}

/** The ways to add entries in the style of an existing one: as further lines, as further rows, or on its line. */
function beside({ text: known, line = 1 }: Pattern, text: string, entries: readonly string[], eol: string): string[] {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1]?.trimEnd() ?? "";
  const at = own.lastIndexOf(known);
  if (at < 0) return [];
  const quote = /[`"']/.exec(own.charAt(at - 1))?.[0] ?? "";
  const lead = own.slice(0, at - quote.length);
  const end = at + known.length + quote.length;

  const indentOf = (one: string): number => one.search(/\S/);
  let last = line;
  while (indentOf(lines[last] ?? "") > indentOf(own)) last++;
  const insert = (offset: number, added: string): string => text.slice(0, offset) + added + text.slice(offset);
  const below = (added: readonly string[]): string =>
    insert(
      lines
        .slice(0, last)
        .join("")
        .replace(/[\r\n]+$/, "").length,
      eol + added.join(eol),
    );
  const blanked = (cells: string): string => cells.replace(/[^|]+/g, " ");
  const numbered = (index: number): string => lead.replace(/\d+/, (number) => String(Number(number) + index + 1));

  return [...new Set([quote, "`", '"'])].flatMap((mark) => {
    const written = entries.map((entry) => mark + entry + mark);
    const asRows = (): string => below(written.map((entry) => blanked(lead) + entry + blanked(own.slice(end))));
    return [
      ...(LIST_MARKUP.test(lead) ? [below(written.map((entry, index) => numbered(index) + entry))] : []),
      ...(own.trimStart().startsWith("|") ? [asRows()] : []),
      insert(lines.slice(0, line - 1).join("").length + end, `, ${written.join(", ")}`),
    ];
  });
}

function inNewSection(text: string, entries: readonly string[], eol: string): string {
  const lines = ["", "## Write scope", "", ...entries.map((entry) => `- \`${entry}\``), ""];
  return text + (/[\r\n]$/.test(text) ? "" : eol) + lines.join(eol);
}

/** Writes the entries into front matter, where YAML can quote any path. */
function inFrontMatter(text: string, entries: readonly string[], eol: string): string[] {
  const opening = /^\s*---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0];
  return SCOPE_KEYS.map((key) => {
    const list = [`${key}:`, ...entries.map((entry) => `  - ${JSON.stringify(entry)}`), ""].join(eol);
    return opening ? opening + list + text.slice(opening.length) : `---${eol}${list}---${eol}${eol}${text}`;
  });
}
