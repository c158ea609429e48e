import type { TestSteps } from "./test-steps.ts";

export const plainWorkflow = (action: string): string => `name: mnm-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:

permissions: {}

jobs:
  mnm-gate:
    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.
    if: >-
      github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
      issues: read # read the issue that the pull request closes
      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a command
    steps:
      - uses: ${action}
        # A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}
`;

const [HEADER = ""] = plainWorkflow("").split("jobs:\n");
const RUNS_TESTS = "(github.event_name == 'pull_request' || github.event_name == 'merge_group')";

/** The workflow in which a job runs the tests, and the gate's job reads their results. */
export function workflowWithTests(action: string, { lines, reports }: TestSteps): string {
  return `${HEADER}# A review's or a comment's run has no test results, so it only re-runs the gate's job in the pull request's own run.
# Its jobs have other names, so that they can never stand in for a required check.
jobs:
  tests:
    name: \${{ ${RUNS_TESTS} && 'mnm-gate tests' || 'no tests' }}
    if: ${RUNS_TESTS.slice(1, -1)}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # this job runs the pull request's code, so grant it nothing more
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Run the tests
        run: |
${lines.map((line) => `          ${line}\n`).join("")}      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: \${{ !cancelled() }}
        with:
          name: test-results
          path: "${reports}"
          if-no-files-found: error
          overwrite: true

  mnm-gate:
    name: \${{ ${RUNS_TESTS} && 'mnm-gate' || 'mnm-gate sign-off' }}
    needs: tests
    # A skipped check counts as passed, so it runs whatever became of the tests. Skips only comments with no command.
    if: >-
      always() && (github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm'))))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
      issues: read # read the issue that the pull request closes
      checks: write # show more than ten annotations
      actions: write # re-run this job after an approval or a command
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        if: needs.tests.result != 'skipped'
        with:
          pattern: test-results*
          path: \${{ runner.temp }}/test-results
      - uses: ${action}
        continue-on-error: \${{ !${RUNS_TESTS} }}
        with:
          results: \${{ runner.temp }}/test-results
          tests-outcome: \${{ needs.tests.result }}
`;
}
