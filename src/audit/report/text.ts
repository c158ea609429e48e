import * as outline from "./outline.ts";
import * as opening from "./opening.ts";
import { entryOf } from "../../engine/attention.ts";
import { counted } from "../../model/text.ts";
import { type Line, type Style, moreLines, printParagraphs } from "../../report/lines.ts";
import { quoteLines } from "../../report/text.ts";
import { describeLocation, name, prose } from "../../report/wording.ts";
import type { Audit, Change } from "../model.ts";
import { secondLooks } from "../second-look.ts";
import { type Table, tablesOf } from "./tables.ts";

const MOST_ROWS = 200;
const MOST_ERRORS = 5;
const WIDEST_COLUMN = 40;
const STYLES: Partial<Record<Change["verdict"], Style>> = { fail: "red", error: "red", waived: "yellow" };

export function renderText(audit: Audit, { color }: { color: boolean }): string {
  const lead: Line[] = [
    { text: `mnm-gate audit: ${outline.headline(audit)}`, style: STYLES[audit.verdict] ?? "green" },
    ...[...opening.bestLineOf(audit), ...outline.caveats(audit)].map((caveat) => ({ text: prose(caveat) })),
  ];
  return printParagraphs(
    [
      lead,
      ...lookParagraphs(audit),
      ...causeParagraphs(audit),
      changeLines(audit.changes),
      ...tablesOf(audit).map(tableLines),
    ],
    color,
  );
}

function lookParagraphs({ changes }: Audit): Line[][] {
  const looks = secondLooks(changes).map((look, index): Line[] => {
    const { change } = look.change;
    const { rule, message, ...place } = entryOf(look);
    return [
      { text: `${index + 1}. ${change.name} ${outline.titleOf(change)} (${name(opening.bylineOf(look))})` },
      { text: `   ${rule}: ${[describeLocation(place), prose(message)].filter(Boolean).join("  ")}`, style: "yellow" },
      ...quoteLines(look.lead, "     "),
    ];
  });
  const title: Line = { text: opening.LOOK_TITLE, style: "bold" };
  if (changes.length === 0) return [];
  return looks.length > 0 ? [[title], ...looks] : [[title, { text: `  ${opening.NOTHING_TO_LOOK_AT}` }]];
}

function causeParagraphs(audit: Audit): Line[][] {
  const causes = opening
    .describeCauses(audit)
    .map(({ amount, what, line, effect, advice }): Line[] => [
      { text: `${amount}: ${what}` },
      { text: `  ${effect}` },
      ...(line === null ? [] : [{ text: `    ${line}`, style: "bold" as const }]),
      ...(advice === "" ? [] : [{ text: `  ${prose(advice)}` }]),
    ]);
  const title: Line[] = [
    { text: opening.CAUSES_TITLE, style: "bold" },
    { text: opening.CAUSES_NOTE, style: "dim" },
  ];
  return causes.length > 0 ? [title, ...causes] : [];
}

function changeLines(changes: readonly Change[]): Line[] {
  const shown = (changes.length > MOST_ROWS ? changes.filter(outline.needsALook) : changes).slice(-MOST_ROWS);
  const rows = aligned(
    shown.map((one) => {
      const { change, verdict, trust } = one;
      const known = [change.name, outline.VERDICT_WORDS[verdict], outline.dayOf(change.date), outline.routeOf(one)];
      return [...known, trust === null ? "-" : outline.trustWord(trust), change.author, outline.titleOf(change)];
    }),
  );
  const lines = shown.flatMap((one, index): Line[] => {
    const errors = outline.errorsOf(one);
    const said = errors.slice(0, MOST_ERRORS).map(prose);
    if (errors.length > MOST_ERRORS) said.push(`and ${counted(errors.length - MOST_ERRORS, "more error")}`);
    return [
      { text: rows[index] ?? "", style: STYLES[one.verdict] },
      ...said.map((text) => ({ text: `      ${text}` })),
    ];
  });
  if (changes.length === 0) return [];
  return [{ text: "Changes", style: "bold" }, ...lines, ...moreLines(changes.length - shown.length, "more change")];
}

function tableLines({ title, headings, rows }: Table): Line[] {
  const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS)]);
  return [
    { text: title, style: "bold" },
    { text: heading, style: "dim" },
    ...body.map((text) => ({ text })),
    ...moreLines(rows.length - MOST_ROWS, "more row"),
  ];
}

function aligned(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0))),
  );
  return rows.map((cells) =>
    `  ${cells.map((cell, column) => prose(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd(),
  );
}
