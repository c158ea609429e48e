import * as outline from "./outline.ts";
import { listed } from "../../model/text.ts";
import { asCode, forMarkdown } from "../../report/escape.ts";
import { MOST_SUMMARY_BYTES } from "../../report/markdown.ts";
import { type Block, linkTo, more, sentence, table } from "../../report/markdown/pieces.ts";
import { name } from "../../report/wording.ts";
import type { Audit, Change } from "../model.ts";
import { tablesOf } from "./tables.ts";

const MOST_ROWS = 500;
const MOST_ERRORS = 3;
const ICONS: Record<Audit["verdict"], string> = { pass: "✅", fail: "❌", error: "⚠️" };

/** The job summary. Its tables are halved until it fits. */
export function renderMarkdown(audit: Audit, most = MOST_ROWS): string {
  const others = audit.changes.filter((change) => !outline.needsALook(change));
  const blocks = [
    `## ${ICONS[audit.verdict]} mnm-gate audit: ${outline.headline(audit)}`,
    outline.caveats(audit).map(sentence).join("\n"),
    ...changeBlocks("Changes to look at", audit.changes.filter(outline.needsALook), most),
    ...tablesOf(audit).flatMap(({ title, note, headings, rows }) => {
      const shown = rows.slice(0, most).map((cells) => cells.map(sentence));
      return [`### ${title}`, ...(note ? [note] : []), table(headings, shown), ...more(rows.length - most, "more row")];
    }),
    ...changeBlocks("Other changes", others, most),
  ];
  const markdown = `${blocks.join("\n\n")}\n`;
  const fits = Buffer.byteLength(markdown) <= MOST_SUMMARY_BYTES;
  return fits || most === 1 ? markdown : renderMarkdown(audit, Math.ceil(most / 2));
}

function changeBlocks(title: string, changes: readonly Change[], most: number): Block[] {
  if (changes.length === 0) return [];
  const rows = changes.slice(-most).map((one) => {
    const { change, verdict, trust } = one;
    return [
      `${change.url === null ? asCode(change.name) : linkTo(change.name, change.url)} ${forMarkdown(name(change.title))}`,
      outline.VERDICT_WORDS[verdict],
      sentence(listed(outline.errorsOf(one), MOST_ERRORS)),
      trust ?? "",
      forMarkdown(name(change.author)),
      `${forMarkdown(outline.dayOf(change.date))}, ${outline.routeOf(one)}`,
    ];
  });
  const headings = ["Change", "Verdict", "Errors", "Trust", "Author", "When"];
  return [`### ${title}`, table(headings, rows), ...more(changes.length - most, "earlier change")];
}
