import type { TestSteps } from "./test-steps.ts";

export const ALL_EVENTS = `on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:
`;

export const TEST_EVENTS = `# Add no other event here: GitHub looks for the required checks in this workflow's newest run.
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  merge_group:
`;

export const ISSUES_PERMISSION = "      issues: read # read the issue that the pull request closes\n";

const UNLESS_PLAIN_COMMENT = `github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))`;

const GREEN_ON_COMMENTS = `# A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}`;

/** The workflow for a project whose tests the gate does not read. Every run judges, under the required check's name. */
export function plainWorkflow(action: string): string {
  return `name: mnm-gate

${ALL_EVENTS}
permissions: {}

jobs:
  mnm-gate:
    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.
    if: >-
      ${UNLESS_PLAIN_COMMENT}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
${ISSUES_PERMISSION}      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a command
    steps:
      - uses: ${action}
        ${GREEN_ON_COMMENTS}
`;
}

/** The workflow in which a job runs the tests, and the gate's job reads their results. */
export function workflowWithTests(action: string, { lines, reports }: TestSteps): string {
  return `name: mnm-gate

${TEST_EVENTS}
permissions: {}

jobs:
  tests:
    name: mnm-gate tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # this job runs the pull request's code, so grant it nothing more
    outputs:
      old-tests: \${{ steps.old-tests.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # the base's tests are run too
      - name: Run the tests
        run: &tests |
${lines.map((line) => `          ${line}\n`).join("")}      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: \${{ !cancelled() }}
        with:
          name: test-results
          path: "${reports}"
          if-no-files-found: error
          overwrite: true
      - uses: ${action.replace("@", "/setup@")}
      - name: Run the base's tests on the new code, if the change edits or removes a test
        env:
          BASE: \${{ github.event.merge_group.base_sha || 'HEAD^' }}
          TESTS: *tests
        # They may well fail, or even hang. The gate's job reports the failures that matter.
        timeout-minutes: 10
        continue-on-error: true
        run: >-
          mnm-gate baseline --old-tests --if-edited --base "$BASE" --head HEAD --out-dir "$RUNNER_TEMP/old-tests"
          -- bash -ec "$TESTS" || true
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        id: old-tests
        with:
          name: old-tests
          path: \${{ runner.temp }}/old-tests
          if-no-files-found: ignore
          overwrite: true

  mnm-gate:
    name: mnm-gate
    needs: tests
    # A skipped check counts as passed, so this job runs whatever became of the tests.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands
${ISSUES_PERMISSION}      checks: write # show more than ten annotations
      actions: read # see whether another run of the check is out of date
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: test-results*
          path: \${{ runner.temp }}/test-results
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        if: needs.tests.outputs.old-tests
        with:
          name: old-tests
          path: \${{ runner.temp }}/old-tests
      - uses: ${action}
        with:
          results: \${{ runner.temp }}/test-results
          old-test-results: \${{ needs.tests.outputs.old-tests && format('{0}/old-tests', runner.temp) || '' }}
          tests-outcome: \${{ needs.tests.result }}
`;
}

/** The companion of the workflow with tests, which is in the file `gateFile`. */
export function rerunWorkflow(action: string, gateFile: string): string {
  return `name: mnm-gate re-run

# These events can change the verdict, but not what the tests say. So only the gate's job is run again, on the results
# that it already has. Do not make this job a required check.
on:
  pull_request:
    types: [edited, labeled, unlabeled]
  pull_request_review:
  issue_comment:

permissions: {}

jobs:
  rerun:
    name: mnm-gate re-run
    # Skips reviews that only comment, comments that hold no command, and what mnm-gate-forks.yml answers.
    if: >-
      github.event.review.state != 'commented' && !github.event.pull_request.head.repo.fork &&
      (${UNLESS_PLAIN_COMMENT})
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: read # find the head commit; with write, a command also gets a reaction
      actions: write # re-run the gate's job
    steps:
      - uses: ${action}
        ${GREEN_ON_COMMENTS}
        with:
          rerun: ${JSON.stringify(gateFile)}
`;
}

/** A fork's review, edit or label gets a token that cannot re-run anything. A run that follows that run gets one that can. */
export function forksWorkflow(action: string, gateFile: string): string {
  return `name: mnm-gate re-run for forks

# Does the work of "mnm-gate re-run" on a fork's pull request, where that workflow's token is read-only.
# Delete this file if you take no pull requests from forks. Add no step that checks out or runs their code.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [mnm-gate re-run]
    types: [completed]

permissions: {}

jobs:
  rerun:
    name: mnm-gate re-run for forks
    if: github.event.workflow_run.head_repository.fork && github.event.workflow_run.event != 'issue_comment'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: read # find the pull request
      actions: write # re-run the gate's job
    steps:
      - uses: ${action}
        # This run belongs to the default branch, which must not turn red.
        continue-on-error: true
        with:
          rerun: ${JSON.stringify(gateFile)}
`;
}
