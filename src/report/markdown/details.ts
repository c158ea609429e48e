import * as words from "../wording.ts";
import type { CriterionSummary, Report } from "../../engine/report.ts";
import { shortOid } from "../../model/text.ts";
import { asCode, forMarkdown } from "../escape.ts";
import { mostUsefulCriteria, needsAttention } from "../selection.ts";
import { type Block, type FileUrl, bullets, codeList, linked, more, sentence, table } from "./pieces.ts";

const MOST_IN_CELL = 6;

export function criteriaBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
  const { criteria } = report;
  if (criteria.length === 0) return [];
  const dodPaths = new Map(words.contractsOf(report).map(({ task, dod }) => [task, dod]));
  const hasTests = criteria.some(({ tests }) => tests.length > 0);
  const rows = mostUsefulCriteria(criteria, most).map((criterion) => {
    const { id, task, text, line, status, tests } = criterion;
    const label = words.name(dodPaths.size > 1 ? `${id} (${task})` : id);
    const link = linked(label, { path: dodPaths.get(task), line }, fileUrl);
    return [
      `${link} ${forMarkdown(words.name(words.oneLine(text)))}`,
      needsAttention(criterion) ? `**${words.STATUS_WORDS[status]}**` : words.STATUS_WORDS[status],
      filesCell(criterion),
      ...(hasTests ? [codeList(tests, MOST_IN_CELL)] : []),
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
  const unchanged = files.filter((file) => !changed.has(file));
  return [
    touched.length > 0 ? `Changed: ${codeList(touched, MOST_IN_CELL)}` : "",
    unchanged.length > 0 ? `Not changed: ${codeList(unchanged, MOST_IN_CELL)}` : "",
  ]
    .filter(Boolean)
    .join("<br>");
}

export function amendmentBlocks(report: Report, most: number, fileUrl: FileUrl | undefined): Block[] {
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

export function timelineBlocks({ timeline }: Report, most: number): Block[] {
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

export function noteBlocks({ notes }: Report, most: number): Block[] {
  const lists = bullets(notes.slice(0, most).map(sentence));
  return [...lists.map((list) => `### Notes\n\n${list}`), ...more(notes.length - most, "more note")];
}
