import type { Finding } from "../engine/report.ts";
import { groupsOf, outlineOf } from "../report/groups.ts";

const MOST_PER_RULE = 20;

/** Findings about writes, as unescaped lines for an agent: each rule's paths, and each reason and fix once. */
export function findingLines(findings: readonly Finding[]): string[] {
  return groupsOf(findings).flatMap((group) => {
    const { remedies, findingsLeftOut } = outlineOf(group, MOST_PER_RULE);
    return [
      ...remedies.flatMap(({ fix, problems }) => [
        ...problems.flatMap(({ message, findings: alike }) => [
          `${group.severity} ${group.rule}: ${message}`,
          ...alike.flatMap(({ path }) => (path === undefined ? [] : `  ${path}`)),
        ]),
        `  Fix: ${fix}`,
      ]),
      ...(findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []),
    ];
  });
}
