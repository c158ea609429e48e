import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RULE_SUMMARIES,
  moreLines,
  printParagraphs
} from "./chunk-AOITYUUF.js";
import {
  groupsOf,
  mostUsefulCriteria,
  needsAttention,
  outlineOf
} from "./chunk-FQ6274YE.js";
import {
  CRITERIA_CAVEAT,
  ENTRIES_LABEL,
  STATUS_WORDS,
  amendmentsOf,
  describeChange,
  describeLocation,
  describeSubject,
  describeTrust,
  explainVerdict,
  headline,
  isBlocking,
  name,
  oneLine,
  placeOf,
  prose
} from "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  listed,
  shortened
} from "./chunk-TRMBFLTO.js";

// src/report/text.ts
var MOST_ROWS = 20;
var MOST_CRITERIA = 30;
var LONGEST_CRITERION = 80;
var LONGEST_ID = 40;
var SEVERITY_STYLES = { error: "red", warning: "yellow", notice: "cyan" };
function renderText(report, { color }) {
  const paragraphs = [
    verdictLines(report),
    ...groupsOf(report.findings).map(groupLines),
    criteriaLines(report),
    amendmentLines(report),
    noteLines(report)
  ];
  return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
  const trust = report.trust === null ? void 0 : `Trust: ${report.trust}. ${describeTrust(report)}`;
  const calmStyle = report.verdict === "pass" ? "green" : "yellow";
  return [
    { text: `mnm-gate: ${headline(report)}`, style: isBlocking(report) ? "red" : calmStyle },
    ...[explainVerdict(report), trust, describeChange(report)].flatMap((text) => text ? [{ text }] : [])
  ];
}
function groupLines(group) {
  const { rule, severity, findings } = group;
  const outline = outlineOf(group, MOST_ROWS);
  const total = findings.length > 1 ? ` (${findings.length})` : "";
  const lines = [
    { text: `${severity} ${rule}: ${RULE_SUMMARIES[rule]}${total}`, style: SEVERITY_STYLES[severity] }
  ];
  if (outline.sharedMessage !== void 0) lines.push({ text: `  ${prose(outline.sharedMessage)}` });
  for (const { fix, problems } of outline.remedies) {
    for (const { message, findings: alike } of problems) {
      const places = alike.map(placeOf2).filter((place) => place !== "");
      const rows = places.map((place) => ({ text: `    ${place}` }));
      if (outline.sharedMessage !== void 0) lines.push(...rows);
      else if (places.length > 1) lines.push({ text: `  ${prose(message)}` }, ...rows);
      else lines.push({ text: `  ${[...places, prose(message)].join("  ")}` });
    }
    lines.push({ text: `  Fix: ${prose(fix)}`, style: "bold" });
  }
  return [...lines, ...moreLines(outline.findingsLeftOut, "more finding"), ...entryLines(outline)];
}
function placeOf2(finding) {
  const subject = describeSubject(finding);
  return [describeLocation(placeOf(finding)), subject && `(${subject})`].filter(Boolean).join(" ");
}
function entryLines({ entries, entriesLeftOut }) {
  if (entries.length === 0) return [];
  const list = entries.map((entry) => renderJson(entry).trimEnd()).join(", ");
  return [
    { text: `  ${ENTRIES_LABEL}` },
    { text: `    [${list}]` },
    ...moreLines(entriesLeftOut, "more entry", "more entries")
  ];
}
function criteriaLines({ criteria, otherContracts }) {
  if (criteria.length === 0) return [];
  const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
    id: shortened(otherContracts.length > 0 ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
    status: STATUS_WORDS[criterion.status],
    criterion
  }));
  const idWidth = Math.max(...rows.map(({ id }) => id.length));
  const statusWidth = Math.max(...rows.map(({ status }) => status.length));
  return [
    { text: `Criteria. ${CRITERIA_CAVEAT}` },
    ...rows.map(({ id, status, criterion }) => {
      const summary = shortened(oneLine(criterion.text), LONGEST_CRITERION);
      const text = `  ${id.padEnd(idWidth)}  ${status.padEnd(statusWidth)}  ${summary}`;
      return needsAttention(criterion) ? { text, style: "bold" } : { text };
    }),
    ...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
  ];
}
function amendmentLines(report) {
  const amendments = amendmentsOf(report);
  const changeLines = (label, items) => items.length > 0 ? [{ text: `  ${label}: ${listed(items.map(name), MOST_ROWS)}` }] : [];
  return [
    ...amendments.slice(0, MOST_ROWS).flatMap(({ path, added, removed }) => [
      { text: `Amended: ${name(path)}` },
      ...changeLines("Added", added),
      ...changeLines("Removed", removed)
    ]),
    ...moreLines(amendments.length - MOST_ROWS, "more amendment")
  ];
}
function noteLines({ notes }) {
  return [
    ...notes.slice(0, MOST_ROWS).map((note) => ({ text: `Note: ${prose(note)}` })),
    ...moreLines(notes.length - MOST_ROWS, "more note")
  ];
}

export {
  renderText
};
