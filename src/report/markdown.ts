import * as words from "./wording.ts";
import { type CriterionSummary, type Finding, type Report, testsOf } from "../engine/report.ts";
import type { Severity } from "../model/finding.ts";
import { counted, shortOid } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { asCode, forMarkdown } from "./escape.ts";
import { renderJson } from "./json.ts";
import {
  type Block,
  type FileUrl,
  bullets,
  codeList,
  folded,
  lineToCopy,
  linked,
  more,
  sentence,
  table,
} from "./markdown/pieces.ts";
import { type Group, groupsOf, mostUsefulCriteria, needsAttention } from "./selection.ts";

export interface MarkdownOptions {
  maxBytes?: number;
  fileUrl?: FileUrl;
}

/** GitHub drops all of a job summary that is over 1 MiB. */
export const MOST_SUMMARY_BYTES = 1_040_000;
const MOST_NOTES = 20;
const MOST_IN_CELL = 6;
const SEVERITY_LABELS: Record<Severity, string> = { error: "Error", warning: "Warning", notice: "Notice" };
/** Longer lists are folded, which keeps the fix on the first screen. */
const MOST_UNFOLDED = 8;
const CALM_ICONS: Partial<Record<Report["verdict"], string>> = { pass: "✅", skipped: "⏭️" };
/** How many rows each list may have, tried in order until the report fits. Errors give way last. */
const ROW_LIMITS = [
  { errors: 500, others: 500 },
  { errors: 100, others: 100 },
  { errors: 100, others: 25 },
  { errors: 25, others: 25 },
  { errors: 25, others: 5 },
  { errors: 5, others: 1 },
  { errors: 1, others: 1 },
];

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = MOST_SUMMARY_BYTES, fileUrl } = options;
  const verdict = verdictBlocks(report);
  let blocks: Block[] = [];
  for (const { errors, others } of ROW_LIMITS) {
    const groups = groupsOf(words.openFindings(report), (severity) => (severity === "error" ? errors : others));
    blocks = [
      ...verdict,
      ...groups.flatMap((group) => groupBlocks(group, fileUrl)),
      ...acceptedBlocks(report, others, fileUrl),
      ...noteBlocks(report, Math.min(errors, MOST_NOTES)),
      ...amendmentBlocks(report, others, fileUrl),
      ...criteriaBlocks(report, others, fileUrl),
      ...timelineBlocks(report, others),
    ];
    const markdown = joined(blocks);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return cutToFit(blocks, maxBytes);
}

function verdictBlocks(report: Report): Block[] {
  const icon = words.isBlocking(report) ? "❌" : (CALM_ICONS[report.verdict] ?? "⚠️");
  const explanation = words.explainVerdict(report);
  const change = words.describeChange(report);
  const offer = words.acceptanceToOffer(report);
  return [
    `## ${icon} mnm-gate: ${words.headline(report)}`,
    ...(explanation === undefined ? [] : [sentence(explanation)]),
    ...(report.trust === null ? [] : [`**Trust: ${report.trust}.** ${sentence(words.describeTrust(report))}`]),
    ...(change === undefined ? [] : [sentence(change)]),
    ...(offer === undefined ? [] : [`${words.ACCEPT_LABEL}\n\n${lineToCopy(offer)}`]),
  ];
}

