import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  forLog
} from "./chunk-FRTSDDU3.js";
import {
  shortened
} from "./chunk-TRMBFLTO.js";

// src/report/contract-text.ts
var LONGEST_CRITERION = 160;
function renderContract(view) {
  const at = (file, entries) => (entries ?? []).map(({ text, line }) => `${file ?? ""}:${line ?? 1}  ${text}`);
  return asLines([
    `Task:    ${view.task}${view.spent ? " (spent: a change must name it with Mnm-Task)" : ""}`,
    `DoD:     ${view.dod}${view.tier ? `, tier ${view.tier}` : ""}`,
    `Digest:  ${view.digest}`,
    `Plan:    ${view.plan ?? "none"}`,
    `Trust:   ${view.trust}`,
    ...section("Changed since frozen, and shown as frozen", view.amended),
    ...section(
      "Criteria",
      view.criteria.flatMap((criterion) => criterionLines(criterion, view.plan !== null))
    ),
    ...section("Write scope in the DoD", at(view.dod, view.dodScope), "no path is listed, so the plan decides"),
    ...section(
      "Allowlist in the plan",
      at(view.plan, view.allowlist),
      view.plan ? "empty, so nothing may be written" : void 0
    ),
    ...section("Deny list", at(view.dod, view.deny)),
    ...section("Generated files", at(view.dod, view.generated)),
    ...section("Anchored files", view.anchors),
    ...section(
      "Lines that granted nothing",
      at(
        view.dod,
        view.inertLines.filter(({ section: name }) => name === "scope")
      )
    ),
    ...section(
      "Lines that denied nothing",
      at(
        view.dod,
        view.inertLines.filter(({ section: name }) => name === "deny")
      )
    )
  ]);
}
function criterionLines({ id, text, files, verifyOnly, delivered }, hasPlan) {
  const state = verifyOnly ? " (verify only)" : delivered ? " (delivered)" : "";
  const heading = `${id}  ${shortened(text, LONGEST_CRITERION)}`;
  return hasPlan ? [heading, `${" ".repeat(id.length)}  files: ${files.join(", ") || "none"}${state}`] : [heading];
}
function section(title, rows, whenEmpty) {
  if (rows.length > 0) return ["", title, ...rows.map((row) => `  ${row}`)];
  return whenEmpty === void 0 ? [] : ["", `${title}: ${whenEmpty}`];
}
function renderPathVerdict({ path, allowed, rule, reason, fix, entry, decidedBy, roles }) {
  const aside = rule === void 0 ? "" : allowed ? ` (${rule} would be reported, and would not block)` : ` (${rule})`;
  const line = decidedBy?.path === void 0 ? "a built-in rule" : `${decidedBy.path}:${decidedBy.line ?? 1}`;
  return asLines([
    `${path} ${allowed ? "may" : "may not"} be written${aside}.`,
    `  Why: ${reason}`,
    ...decidedBy ? [`  Decided by: ${line}  ${decidedBy.text}`] : [],
    `  Roles that may write it: ${roles.join(", ") || "none"}`,
    ...fix === void 0 ? [] : [`  Fix: ${fix}`],
    ...entry === void 0 ? [] : [`  The entry to add: ${JSON.stringify(entry)}`]
  ]);
}
function asLines(lines) {
  return lines.map((line) => `${forLog(line)}
`).join("");
}

export {
  renderContract,
  renderPathVerdict,
  asLines
};
