import * as outline from "./outline.ts";
import * as opening from "./opening.ts";
import { entryOf } from "../../engine/attention.ts";
import { fileUrlAt } from "../../github/host.ts";
import { listed } from "../../model/text.ts";
import { asCode, forMarkdown } from "../../report/escape.ts";
import { MOST_SUMMARY_BYTES } from "../../report/markdown.ts";
import { quoteBlocks } from "../../report/markdown/findings.ts";
import { type Block, fenced, linkTo, linked, more, sentence, table } from "../../report/markdown/pieces.ts";
import { describeLocation, name } from "../../report/wording.ts";
import type { Audit, Change } from "../model.ts";
import { secondLooks } from "../second-look.ts";
import { tablesOf } from "./tables.ts";

const MOST_ROWS = 500;
const MOST_ERRORS = 3;
const ICONS: Record<Audit["verdict"], string> = { pass: "✅", fail: "❌", error: "⚠️" };

/** The job summary. Its tables are halved until it fits. */
export function renderMarkdown(audit: Audit, most = MOST_ROWS): string {
  const others = audit.changes.filter((change) => !outline.needsALook(change));
  const blocks = [
    `## ${ICONS[audit.verdict]} mnm-gate audit: ${outline.headline(audit)}`,
    ...opening.bestLineOf(audit).map(sentence),
    outline.caveats(audit).map(sentence).join("\n"),
    ...lookBlocks(audit),
    ...causeBlocks(audit),
    ...changeBlocks("Changes that did not pass", audit.changes.filter(outline.needsALook), most),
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

function titleOf({ change }: Change): string {
  return `${change.url === null ? asCode(change.name) : linkTo(change.name, change.url)} ${forMarkdown(outline.titleOf(change))}`;
}

function lookBlocks({ changes, repository }: Audit): Block[] {
  const looks = secondLooks(changes).flatMap((look, index) => {
    const { rule, message } = entryOf(look);
    const { commit, ...place } = outline.versionOf(look.lead, look.change);
    const fileUrl = repository?.url && commit ? fileUrlAt({ webUrl: repository.url }, commit) : undefined;
    const location = describeLocation(place);
    return [
      `#### ${index + 1}. ${titleOf(look.change)}`,
      `\`${rule}\` ${location === undefined ? "" : `${linked(location, place, fileUrl)} `}— ${sentence(message)} (${sentence(opening.bylineOf(look))})`,
      ...quoteBlocks(look.lead),
    ];
  });
  return changes.length === 0
    ? []
    : [`### ${opening.LOOK_TITLE}`, ...(looks.length > 0 ? looks : [opening.NOTHING_TO_LOOK_AT])];
}

function causeBlocks(audit: Audit): Block[] {
  const causes = opening
    .describeCauses(audit)
    .flatMap(({ amount, what, line, effect, advice }) => [
      `**${amount}:** ${what}. ${sentence(advice)} ${effect}`,
      ...(line === null ? [] : [fenced("yaml", [line])]),
    ]);
  return causes.length > 0 ? [`### ${opening.CAUSES_TITLE}`, opening.CAUSES_NOTE, ...causes] : [];
}

function changeBlocks(title: string, changes: readonly Change[], most: number): Block[] {
  if (changes.length === 0) return [];
  const rows = changes.slice(-most).map((one) => {
    const { change, verdict, trust } = one;
    return [
      titleOf(one),
      outline.VERDICT_WORDS[verdict],
      sentence(listed(outline.errorsOf(one), MOST_ERRORS)),
      trust === null ? "" : outline.trustWord(trust),
      forMarkdown(name(change.author)),
      `${forMarkdown(outline.dayOf(change.date))}, ${outline.routeOf(one)}`,
    ];
  });
  const headings = ["Change", "Verdict", "Errors", "Trust", "Author", "When"];
  return [`### ${title}`, table(headings, rows), ...more(changes.length - most, "earlier change")];
}
