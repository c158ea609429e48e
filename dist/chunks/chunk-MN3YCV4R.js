import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RULE_SUMMARIES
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
  contractsOf,
  describeChange,
  describeLocation,
  describeRole,
  describeSubject,
  describeTrust,
  explainVerdict,
  headline,
  isBlocking,
  leftOut,
  name,
  oneLine,
  placeOf,
  prose
} from "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  asCode,
  forMarkdown,
  percentEncoded
} from "./chunk-FRTSDDU3.js";
import {
  counted,
  shortOid
} from "./chunk-TRMBFLTO.js";

// src/report/markdown/pieces.ts
var UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text) {
  return forMarkdown(prose(text));
}
function linked(label, { path, line }, fileUrl) {
  return path === void 0 || fileUrl === void 0 ? asCode(label) : linkTo(label, fileUrl(path, line));
}
function linkTo(label, url) {
  return `[${asCode(label)}](${percentEncoded(url, UNSAFE_IN_LINK)})`;
}
function codeList(items, most) {
  const shown = items.slice(0, most).map((item) => asCode(name(item)));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function bullets(items) {
  return items.length > 0 ? [items.map((item) => `- ${item}`).join("\n")] : [];
}
function table(headings, rows) {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function folded(summary, blocks) {
  return [`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n");
}
function more(amount, singular, plural) {
  return amount > 0 ? [leftOut(counted(amount, singular, plural))] : [];
}

// src/report/markdown/details.ts
var MOST_IN_CELL = 6;
function criteriaBlocks(report, most, fileUrl) {
  const { criteria } = report;
  if (criteria.length === 0) return [];
  const dodPaths = new Map(contractsOf(report).map(({ task, dod }) => [task, dod]));
  const hasTests = criteria.some(({ tests }) => tests.length > 0);
  const rows = mostUsefulCriteria(criteria, most).map((criterion) => {
    const { id, task, text, line, status, tests } = criterion;
    const label = name(dodPaths.size > 1 ? `${id} (${task})` : id);
    const link = linked(label, { path: dodPaths.get(task), line }, fileUrl);
    return [
      `${link} ${forMarkdown(name(oneLine(text)))}`,
      needsAttention(criterion) ? `**${STATUS_WORDS[status]}**` : STATUS_WORDS[status],
      filesCell(criterion),
      ...hasTests ? [codeList(tests, MOST_IN_CELL)] : []
    ];
  });
  return [
    `### Criteria

${CRITERIA_CAVEAT}`,
    table(["Criterion", "Status", "Files", ...hasTests ? ["Tests"] : []], rows),
    ...more(criteria.length - rows.length, "more criterion", "more criteria")
  ];
}
function filesCell({ files, touched }) {
  const changed = new Set(touched);
  const unchanged = files.filter((file) => !changed.has(file));
  return [
    touched.length > 0 ? `Changed: ${codeList(touched, MOST_IN_CELL)}` : "",
    unchanged.length > 0 ? `Not changed: ${codeList(unchanged, MOST_IN_CELL)}` : ""
  ].filter(Boolean).join("<br>");
}
function amendmentBlocks(report, most, fileUrl) {
  const amendments = amendmentsOf(report);
  if (amendments.length === 0) return [];
  const rows = amendments.slice(0, most).map(({ path, added, removed }) => [
    linked(name(path), { path }, fileUrl),
    codeList(added, most),
    codeList(removed, most)
  ]);
  return [
    `### Amendments to the contract

${table(["File", "Added", "Removed"], rows)}`,
    ...more(amendments.length - most, "more amendment")
  ];
}
function timelineBlocks({ timeline }, most) {
  if (timeline.length === 0) return [];
  const rows = timeline.slice(0, most).map((phase) => {
    const { firstCommit, subject, commits, writes, violations } = phase;
    return [
      forMarkdown(describeRole(phase)),
      firstCommit === null ? "Uncommitted work" : `${asCode(shortOid(firstCommit))} ${forMarkdown(name(subject))}`,
      String(commits),
      String(writes),
      violations > 0 ? `**${violations}**` : "0"
    ];
  });
  return [
    `### Roles, in order

${table(["Role", "First commit", "Commits", "Writes", "Violations"], rows)}`,
    ...more(timeline.length - most, "more phase")
  ];
}
function noteBlocks({ notes }, most) {
  const lists = bullets(notes.slice(0, most).map(sentence));
  return [...lists.map((list) => `### Notes

${list}`), ...more(notes.length - most, "more note")];
}

// src/report/markdown/findings.ts
var SEVERITY_LABELS = { error: "Error", warning: "Warning", notice: "Notice" };
var MOST_UNFOLDED = 8;
function groupBlocks(group, most, fileUrl) {
  const { rule, severity, findings } = group;
  const outline = outlineOf(group, most);
  const total = findings.length > 1 ? ` \xD7 ${findings.length}` : "";
  const blocks = [`### ${SEVERITY_LABELS[severity]}: ${RULE_SUMMARIES[rule]} (\`${rule}\`${total})`];
  if (outline.sharedMessage !== void 0) blocks.push(sentence(outline.sharedMessage));
  const remedies = outline.remedies.map(({ fix, problems }) => {
    const rows = [];
    const lists = [];
    for (const { message, findings: alike } of problems) {
      const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
      if (outline.sharedMessage !== void 0) rows.push(...places);
      else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
      else rows.push([...places, sentence(message)].join(" \u2014 "));
    }
    return [...foldingList(rows), ...lists, `**Fix:** ${sentence(fix)}`];
  });
  blocks.push(...remedies.slice(0, MOST_UNFOLDED).flat());
  const rest = remedies.slice(MOST_UNFOLDED);
  if (rest.length > 0) blocks.push(folded(counted(rest.length, "more fix", "more fixes"), rest.flat()));
  return [...blocks, ...more(outline.findingsLeftOut, "more finding"), ...entryBlocks(outline)];
}
function labelOf(finding, fileUrl) {
  const location = describeLocation(placeOf(finding));
  const subject = describeSubject(finding);
  return [location && linked(location, placeOf(finding), fileUrl), subject && `(${forMarkdown(subject)})`].filter(Boolean).join(" ");
}
function foldingList(rows) {
  const rest = rows.slice(MOST_UNFOLDED);
  const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
  return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
}
function entryBlocks({ entries, entriesLeftOut }) {
  if (entries.length === 0) return [];
  const list = `\`\`\`json
${renderJson(entries)}\`\`\``;
  const blocks = [list, ...more(entriesLeftOut, "more entry", "more entries")];
  return entries.length > MOST_UNFOLDED ? [folded(ENTRIES_LABEL, blocks)] : [[ENTRIES_LABEL, ...blocks].join("\n\n")];
}

// src/report/markdown.ts
var MOST_SUMMARY_BYTES = 104e4;
var MOST_NOTES = 20;
var CALM_ICONS = { pass: "\u2705", skipped: "\u23ED\uFE0F" };
var ROW_LIMITS = [
  { errors: 500, others: 500 },
  { errors: 100, others: 100 },
  { errors: 100, others: 25 },
  { errors: 25, others: 25 },
  { errors: 25, others: 5 },
  { errors: 5, others: 1 },
  { errors: 1, others: 1 }
];
function renderMarkdown(report, options = {}) {
  const { maxBytes = MOST_SUMMARY_BYTES, fileUrl } = options;
  const groups = groupsOf(report.findings);
  const verdict = verdictBlocks(report);
  let blocks = [];
  for (const rows of ROW_LIMITS) {
    blocks = [...verdict, ...bodyBlocks(report, groups, rows, fileUrl)];
    const markdown = joined(blocks);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return cutToFit(blocks, maxBytes);
}
function verdictBlocks(report) {
  const icon = isBlocking(report) ? "\u274C" : CALM_ICONS[report.verdict] ?? "\u26A0\uFE0F";
  const explanation = explainVerdict(report);
  const change = describeChange(report);
  return [
    `## ${icon} mnm-gate: ${headline(report)}`,
    ...explanation === void 0 ? [] : [sentence(explanation)],
    ...report.trust === null ? [] : [`**Trust: ${report.trust}.** ${sentence(describeTrust(report))}`],
    ...change === void 0 ? [] : [sentence(change)]
  ];
}
function bodyBlocks(report, groups, rows, fileUrl) {
  return [
    ...groups.flatMap((group) => groupBlocks(group, group.severity === "error" ? rows.errors : rows.others, fileUrl)),
    ...noteBlocks(report, Math.min(rows.errors, MOST_NOTES)),
    ...amendmentBlocks(report, rows.others, fileUrl),
    ...criteriaBlocks(report, rows.others, fileUrl),
    ...timelineBlocks(report, rows.others)
  ];
}
function cutToFit(blocks, maxBytes) {
  const sections = (some) => some.filter((block) => block.startsWith("### ")).length;
  for (let kept = blocks.length - 1; kept > 0; kept--) {
    const dropped = `${sections(blocks.slice(kept))} of ${sections(blocks)} sections left out`;
    const notice = `Cut short to fit, with ${dropped}. The JSON report (--format json) has everything.`;
    const markdown = joined([...blocks.slice(0, kept), notice]);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  const verdictAlone = joined(blocks.slice(0, 1));
  return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}
function joined(blocks) {
  return `${blocks.join("\n\n")}
`;
}

export {
  sentence,
  linkTo,
  table,
  more,
  MOST_SUMMARY_BYTES,
  renderMarkdown
};
