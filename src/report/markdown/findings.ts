import * as words from "../wording.ts";
import type { Finding, Report } from "../../engine/report.ts";
import type { Severity } from "../../model/finding.ts";
import { counted } from "../../model/text.ts";
import { FINDING_KINDS } from "../../rules/all.ts";
import { forMarkdown } from "../escape.ts";
import { renderJson } from "../json.ts";
import { type Lead, quotedLines, removedAt } from "../lead.ts";
import { type Group, entriesOf, groupsOf } from "../selection.ts";
import { type Block, type FileUrl, bullets, fenced, folded, foldingList, lineToCopy } from "./pieces.ts";
import { linked, more, sentence } from "./pieces.ts";

const SEVERITY_LABELS: Record<Severity, string> = { error: "❌ Error", warning: "⚠️ Warning", notice: "Notice" };
const MOST_ACCEPTANCES = 20;

/** How many rows a list of errors may have, and how many any other list. */
export interface RowLimits {
  errors: number;
  others: number;
}

export function leadBlocks(leads: readonly Lead[], fileUrl: FileUrl | undefined): Block[] {
  const places = leads.map(({ finding, others, alike, isCut, hasTitle, fix }) => {
    const names = [...alike.map((one) => labelOf(one, fileUrl)), ...(isCut ? ["…"] : [])].join(", ");
    return [
      ...(hasTitle ? [`#### ${titleOf(finding)}`] : []),
      [labelOf(finding, fileUrl), sentence(finding.message)].filter(Boolean).join(" — "),
      ...quoteBlocks(finding),
      ...(others === undefined ? [] : [sentence(others) + (alike.length > 0 ? `: ${names}` : ".")]),
      ...(fix === "below" ? [] : [fix === "given" ? fixBlock(finding) : "**Fix:** as above."]),
    ].join("\n\n");
  });
  return places.map((place, index) => (index === 0 ? `### Where to look\n\n${place}` : place));
}

/** The findings that are in no place to look, folded. */
export function restBlocks(rest: readonly Finding[], limits: RowLimits, fileUrl: FileUrl | undefined): Block[] {
  if (rest.length === 0) return [];
  const groups = groupsOf(rest, (severity) => (severity === "error" ? limits.errors : limits.others));
  const blocks = groups.flatMap((group) => groupBlocks(group, fileUrl));
  return [folded(`Also found: ${words.describeCounts(rest)}`, blocks)];
}

export function entryBlocks(report: Report, most: number): Block[] {
  const entries = entriesOf(report);
  if (entries.length === 0) return [];
  // No entry can close the fence, because its line starts with a quote.
  const list = `\`\`\`json\n${renderJson(entries.slice(0, most))}\`\`\``;
  return [
    folded("The entries for write_scope_allowlist, if these files belong to the task", [
      list,
      ...more(entries.length - most, "more entry", "more entries"),
    ]),
  ];
}

export function acceptedBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
  const accepted = words.acceptedFindings(report);
  if (accepted.length === 0) return [];
  const rows = accepted.slice(0, most).map((finding) => `\`${finding.rule}\` ${labelOf(finding, fileUrl)}`.trimEnd());
  const byWhom = report.acceptances.slice(0, MOST_ACCEPTANCES).map((one) => sentence(words.describeAcceptance(one)));
  return [
    ["### Accepted", ...byWhom].join("\n\n"),
    ...foldingList(rows),
    ...more(accepted.length - most, "more accepted finding"),
  ];
}

export function quoteBlocks(finding: Pick<Finding, "before" | "after">): Block[] {
  const lines = quotedLines(finding);
  return lines.length > 0 ? [fenced("diff", lines)] : [];
}

function groupBlocks(group: Group, fileUrl: FileUrl | undefined): Block[] {
  const blocks = [`#### ${titleOf(group)}${group.total > 1 ? `, ${counted(group.total, "time")}` : ""}`];
  if (group.sharedMessage !== undefined) blocks.push(sentence(group.sharedMessage));
  for (const remedy of group.remedies) {
    const rows: string[] = [];
    const lists: Block[] = [];
    for (const [message, alike] of remedy.problems) {
      const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
      const [quote] = alike.length === 1 ? alike.flatMap(quoteBlocks) : [];
      const row = [...places, sentence(message)].join(" — ");
      if (group.sharedMessage !== undefined) rows.push(...places);
      else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
      else if (quote === undefined) rows.push(row);
      else lists.push(...bullets([row]), quote);
    }
    blocks.push(...foldingList(rows), ...lists, fixBlock(remedy));
  }
  return [...blocks, ...more(group.findingsLeftOut, "more finding")];
}

function titleOf({ rule, severity }: Pick<Finding, "rule" | "severity">): string {
  return `${SEVERITY_LABELS[severity]}: ${FINDING_KINDS[rule].summary} (\`${rule}\`)`;
}

function fixBlock(finding: Pick<Finding, "fix" | "command">): Block {
  const { line, advice } = words.partsOf(finding);
  return (line === undefined ? "**Fix:** " : `**Fix:**\n\n${lineToCopy(line)}\n\n`) + sentence(advice);
}

function labelOf(finding: Finding, fileUrl: FileUrl | undefined): string {
  const removed = removedAt(finding);
  const place = removed ?? words.placeOf(finding);
  const location = words.describeLocation(place);
  const url = fileUrl && ((path: string, line?: number): string => fileUrl(path, line, removed !== undefined));
  const subject = words.describeSubject(finding);
  return [location && linked(location, place, url), subject && `(${forMarkdown(subject)})`].filter(Boolean).join(" ");
}
