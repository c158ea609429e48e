name: mnm-gate
description: Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.
branding:
  icon: lock
  color: green

inputs:
  task:
    description: The task, by its folder under .mnm/tasks/ or its id. By default the change says which.
  dod:
    description: The definition of done, where it is not at .mnm/dod.lock.md.
  plan:
    description: The plan, where it is not at .mnm/plan.json.
  spec:
    description: A task spec that needs no plan, in place of a definition of done.
  token:
    description: Reads the repository and the pull request. With a full checkout it may be empty.
    default: ${{ github.token }}
  check-run:
    description: "Whether a check run carries every annotation. It needs checks: write."
    default: "true"
  comment:
    description: "Whether one comment on the pull request carries the report: true from its first error or warning on, always for a clean one too. It needs pull-requests: write."
    default: "false"
  sarif-file:
    description: A file to write the findings to, as SARIF 2.1.0.
  results:
    description: JUnit XML from the change's tests. One file, folder or glob on each line.
  base-results:
    description: The same from the base's code.
  old-test-results:
    description: The same from the base's tests on the change's code, as mnm-gate baseline --old-tests gives it.
  tests-outcome:
    description: How the test job ended, as needs.JOB.result gives it.
  rerun:
    description: "The file of the workflow that has the test results. The step then judges nothing, and runs that workflow's job mnm-gate again. It needs actions: write."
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
    description: "Audit: this job's share of the changes, as I/N."
  merge:
    description: "Audit: a folder with the JSON reports of shards, to join into one report."
  fail-on-violation:
    description: "Audit: whether the job goes red when a change fails or could not be judged."
    default: "false"

outputs:
  verdict:
    description: pass, fail, waived, skipped or error.
  trust:
    description: base, approved, sequenced or declared. Empty with no contract.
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
