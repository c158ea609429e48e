import * as words from "./wording.ts";
import type { Report } from "../engine/report.ts";
import { counted, shortOid } from "../model/text.ts";
import { asCode, forMarkdown } from "./escape.ts";
import { type FileMap, describeSize, highlightsOf, mapFiles } from "./file-map.ts";
import { MOST_PATTERNS, type Terms, termsOf } from "./held-to.ts";
import { leadsOf } from "./lead.ts";
import { type RowLimits, acceptedBlocks, entryBlocks, leadBlocks, restBlocks } from "./markdown/findings.ts";
import { fileBlocks, mapBlocks } from "./markdown/map.ts";
import { type Block, type FileUrl, type Links, bullets, codeList, folded, lineToCopy } from "./markdown/pieces.ts";
import { linkTo, linked, more, sentence, table } from "./markdown/pieces.ts";

export interface MarkdownOptions extends Links {
  maxBytes?: number;
}

/** GitHub drops all of a job summary that is over 1 MiB. */
export const MOST_SUMMARY_BYTES = 1_040_000;
const MOST_NOTES = 20;
/** Notes that are longer together would push the places to look off the first screen. */
const LONGEST_OPENING_NOTES = 400;
const CALM_ICONS: Partial<Record<Report["verdict"], string>> = { pass: "✅", skipped: "⏭️" };
/** How many rows each list may have, tried in order until the report fits. Errors give way last. */
const ROW_LIMITS: RowLimits[] = [
  { errors: 500, others: 500 },
  { errors: 500, others: 100 },
  { errors: 100, others: 100 },
  { errors: 100, others: 25 },
  { errors: 25, others: 25 },
  { errors: 25, others: 5 },
  { errors: 5, others: 1 },
  { errors: 1, others: 1 },
];

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = MOST_SUMMARY_BYTES, fileUrl, diffUrl } = options;
  const map = mapFiles(report);
  const { leads, rest } = leadsOf(report);
  const { told, unchecked } = words.notesOf(report);
  const [fewNotes, manyNotes] = told.join(" ").length > LONGEST_OPENING_NOTES ? [[], told] : [told, []];
  const opening = [...verdictBlocks(report, map, fewNotes), ...leadBlocks(leads, fileUrl)];
  const offer = words.acceptanceToOffer(report);
  const closing = offer === undefined ? [] : [`${offer.label}\n\n${lineToCopy(offer.line)}`];
  let blocks: Block[] = [];
  for (const limits of ROW_LIMITS) {
    const view = { map, most: limits.others, fileUrl, diffUrl };
    const mostNotes = Math.min(limits.errors, MOST_NOTES);
    blocks = [
      ...opening,
      ...restBlocks(rest, limits, fileUrl),
      ...acceptedBlocks(report, limits.others, fileUrl),
      ...amendmentBlocks(report, limits.others, fileUrl),
      ...mapBlocks(report, view),
      ...noteBlocks(manyNotes, mostNotes).map((block, at) => (at === 0 ? `### Notes\n\n${block}` : block)),
      ...timelineBlocks(report, limits.others),
      ...entryBlocks(report, limits.errors),
      ...fileBlocks(view),
      ...(unchecked.length > 0 ? [folded("What was not checked", noteBlocks(unchecked, mostNotes))] : []),
    ];
    const markdown = joined([...blocks, ...closing]);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return cutToFit(blocks, closing, maxBytes);
}

/** Answers whether the change may merge, and what it was held to. */
function verdictBlocks(report: Report, map: FileMap, notes: readonly string[]): Block[] {
  const icon = words.isBlocking(report) ? "❌" : (CALM_ICONS[report.verdict] ?? "⚠️");
  const change = words.describeChange(report, describeSize(report.files));
  const highlights = highlightsOf(report, map);
  const facts = [
    ...termsOf(report).flatMap(termsLines),
    ...(change === undefined ? [] : [sentence(change)]),
    ...(highlights.length > 0 ? [`**Worth a look:** ${highlights.join(", ")}.`] : []),
    ...notes.map(sentence),
  ];
  return [`## ${icon} mnm-gate: ${words.headline(report)}`, sentence(words.explainVerdict(report)), ...bullets(facts)];
}

function termsLines({ what, url, scope, share, bans }: Terms): string[] {
  const lists = [
    ...(scope.length > 0 ? [`**Scope:** ${codeList(scope, MOST_PATTERNS)}${share ? `, which is ${share}` : ""}.`] : []),
    ...(bans.length > 0 ? [`**Forbidden:** ${codeList(bans, MOST_PATTERNS)}.`] : []),
  ];
  const link = url !== undefined && /^https?:\/\//.test(url) ? ` ${linkTo("Read it", url)}` : "";
  return [`**Held to** ${sentence(what)}${link}`, ...(lists.length > 0 ? [lists.join(" ")] : [])];
}

/** Drops whole blocks from the end, since a cut within one could undo its escaping. */
function cutToFit(blocks: readonly Block[], closing: readonly Block[], maxBytes: number): string {
  for (let kept = blocks.length - 1; kept > 0; kept--) {
    const dropped = counted(blocks.length - kept, "part");
    const notice = `Cut short to fit, with ${dropped} left out. The JSON report (--format json) has everything.`;
    const markdown = joined([...blocks.slice(0, kept), notice, ...closing]);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  const verdictAlone = joined(blocks.slice(0, 1));
  return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}

function joined(blocks: readonly Block[]): string {
  return `${blocks.join("\n\n")}\n`;
}

function amendmentBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
  const amendments = words.amendmentsOf(report);
  if (amendments.length === 0) return [];
  const rows = amendments
    .slice(0, most)
    .map(({ path, added, removed }) => [
      linked(words.name(path), { path }, fileUrl),
      codeList(added, most),
      codeList(removed, most),
    ]);
  return [
    `### Amendments to the contract\n\n${table(["File", "Added", "Removed"], rows)}`,
    ...more(amendments.length - most, "more amendment"),
  ];
}

function timelineBlocks({ timeline }: Report, most: number): Block[] {
  if (!words.showsRoles(timeline)) return [];
  const rows = timeline.slice(0, most).map((phase) => {
    const { firstCommit, subject, commits, writes, violations } = phase;
    return [
      forMarkdown(words.describeRole(phase)),
      firstCommit === null
        ? "Uncommitted work"
        : `${asCode(shortOid(firstCommit))} ${forMarkdown(words.name(subject))}`,
      String(commits),
      String(writes),
      violations > 0 ? `**${violations}**` : "0",
    ];
  });
  const headings = ["Role", "First commit", "Commits", "Writes", "Violations"];
  return [folded("Roles, in order", [table(headings, rows), ...more(timeline.length - most, "more phase")])];
}

function noteBlocks(notes: readonly string[], most: number): Block[] {
  return [...bullets(notes.slice(0, most).map(sentence)), ...more(notes.length - most, "more note")];
}
