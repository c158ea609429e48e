import type { Finding } from "../../engine/report.ts";
import type { Severity } from "../../model/finding.ts";
import { counted } from "../../model/text.ts";
import { FINDING_KINDS } from "../../rules/all.ts";
import { forMarkdown } from "../escape.ts";
import { type Group, type Outline, outlineOf } from "../groups.ts";
import { renderJson } from "../json.ts";
import { ENTRIES_LABEL, describeLocation, describeSubject, placeOf } from "../wording.ts";
import { type Block, type FileUrl, bullets, folded, linked, more, sentence } from "./pieces.ts";

const SEVERITY_LABELS: Record<Severity, string> = { error: "Error", warning: "Warning", notice: "Notice" };
/** Longer lists are folded, which keeps the fix on the first screen. */
const MOST_UNFOLDED = 8;

export function groupBlocks(group: Group, most: number, fileUrl: FileUrl | undefined): Block[] {
  const { rule, severity, findings } = group;
  const outline = outlineOf(group, most);
  const total = findings.length > 1 ? ` × ${findings.length}` : "";
  const blocks = [`### ${SEVERITY_LABELS[severity]}: ${FINDING_KINDS[rule].summary} (\`${rule}\`${total})`];
  if (outline.sharedMessage !== undefined) blocks.push(sentence(outline.sharedMessage));

  const remedies = outline.remedies.map(({ fix, problems }) => {
    const rows: string[] = [];
    const lists: Block[] = [];
    for (const { message, findings: alike } of problems) {
      const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
      if (outline.sharedMessage !== undefined) rows.push(...places);
      else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
      else rows.push([...places, sentence(message)].join(" — "));
    }
    return [...foldingList(rows), ...lists, `**Fix:** ${sentence(fix)}`];
  });
  blocks.push(...remedies.slice(0, MOST_UNFOLDED).flat());
  const rest = remedies.slice(MOST_UNFOLDED);
  if (rest.length > 0) blocks.push(folded(counted(rest.length, "more fix", "more fixes"), rest.flat()));
  return [...blocks, ...more(outline.findingsLeftOut, "more finding"), ...entryBlocks(outline)];
}

function labelOf(finding: Finding, fileUrl: FileUrl | undefined): string {
  const location = describeLocation(placeOf(finding));
  const subject = describeSubject(finding);
  return [location && linked(location, placeOf(finding), fileUrl), subject && `(${forMarkdown(subject)})`]
    .filter(Boolean)
    .join(" ");
}

function foldingList(rows: readonly string[]): Block[] {
  const rest = rows.slice(MOST_UNFOLDED);
  const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
  return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
}

function entryBlocks({ entries, entriesLeftOut }: Outline): Block[] {
  if (entries.length === 0) return [];
  // No entry can close the fence, because its line starts with a quote.
  const list = `\`\`\`json\n${renderJson(entries)}\`\`\``;
  const blocks = [list, ...more(entriesLeftOut, "more entry", "more entries")];
  return entries.length > MOST_UNFOLDED ? [folded(ENTRIES_LABEL, blocks)] : [[ENTRIES_LABEL, ...blocks].join("\n\n")];
}
