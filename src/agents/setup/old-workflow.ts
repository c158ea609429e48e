// Release 1.1.0 wrote one workflow for the tests and for reviews. After a review, its newest run lacks the required checks.
import { ALL_EVENTS, ISSUES_PERMISSION, TEST_EVENTS } from "./workflow-templates.ts";

/** What to replace in that workflow. The user's own steps stay as they are. */
const CHANGES: [RegExp | string, string][] = [
  [ALL_EVENTS, TEST_EVENTS],
  [/^# A review's or a comment's run has no test results.*\n# Its jobs have other names.*\n/m, ""],
  [/name: \$\{\{ .* && '(mnm-gate(?: tests)?)' \|\| '(?:no tests|mnm-gate sign-off)' \}\}/g, "name: $1"],
  [/^ +if: github.event_name == 'pull_request' \|\| github.event_name == 'merge_group'\n/m, ""],
  [
    / Skips only comments with no command\.\n {4}if: >-\n +always\(\) && .*\n.*'\/mnm'\)\)\)\)\n/,
    "\n    if: always()\n",
  ],
  [/^ +continue-on-error: \$\{\{ !\(github.event_name == 'pull_request' .*\n/m, ""],
  [/(?<!issues: read.*\n)^(?= {6}checks: write #)/m, ISSUES_PERMISSION],
];

export function readsResults(workflow: string): boolean {
  return /^[^#\n]*\b(?:results|tests-outcome) *:/m.test(workflow);
}

export function hearsReviews(workflow: string): boolean {
  return /^[^#\n]*\bpull_request_review\b/m.test(workflow);
}

/** The workflow without the events that now have their own file. It is left alone where the user has edited its events. */
export function withoutReviews(workflow: string): string {
  const text = workflow.replaceAll("\r\n", "\n");
  if (!text.includes(ALL_EVENTS)) return workflow;
  const changed = CHANGES.reduce((sofar, [old, now]) => sofar.replace(old, now), text);
  return workflow.includes("\r\n") ? changed.replaceAll("\n", "\r\n") : changed;
}
