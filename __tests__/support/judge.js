import { judgeLocal } from "../../src/gate/local.ts";

/** Runs the engine on main..pr, in this process. */
export function judge(repo, options = {}) {
  return judgeLocal({ folder: repo.folder, base: "main", head: "pr", ...options });
}

/** The findings of one severity, each as "rule subject". */
export function findingsOf(report, severity = "error") {
  return report.findings
    .filter((finding) => finding.severity === severity)
    .map(({ rule, criterion, path }) => [rule, criterion ?? path].filter(Boolean).join(" "));
}
