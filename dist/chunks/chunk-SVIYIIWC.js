import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SEVERITIES
} from "./chunk-YHLGNFL3.js";
import {
  counted,
  listed,
  shortOid,
  shortened
} from "./chunk-TRMBFLTO.js";

// src/report/wording.ts
var CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
var ENTRIES_LABEL = "If these files belong to the task, the entries for write_scope_allowlist are:";
var STATUS_WORDS = {
  touched: "files changed",
  delivered: "changed earlier",
  "verify-only": "verify only",
  pending: "pending",
  planned: "planned",
  unchecked: "not checked",
  unmapped: "no file mapped",
  missing: "missing or not deleted",
  untouched: "no file changed"
};
var VERDICT_WORDS = {
  pass: "Passed",
  fail: "Failed",
  waived: "Waived",
  skipped: "Skipped",
  error: "Could not judge"
};
var LONGEST_PROSE = 1500;
var LONGEST_NAME = 300;
function prose(text) {
  return shortened(text, LONGEST_PROSE);
}
function name(text) {
  return shortened(text, LONGEST_NAME);
}
function oneLine(text) {
  return text.replace(/[ \t\r\n]+/g, " ").trim();
}
function contractsOf({ contract, otherContracts }) {
  return contract ? [contract, ...otherContracts] : otherContracts;
}
function amendmentsOf(report) {
  return contractsOf(report).flatMap(({ amendments }) => amendments);
}
function isBlocking({ verdict, mode }) {
  return verdict === "error" || verdict === "fail" && mode === "enforce";
}
function countOf(findings, level) {
  return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}
function headline(report) {
  const counts = SEVERITIES.flatMap((level) => {
    const amount = countOf(report.findings, level);
    return amount > 0 ? counted(amount, level) : [];
  });
  const aside = report.verdict === "fail" && !isBlocking(report) ? " (not blocking)" : "";
  return `${VERDICT_WORDS[report.verdict]}${aside}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}`;
}
function explainVerdict(report) {
  const { verdict, waiver } = report;
  if (verdict === "error") return "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
  if (verdict === "waived" && waiver) {
    const who = `${name(waiver.login)} waived commit ${shortOid(waiver.commit)}`;
    return `${who}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
  }
  if (verdict === "fail" && !isBlocking(report)) return "The policy has mode: report, so this failure does not block.";
  return void 0;
}
function describeTrust({ trust, approvedBy }) {
  switch (trust) {
    case "base":
      return "The contract was already on the base branch.";
    case "approved":
      return `The contract was approved by ${listed(approvedBy.map(name)) || "an approver"}.`;
    case "sequenced":
      return "The contract was written before the work, in this change or on an unguarded base branch. That catches drift, not forgery: authors can rewrite their own history.";
    case "declared":
      return "The contract arrived with or after the work, or was amended, so it may have been written to fit.";
    case null:
      return "No contract is in force.";
  }
}
function describeChange(report) {
  const { base, head } = report;
  if (report.verdict === "error" || base === null || head === null) return void 0;
  const tasks = contractsOf(report).map(({ task }) => name(task));
  const judged = `${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`;
  const change = `${counted(report.changedFiles, "changed file")} in ${judged}, against ${shortOid(base)}.`;
  return [
    tasks.length > 0 ? `${tasks.length === 1 ? "Task" : "Tasks"} ${listed(tasks)}: ${change}` : change,
    report.planOnly ? "Plan only: the work has not started." : ""
  ].join(" ").trim();
}
function placeOf({ file, path, line }) {
  return { path: file ?? path, line };
}
function describeLocation({ path, line }) {
  if (path === void 0) return void 0;
  return line === void 0 ? name(path) : `${name(path)}:${line}`;
}
function describeSubject({ message, criterion, role, commit }) {
  const words = new Set(message.split(/[\s()",:;]|\.(?!\w)/));
  const labelled = { criterion, role, commit: commit === void 0 ? void 0 : shortOid(commit) };
  const parts = Object.entries(labelled).flatMap(
    ([label, value]) => value === void 0 || words.has(value) ? [] : [`${label} ${name(value)}`]
  );
  return parts.length > 0 ? parts.join(", ") : void 0;
}
function describeRole({ role, stated }) {
  return stated ? name(role) : `${name(role)} (inferred)`;
}
function leftOut(what) {
  return `\u2026 and ${what}. The JSON report (--format json) has them all.`;
}

export {
  CRITERIA_CAVEAT,
  ENTRIES_LABEL,
  STATUS_WORDS,
  prose,
  name,
  oneLine,
  contractsOf,
  amendmentsOf,
  isBlocking,
  countOf,
  headline,
  explainVerdict,
  describeTrust,
  describeChange,
  placeOf,
  describeLocation,
  describeSubject,
  describeRole,
  leftOut
};
