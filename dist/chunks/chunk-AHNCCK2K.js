import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  package_default
} from "./chunk-IKGRKARU.js";
import {
  RULE_SUMMARIES
} from "./chunk-AOITYUUF.js";
import {
  groupBy,
  mostUseful
} from "./chunk-FQ6274YE.js";
import {
  describeSubject,
  explainVerdict,
  isBlocking,
  leftOut,
  placeOf
} from "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  forLog,
  percentEncoded
} from "./chunk-FRTSDDU3.js";
import {
  DEFAULT_SEVERITY,
  SEVERITIES
} from "./chunk-YHLGNFL3.js";
import {
  counted,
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

// src/report/sarif.ts
var MOST_RESULTS = 25e3;
var LEVELS = { error: "error", warning: "warning", notice: "note" };
var USUAL_DOD_PATH = ".mnm/dod.lock.md";
function renderSarif(report) {
  const findings = mostUseful(report.findings, MOST_RESULTS);
  const { name, version } = package_default;
  const rules = Object.entries(RULE_SUMMARIES).map(([id, summary]) => ruleOf(id, summary));
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name, version, semanticVersion: version, rules } },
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
  renderSarif
};