/** Drops whole blocks from the end, since a cut within one could undo its escaping. */
function cutToFit(blocks: readonly Block[], maxBytes: number): string {
  const sections = (some: readonly Block[]): number => some.filter((block) => block.startsWith("### ")).length;
  for (let kept = blocks.length - 1; kept > 0; kept--) {
    const dropped = `${sections(blocks.slice(kept))} of ${sections(blocks)} sections left out`;
    const notice = `Cut short to fit, with ${dropped}. The JSON report (--format json) has everything.`;
    const markdown = joined([...blocks.slice(0, kept), notice]);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  const verdictAlone = joined(blocks.slice(0, 1));
  return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}

function joined(blocks: readonly Block[]): string {
  return `${blocks.join("\n\n")}\n`;
}

function groupBlocks(group: Group, fileUrl: FileUrl | undefined): Block[] {
  const { rule, severity } = group;
  const total = group.total > 1 ? ` × ${group.total}` : "";
  const blocks = [`### ${SEVERITY_LABELS[severity]}: ${FINDING_KINDS[rule].summary} (\`${rule}\`${total})`];
  if (group.sharedMessage !== undefined) blocks.push(sentence(group.sharedMessage));

  const remedies = group.remedies.map(({ fix, command, problems }) => {
    const rows: string[] = [];
    const lists: Block[] = [];
    for (const [message, alike] of problems) {
      const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
      if (group.sharedMessage !== undefined) rows.push(...places);
      else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
      else rows.push([...places, sentence(message)].join(" — "));
    }
    const lead = command === undefined ? "**Fix:** " : `**Fix:**\n\n${lineToCopy(command)}\n\n`;
    return [...foldingList(rows), ...lists, lead + sentence(words.adviceIn({ fix, command }))];
  });
  blocks.push(...remedies.slice(0, MOST_UNFOLDED).flat());
  const rest = remedies.slice(MOST_UNFOLDED);
  if (rest.length > 0) blocks.push(folded(counted(rest.length, "more fix", "more fixes"), rest.flat()));
  return [...blocks, ...more(group.findingsLeftOut, "more finding"), ...entryBlocks(group)];
}

function acceptedBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
  const accepted = words.acceptedFindings(report);
  if (accepted.length === 0) return [];
  const rows = accepted.slice(0, most).map((finding) => `\`${finding.rule}\` ${labelOf(finding, fileUrl)}`.trimEnd());
  return [
    [
      "### Accepted",
      ...report.acceptances.slice(0, MOST_NOTES).map((one) => sentence(words.describeAcceptance(one))),
    ].join("\n\n"),
    ...foldingList(rows),
    ...more(accepted.length - most, "more accepted finding"),
  ];
}

function labelOf(finding: Finding, fileUrl: FileUrl | undefined): string {
  const location = words.describeLocation(words.placeOf(finding));
  const subject = words.describeSubject(finding);
  return [location && linked(location, words.placeOf(finding), fileUrl), subject && `(${forMarkdown(subject)})`]
    .filter(Boolean)
    .join(" ");
}

function foldingList(rows: readonly string[]): Block[] {
  const rest = rows.slice(MOST_UNFOLDED);
  const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
  return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
}

function entryBlocks({ entries, entriesLeftOut }: Group): Block[] {
  if (entries.length === 0) return [];
  // No entry can close the fence, because its line starts with a quote.
  const list = `\`\`\`json\n${renderJson(entries)}\`\`\``;
  const blocks = [list, ...more(entriesLeftOut, "more entry", "more entries")];
  return entries.length > MOST_UNFOLDED
    ? [folded(words.ENTRIES_LABEL, blocks)]
    : [[words.ENTRIES_LABEL, ...blocks].join("\n\n")];
}

function criteriaBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
  const { criteria } = report;
  if (criteria.length === 0) return [];
  const dodPaths = new Map(words.contractsOf(report).map(({ task, dod }) => [task, dod]));
  const hasTests = criteria.some((criterion) => testsOf(criterion).names.length > 0);
  const rows = mostUsefulCriteria(criteria, most).map((criterion) => {
    const { id, task, text, line, status } = criterion;
    const label = words.name(dodPaths.size > 1 ? `${id} (${task})` : id);
    const link = linked(label, { path: dodPaths.get(task), line }, fileUrl);
    return [
      `${link} ${forMarkdown(words.name(words.oneLine(text)))}`,
      needsAttention(criterion) ? `**${words.STATUS_WORDS[status]}**` : words.STATUS_WORDS[status],
      filesCell(criterion),
      ...(hasTests ? [codeList(testsOf(criterion).names, MOST_IN_CELL)] : []),
    ];
  });
  return [
    `### Criteria\n\n${words.CRITERIA_CAVEAT}`,
    table(["Criterion", "Status", "Files", ...(hasTests ? ["Tests"] : [])], rows),
    ...more(criteria.length - rows.length, "more criterion", "more criteria"),
  ];
}

function filesCell({ files, touched }: CriterionSummary): string {
  const changed = new Set(touched);
  const lists = Object.entries({ Changed: touched, "Not changed": files.filter((file) => !changed.has(file)) });
  return lists
    .flatMap(([label, paths]) => (paths.length > 0 ? `${label}: ${codeList(paths, MOST_IN_CELL)}` : []))
    .join("<br>");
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
  if (timeline.length === 0) return [];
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
  return [
    `### Roles, in order\n\n${table(["Role", "First commit", "Commits", "Writes", "Violations"], rows)}`,
    ...more(timeline.length - most, "more phase"),
  ];
}

function noteBlocks({ notes }: Report, most: number): Block[] {
  const lists = bullets(notes.slice(0, most).map(sentence));
  return [...lists.map((list) => `### Notes\n\n${list}`), ...more(notes.length - most, "more note")];
}
