- id: mnm-gate
  name: mnm-gate
  description: Holds the commits that are being pushed to their definition of done, plan and roles.
  entry: mnm-gate pre-push
  language: node
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  # With npm 12, pre-commit installs a Node hook only from 4.6.1 on.
  minimum_pre_commit_version: 3.2.0
