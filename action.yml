name: mnm-gate
description: Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.
branding:
  icon: lock
  color: green

inputs:
  task:
    description: The task to judge against, by its id or its folder under .mnm/tasks/. By default the gate finds it from the change.
  dod:
    description: The path of the definition of done, if it is not at .mnm/dod.lock.md.
  plan:
    description: The path of the plan, if it is not at .mnm/plan.json.
  spec:
    description: The path of a definition of done that needs no plan. Use it in place of dod.
  token:
    description: The token with which to read the repository and the pull request. It may be empty if the job has a full checkout.
    default: ${{ github.token }}
  check-run:
    description: "Whether to create a check run, which can show more than ten annotations. It needs checks: write."
    default: "true"
  comment:
    description: "Whether to post the report as one comment on the pull request. With true, it is posted once there is an error or a warning. With always, a clean report is posted too. It needs pull-requests: write."
    default: "false"
  sarif-file:
    description: A file to write the findings to, as SARIF 2.1.0.
  results:
    description: JUnit XML from the change's tests. One file, folder or glob on each line.
  base-results:
    description: JUnit XML from the same tests on the base's code, as mnm-gate baseline writes it.
  old-test-results:
    description: JUnit XML from the base's tests on the change's code, as mnm-gate baseline --old-tests writes it.
  tests-outcome:
    description: How the test job ended, as needs.JOB.result gives it.
  rerun:
    description: "The file of the workflow that runs the tests and the gate. If it is set, this step judges nothing, and only re-runs that workflow's mnm-gate job. It needs actions: write."
  pr:
    description: "Audit: one pull request, open or merged, by its number."
  open:
    description: "Audit: true for all open pull requests."
  since:
    description: "Audit: what was merged or pushed since a date, such as 2026-01-31, or 30d for 30 days ago."
  range:
    description: "Audit: each first-parent commit of A..B. It needs a checkout with fetch-depth: 0."
  policy:
    description: "Audit: a policy file in the workspace to judge under, in place of the repository's."
  shard:
    description: "Audit: I/N splits the changes into N parts, and has this job judge part I."
  merge:
    description: "Audit: a folder with the JSON reports of shards, to join into one report."
  fail-on-violation:
    description: "Audit: whether the job goes red when a change fails or could not be judged."
    default: "false"

outputs:
  verdict:
    description: The result, which is pass, fail, waived, skipped or error.
  trust:
    description: "How far the contract is trusted: base (merged), approved, sequenced (committed before the work) or declared. It is empty if there is no contract."
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  report-path:
    description: The file that holds the whole report as JSON.
  report-folder:
    description: "Audit: the folder that holds the report as JSON, HTML, CSV, Markdown and text."

runs:
  using: node24
  main: dist/index.js
