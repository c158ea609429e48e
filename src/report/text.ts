import * as words from "./wording.ts";
import type { CriterionSummary, Finding, Report } from "../engine/report.ts";
import type { Severity } from "../model/finding.ts";
import { listed, shortened } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { MOST_PATTERNS, type Terms, termsOf } from "./held-to.ts";
import { renderJson } from "./json.ts";
import { type Lead, leadsOf, quotedLines } from "./lead.ts";
import { type Line, type Style, moreLines, printParagraphs } from "./lines.ts";
import { type Group, entriesOf, groupsOf, mostUsefulCriteria, needsAttention, testsOf } from "./selection.ts";

const MOST_ROWS = 20;
const MOST_CRITERIA = 30;
const LONGEST_CRITERION = 80;
const LONGEST_ID = 40;
const SEVERITY_STYLES: Record<Severity, Style> = { error: "red", warning: "yellow", notice: "cyan" };

export function renderText(report: Report, { color }: { color: boolean }): string {
  const offer = words.acceptanceToOffer(report);
  const { leads, rest } = leadsOf(report);
  const givenFixes = new Set(leads.map(({ finding }) => finding.fix));
  const paragraphs = [
    verdictLines(report),
    leads.length > 0 ? [{ text: "Where to look:" }, ...leads.flatMap(leadLines)] : [],
    leads.length > 0 && rest.length > 0 ? [{ text: "Also found:" }] : [],
    ...groupsOf(rest, () => MOST_ROWS).map((group) => groupLines(group, givenFixes)),
    entryLines(entriesOf(report)),
    acceptedLines(report),
    criteriaLines(report),
    amendmentLines(report),
    noteLines(report),
    offer === undefined ? [] : [{ text: offer.label }, { text: `  ${offer.line}`, style: "bold" as const }],
  ];
  return printParagraphs(paragraphs, color);
}

function verdictLines(report: Report): Line[] {
  const calmStyle = report.verdict === "pass" ? "green" : "yellow";
  const facts = [words.explainVerdict(report), ...termsOf(report).flatMap(termsLines), words.describeChange(report)];
  return [
    { text: `mnm-gate: ${words.headline(report)}`, style: words.isBlocking(report) ? "red" : calmStyle },
    ...facts.flatMap((text) => (text ? [{ text }] : [])),
  ];
}

function termsLines({ what, scope, share, bans }: Terms): string[] {
  const list = (patterns: string[]): string => listed(patterns.map(words.name), MOST_PATTERNS);
  return [
    `Held to ${what}`,
    scope.length > 0 ? `  Scope: ${list(scope)}${share ? ` (${share})` : ""}` : "",
    bans.length > 0 ? `  Forbidden: ${list(bans)}` : "",
  ];
}

function leadLines({ finding, others, alike, isCut, hasTitle, fix }: Lead): Line[] {
  const names = [...alike.map(placeOf), ...(isCut ? ["…"] : [])].join(", ");
  return [
    ...(hasTitle ? [{ text: "" }, titleLine(finding)] : []),
    { text: `  ${[placeOf(finding), words.prose(finding.message)].filter(Boolean).join("  ")}` },
    ...quoteLines(finding, "    "),
    ...(others === undefined ? [] : [{ text: `  ${words.prose(others)}${alike.length > 0 ? `: ${names}` : "."}` }]),
    ...(fix === "below" ? [] : fixLines(finding, fix === "as above")),
  ];
}

export function quoteLines(finding: Pick<Finding, "before" | "after">, indent: string): Line[] {
  const styles: Partial<Record<string, Style>> = { "-": "red", "+": "green" };
  return quotedLines(finding).map((line) => ({ text: indent + line, style: styles[line.charAt(0)] ?? "dim" }));
}

function titleLine({ rule, severity }: Pick<Finding, "rule" | "severity">, total = 1): Line {
  const text = `${severity} ${rule}: ${FINDING_KINDS[rule].summary}${total > 1 ? ` (${total})` : ""}`;
  return { text, style: SEVERITY_STYLES[severity] };
}

function fixLines(finding: Pick<Finding, "fix" | "command">, wasGiven: boolean): Line[] {
  if (wasGiven) return [{ text: "  Fix: as above." }];
  const { line, advice } = words.partsOf(finding);
  return [
    { text: `  Fix: ${line ?? words.prose(advice)}`, style: "bold" },
    ...(line === undefined ? [] : [{ text: `       ${words.prose(advice)}` }]),
  ];
}

function groupLines(group: Group, givenFixes: ReadonlySet<string>): Line[] {
  const lines = [titleLine(group, group.total)];
  if (group.sharedMessage !== undefined) lines.push({ text: `  ${words.prose(group.sharedMessage)}` });
  for (const { fix, command, problems } of group.remedies) {
    for (const [message, alike] of problems) {
      const places = alike.map(placeOf).filter((place) => place !== "");
      const rows = places.map((place) => ({ text: `    ${place}` }));
      if (group.sharedMessage !== undefined) lines.push(...rows);
      else if (places.length > 1) lines.push({ text: `  ${words.prose(message)}` }, ...rows);
      else lines.push({ text: `  ${[...places, words.prose(message)].join("  ")}` });
    }
    lines.push(...fixLines({ fix, command }, givenFixes.has(fix)));
  }
  return [...lines, ...moreLines(group.findingsLeftOut, "more finding")];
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

function entryLines(entries: readonly string[]): Line[] {
  if (entries.length === 0) return [];
  const list = entries.slice(0, MOST_ROWS).map((entry) => renderJson(entry).trimEnd());
  return [
    { text: words.ENTRIES_LABEL },
    { text: `  [${list.join(", ")}]` },
    ...moreLines(entries.length - MOST_ROWS, "more entry", "more entries"),
  ];
}

function criteriaLines({ criteria, otherContracts }: Report): Line[] {
  if (criteria.length === 0) return [];
  const needsTask = ({ id, task }: Report["criteria"][number]): boolean =>
    otherContracts.length > 0 && !id.startsWith(`${task}/`);
  const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
    id: shortened(needsTask(criterion) ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
    status: describeStatus(criterion, words.hasStatuses(criteria)),
    criterion,
  }));
  const idWidth = Math.max(...rows.map(({ id }) => id.length));
  const statusWidth = Math.max(...rows.map(({ status }) => status.length));
  return [
    { text: `Criteria. ${words.caveatOn(criteria)}` },
    ...rows.map(({ id, status, criterion }): Line => {
      const summary = shortened(words.oneLine(criterion.text), LONGEST_CRITERION);
      const text = `  ${[id.padEnd(idWidth), status.padEnd(statusWidth), summary].filter(Boolean).join("  ")}`;
      return needsAttention(criterion) ? { text, style: "bold" } : { text };
    }),
    ...moreLines(criteria.length - rows.length, "more criterion", "more criteria"),
  ];
}

function describeStatus(criterion: CriterionSummary, hasStatuses: boolean): string {
  const { status } = testsOf(criterion);
  return [hasStatuses && words.STATUS_WORDS[criterion.status], status && words.TEST_WORDS[status]]
    .filter(Boolean)
    .join(", ");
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

/** A terminal cannot fold what was not checked, so that comes last and dimmed. */
function noteLines(report: Report): Line[] {
  const { told, unchecked } = words.notesOf(report);
  const lines = [...told, ...unchecked].map((note, index): Line => ({
    text: `Note: ${words.prose(note)}`,
    style: index < told.length ? undefined : "dim",
  }));
  return [...lines.slice(0, MOST_ROWS), ...moreLines(lines.length - MOST_ROWS, "more note")];
}
