- id: mnm-gate
  name: mnm-gate
  description: Holds the commits that are being pushed to their definition of done, plan and roles.
  entry: mnm-gate pre-push
  language: node
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0
