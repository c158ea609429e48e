import { stringify } from "csv-stringify/sync";
import type { Severity } from "../../model/finding.ts";
import { forLog } from "../../report/escape.ts";
import { countOf } from "../../report/wording.ts";
import { exceptionsOf } from "../exceptions.ts";
import type { Audit, Change, Exception } from "../model.ts";
import { tasksOf } from "../patterns.ts";
import { failedRules } from "./outline.ts";

const count = (severity: Severity) => (one: Change) => countOf(one.findings, severity);
const accepted = (partOf: (acceptance: Exception) => string[]) => (one: Change) =>
  exceptionsOf(one)
    .filter(({ kind }) => kind === "acceptance")
    .map((acceptance) => partOf(acceptance).join(", "))
    .join(" | ");

const COLUMNS: Record<string, (change: Change, audit: Audit) => string | number | null | undefined> = {
  change: ({ change }) => change.name,
  date: ({ change }) => change.date,
  route: ({ change }) => change.route,
  author: ({ change }) => change.author,
  title: ({ change }) => change.title,
  verdict: ({ verdict }) => verdict,
  trust: ({ trust }) => trust,
  task: (one) => tasksOf(one).join(" "),
  errors: count("error"),
  warnings: count("warning"),
  rules: (one) => failedRules(one).join(" "),
  order_checked: ({ change }) => String(change.orderChecked),
  approved_by: ({ approvedBy }) => approvedBy.join(" "),
  waived_by: ({ waiver }) => waiver?.login,
  waiver_reason: ({ waiver }) => waiver?.reason,
  commit: ({ change }) => change.commit,
  head: ({ head }) => head,
  url: ({ change }) => change.url,
  audit_complete: (_, { incomplete }) => String(!incomplete),
  accepted_by: accepted(({ by }) => by),
  accepted_at: accepted(({ at }) => [at]),
  acceptance_reason: accepted(({ why }) => [why]),
  accepted_errors: accepted(({ what }) => what),
};

/** Where lists are separated by semicolons, a spreadsheet starts a new cell at each, whatever the quotes say. */
const AFTER_SEMICOLON = /(?<=;)(?=[ "]*[=+@-])/g;

/** One row for each change. No cell can start a formula. */
export function renderCsv(audit: Audit): string {
  const rows = audit.changes.map((change) => Object.values(COLUMNS).map((cellOf) => cellOf(change, audit)));
  return stringify([Object.keys(COLUMNS), ...rows], {
    escape_formulas: true,
    cast: { string: (text) => forLog(text.trim()).replace(AFTER_SEMICOLON, "'") },
  });
}
