import { aboutPath } from "../engine/acceptances.ts";
import type { Finding } from "../engine/report.ts";
import { amendmentsOf } from "../report/wording.ts";
import type { Change, Exception } from "./model.ts";
import { errorsOf, failedRules } from "./report/outline.ts";

/** What was let through in a change, or added to its contract, and by whom. */
export function exceptionsOf(report: Change): Exception[] {
  const { change, waiver, findings, approvedBy } = report;
  const about = { change: change.name, author: change.author };
  const exceptions: Exception[] = [];
  if (waiver) {
    const at = change.waivedAt ?? change.date;
    exceptions.push({
      kind: "waiver",
      ...about,
      by: [waiver.login],
      at,
      why: waiver.reason,
      what: failedRules(report),
    });
  }
  const acceptanceOf = attribution(report);
  report.acceptances.forEach(({ login, by, reason }, index) => {
    const at = change.acceptedAt?.[index] ?? change.date;
    const why = reason || (by === "review" ? "an approving review" : "");
    const what = errorsOf({ ...report, findings: findings.filter((finding) => acceptanceOf(finding) === index) });
    exceptions.push({ kind: "acceptance", ...about, by: [login], at, why, what });
  });
  const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
  const what = [
    ...amendmentsOf(report).flatMap(({ added, removed }) => [
      ...added.map((entry) => `added ${entry}`),
      ...removed.map((entry) => `removed ${entry}`),
    ]),
    ...amended.map(({ path, message }) => `${path ?? ""}: ${message}`),
  ];
  const at = change.approvedAt ?? change.date;
  if (what.length > 0) exceptions.push({ kind: "widening", ...about, by: approvedBy, at, why: change.title, what });
  return exceptions;
}

/**
 * Returns a function that finds the acceptance behind a finding: the index of its approver's newest one that covers it.
 */
function attribution({ acceptances }: Change): (finding: Finding) => number {
  const scopes = acceptances.map(({ login, paths }) => ({ login, names: paths.map(aboutPath) }));
  return (finding) =>
    scopes.findLastIndex(
      ({ login, names }) =>
        login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding))),
    );
}
