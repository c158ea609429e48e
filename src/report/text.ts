import * as words from "./wording.ts";
import type { CriterionSummary, Finding, Report } from "../engine/report.ts";
import type { Severity } from "../model/finding.ts";
import { listed, shortened } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { renderJson } from "./json.ts";
import { type Line, type Style, moreLines, printParagraphs } from "./lines.ts";
import { type Group, groupsOf, mostUsefulCriteria, needsAttention, testsOf } from "./selection.ts";

const MOST_ROWS = 20;
const MOST_CRITERIA = 30;
const LONGEST_CRITERION = 80;
const LONGEST_ID = 40;
const SEVERITY_STYLES: Record<Severity, Style> = { error: "red", warning: "yellow", notice: "cyan" };

export function renderText(report: Report, { color }: { color: boolean }): string {
  const offer = words.acceptanceToOffer(report);
  const paragraphs = [
    verdictLines(report),
    ...groupsOf(words.openFindings(report), () => MOST_ROWS).map(groupLines),
    acceptedLines(report),
    criteriaLines(report),
    amendmentLines(report),
    noteLines(report),
    offer === undefined ? [] : [{ text: offer.label }, { text: `  ${offer.line}`, style: "bold" as const }],
  ];
  return printParagraphs(paragraphs, color);
}

function verdictLines(report: Report): Line[] {
  const trust = report.trust === null ? undefined : `Trust: ${report.trust}. ${words.describeTrust(report)}`;
  const calmStyle = report.verdict === "pass" ? "green" : "yellow";
  return [
    { text: `mnm-gate: ${words.headline(report)}`, style: words.isBlocking(report) ? "red" : calmStyle },
    ...[words.explainVerdict(report), trust, words.describeChange(report)].flatMap((text) => (text ? [{ text }] : [])),
  ];
}

function groupLines(group: Group): Line[] {
  const { rule, severity } = group;
  const total = group.total > 1 ? ` (${group.total})` : "";
  const lines: Line[] = [
    { text: `${severity} ${rule}: ${FINDING_KINDS[rule].summary}${total}`, style: SEVERITY_STYLES[severity] },
  ];
  if (group.sharedMessage !== undefined) lines.push({ text: `  ${words.prose(group.sharedMessage)}` });
  for (const { fix, command, problems } of group.remedies) {
    for (const [message, alike] of problems) {
      const places = alike.map(placeOf).filter((place) => place !== "");
      const rows = places.map((place) => ({ text: `    ${place}` }));
      if (group.sharedMessage !== undefined) lines.push(...rows);
      else if (places.length > 1) lines.push({ text: `  ${words.prose(message)}` }, ...rows);
      else lines.push({ text: `  ${[...places, words.prose(message)].join("  ")}` });
    }
    const { line, advice } = words.partsOf({ fix, command });
    lines.push({ text: `  Fix: ${line ?? words.prose(advice)}`, style: "bold" });
    if (line !== undefined) lines.push({ text: `       ${words.prose(advice)}` });
  }
  return [...lines, ...moreLines(group.findingsLeftOut, "more finding"), ...entryLines(group)];
}

function acceptedLines(report: Report): Line[] {
  const accepted = words.acceptedFindings(report);
  return [
    ...report.acceptances
      .slice(0, MOST_ROWS)
      .map((one): Line => ({ text: words.describeAcceptance(one), style: "yellow" })),
    ...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: `  ${finding.rule}  ${placeOf(finding)}`.trimEnd() })),
    ...moreLines(accepted.length - MOST_ROWS, "more accepted finding"),
  ];
}

function placeOf(finding: Finding): string {
  const subject = words.describeSubject(finding);
  return [words.describeLocation(words.placeOf(finding)), subject && `(${subject})`].filter(Boolean).join(" ");
}

function entryLines({ entries, entriesLeftOut }: Group): Line[] {
  if (entries.length === 0) return [];
  const list = entries.map((entry) => renderJson(entry).trimEnd()).join(", ");
  return [
    { text: `  ${words.ENTRIES_LABEL}` },
    { text: `    [${list}]` },
    ...moreLines(entriesLeftOut, "more entry", "more entries"),
  ];
}

function criteriaLines({ criteria, otherContracts }: Report): Line[] {
  if (criteria.length === 0) return [];
  const needsTask = ({ id, task }: Report["criteria"][number]): boolean =>
    otherContracts.length > 0 && !id.startsWith(`${task}/`);
  const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
    id: shortened(needsTask(criterion) ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
    status: describeStatus(criterion),
    criterion,
  }));
  const idWidth = Math.max(...rows.map(({ id }) => id.length));
  const statusWidth = Math.max(...rows.map(({ status }) => status.length));
  return [
    { text: `Criteria. ${words.CRITERIA_CAVEAT}` },
    ...rows.map(({ id, status, criterion }): Line => {
      const summary = shortened(words.oneLine(criterion.text), LONGEST_CRITERION);
      const text = `  ${id.padEnd(idWidth)}  ${status.padEnd(statusWidth)}  ${summary}`;
      return needsAttention(criterion) ? { text, style: "bold" } : { text };
    }),
    ...moreLines(criteria.length - rows.length, "more criterion", "more criteria"),
  ];
}

function describeStatus(criterion: CriterionSummary): string {
  const { status } = testsOf(criterion);
  return words.STATUS_WORDS[criterion.status] + (status ? `, ${words.TEST_WORDS[status]}` : "");
}

function amendmentLines(report: Report): Line[] {
  const amendments = words.amendmentsOf(report);
  const changeLines = (label: string, items: string[]): Line[] =>
    items.length > 0 ? [{ text: `  ${label}: ${listed(items.map(words.name), MOST_ROWS)}` }] : [];
  return [
    ...amendments
      .slice(0, MOST_ROWS)
      .flatMap(({ path, added, removed }) => [
        { text: `Amended: ${words.name(path)}` },
        ...changeLines("Added", added),
        ...changeLines("Removed", removed),
      ]),
    ...moreLines(amendments.length - MOST_ROWS, "more amendment"),
  ];
}

function noteLines({ notes }: Report): Line[] {
  return [
    ...notes.slice(0, MOST_ROWS).map((note) => ({ text: `Note: ${words.prose(note)}` })),
    ...moreLines(notes.length - MOST_ROWS, "more note"),
  ];
}
