import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RULE_SUMMARIES
} from "./chunk-G6MREQX4.js";
import {
  groupBy,
  groupsOf,
  mostUseful,
  mostUsefulCriteria,
  needsAttention,
  outlineOf
} from "./chunk-FQ6274YE.js";
import {
  package_default
} from "./chunk-IKGRKARU.js";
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
} from "./chunk-YZD7ZPFI.js";
import {
  renderJson
} from "./chunk-MXSRSAP5.js";
import {
  asCode,
  forLog,
  forMarkdown,
  percentEncoded
} from "./chunk-R2VC6F2O.js";
import {
  DEFAULT_SEVERITY,
  SEVERITIES
} from "./chunk-YHLGNFL3.js";
import {
  counted,
  shortOid,
  shortened
} from "./chunk-TRMBFLTO.js";

// src/report/annotations.ts
var MOST_PER_LEVEL = 10;
var LONGEST_PART = 1360;
function annotationsOf(report, most) {
  return mostUseful(report.findings, most).map((finding) => annotationOf(finding, report));
}
function renderWorkflowCommands(report, notice) {
  const byLevel = groupBy(report.findings, (finding) => levelOf(finding, report));
  const placesFor = (level) => MOST_PER_LEVEL - Number(level === "notice" && notice !== void 0);
  const shown = SEVERITIES.flatMap((level) => mostUseful(byLevel.get(level) ?? [], placesFor(level)));
  const lines = shown.map((finding) => commandOf(annotationOf(finding, report)));
  if (notice !== void 0) lines.push(renderCommand("notice", notice));
  const rest = report.findings.length - shown.length;
  if (rest > 0) {
    const limit = `GitHub shows ${MOST_PER_LEVEL} annotations per level`;
    lines.push(`${counted(rest, "more finding")} not annotated: ${limit}. The JSON report has them all.`);
  }
  return lines.map((line) => `${line}
`).join("");
}
function renderCommand(severity, message) {
  return commandOf({ severity, title: "mnm-gate", message: shortened(forLog(message), LONGEST_PART) });
}
function levelOf({ severity }, report) {
  return severity === "error" && !isBlocking(report) ? "warning" : severity;
}
function annotationOf(finding, report) {
  const { rule, message, fix, entry } = finding;
  const { path, line } = placeOf(finding);
  const severity = levelOf(finding, report);
  const lowered = report.verdict === "waived" ? "Waived: " : "Not blocking: ";
  const subject = describeSubject(finding);
  const parts = [subject === void 0 ? message : `${message} (${subject})`, `Fix: ${fix}`];
  if (entry !== void 0) parts.push(`Allowlist entry: ${renderJson(entry).trimEnd()}`);
  return {
    severity,
    title: `${severity === finding.severity ? "" : lowered}${RULE_SUMMARIES[rule]} (${rule})`,
    message: parts.map((part) => shortened(forLog(part), LONGEST_PART)).join("\n"),
    ...path === void 0 ? {} : { path },
    ...path === void 0 || line === void 0 ? {} : { line }
  };
}
function commandOf({ severity, title, message, path, line }) {
  const file = path?.replace(/[^\r\n]+/g, forLog);
  const properties = Object.entries({ file, line, title }).flatMap(
    ([key, value]) => value === void 0 ? [] : [`${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`]
  );
  return `::${severity} ${properties.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

// src/report/markdown/pieces.ts
var UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text) {
  return forMarkdown(prose(text));
}
function linked(label, { path, line }, fileUrl) {
  if (path === void 0 || fileUrl === void 0) return asCode(label);
  return `[${asCode(label)}](${percentEncoded(fileUrl(path, line), UNSAFE_IN_LINK)})`;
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
var DEFAULT_MAX_BYTES = 104e4;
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
  const { maxBytes = DEFAULT_MAX_BYTES, fileUrl } = options;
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

// src/report/sarif.ts
var MOST_RESULTS = 25e3;
var LEVELS = { error: "error", warning: "warning", notice: "note" };
var USUAL_DOD_PATH = ".mnm/dod.lock.md";
function renderSarif(report) {
  const findings = mostUseful(report.findings, MOST_RESULTS);
  const { name: name2, version } = package_default;
  const rules = Object.entries(RULE_SUMMARIES).map(([id, summary]) => ruleOf(id, summary));
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: name2, version, semanticVersion: version, rules } },
        invocations: [invocationOf(report, report.findings.length - findings.length)],
        results: findings.map((finding) => resultOf(finding, report)),
        properties: { verdict: report.verdict, mode: report.mode, trust: report.trust }
      }
    ]
  });
}
function ruleOf(id, summary) {
  const severities = DEFAULT_SEVERITY;
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: `${summary}.` },
    help: { text: `${summary}. Each result's message gives the fix.` },
    defaultConfiguration: { level: LEVELS[severities[id] ?? "error"] }
  };
}
function invocationOf(report, resultsLeftOut) {
  const executionSuccessful = report.verdict !== "error";
  const failures = executionSuccessful ? [] : report.findings.map(({ message }) => message);
  const cut = resultsLeftOut > 0 ? leftOut(counted(resultsLeftOut, "more finding")) : void 0;
  const notes = [explainVerdict(report), ...report.notes, cut].filter((note) => note !== void 0);
  return {
    executionSuccessful,
    toolExecutionNotifications: [
      ...failures.map((text) => ({ level: "error", message: messageOf(text) })),
      ...notes.map((text) => ({ level: "note", message: messageOf(text) }))
    ]
  };
}
function resultOf(finding, report) {
  const { severity, message, path = report.contract?.dod ?? USUAL_DOD_PATH, line = 1 } = annotationOf(finding, report);
  const artifactLocation = { uri: percentEncoded(path, /[^\w.~/-]+/g) };
  return {
    ruleId: finding.rule,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: Math.max(1, line) } } }]
  };
}
function messageOf(text) {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&") };
}

export {
  annotationsOf,
  renderWorkflowCommands,
  renderCommand,
  renderMarkdown,
  renderSarif
};
