import type { Report } from "../engine/report.ts";
import { type Group, groupsOf } from "./groups.ts";
import { amendmentBlocks, criteriaBlocks, noteBlocks, timelineBlocks } from "./markdown/details.ts";
import { groupBlocks } from "./markdown/findings.ts";
import { type Block, type FileUrl, sentence } from "./markdown/pieces.ts";
import { describeChange, describeTrust, explainVerdict, headline, isBlocking } from "./wording.ts";

export interface MarkdownOptions {
  maxBytes?: number;
  fileUrl?: FileUrl;
}

/** How many rows each list may have. */
interface Rows {
  errors: number;
  others: number;
}

/** GitHub drops all of a job summary that is over 1 MiB. */
export const MOST_SUMMARY_BYTES = 1_040_000;
const MOST_NOTES = 20;
const CALM_ICONS: Partial<Record<Report["verdict"], string>> = { pass: "✅", skipped: "⏭️" };
/** Tried in order until the report fits. Errors give way last. */
const ROW_LIMITS: readonly Rows[] = [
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
  const groups = groupsOf(report.findings);
  const verdict = verdictBlocks(report);
  let blocks: Block[] = [];
  for (const rows of ROW_LIMITS) {
    blocks = [...verdict, ...bodyBlocks(report, groups, rows, fileUrl)];
    const markdown = joined(blocks);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return cutToFit(blocks, maxBytes);
}

function verdictBlocks(report: Report): Block[] {
  const icon = isBlocking(report) ? "❌" : (CALM_ICONS[report.verdict] ?? "⚠️");
  const explanation = explainVerdict(report);
  const change = describeChange(report);
  return [
    `## ${icon} mnm-gate: ${headline(report)}`,
    ...(explanation === undefined ? [] : [sentence(explanation)]),
    ...(report.trust === null ? [] : [`**Trust: ${report.trust}.** ${sentence(describeTrust(report))}`]),
    ...(change === undefined ? [] : [sentence(change)]),
  ];
}

function bodyBlocks(report: Report, groups: readonly Group[], rows: Rows, fileUrl: FileUrl | undefined): Block[] {
  return [
    ...groups.flatMap((group) => groupBlocks(group, group.severity === "error" ? rows.errors : rows.others, fileUrl)),
    ...noteBlocks(report, Math.min(rows.errors, MOST_NOTES)),
    ...amendmentBlocks(report, rows.others, fileUrl),
    ...criteriaBlocks(report, rows.others, fileUrl),
    ...timelineBlocks(report, rows.others),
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
