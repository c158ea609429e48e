# Copy this file to audit a repository. It needs no checkout.
name: mnm-gate audit

on:
  # In a public repository, GitHub turns a schedule off after 60 days with no activity. Turn it on again under Actions.
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
    inputs:
      target:
        description: What to audit
        type: choice
        options: [merged, open, one pull request, contracts]
      since:
        description: "For merged: a date such as 2026-01-31, or days such as 30d"
        default: 30d
      pr:
        description: "For one pull request: its number"
      fail-on-violation:
        description: Go red when a change fails or cannot be judged
        type: boolean

permissions: {}

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read # fetch the changes
      pull-requests: read # list them, with their approvals and waivers
      issues: read # read the issues that they link
    steps:
      - id: audit
        uses: mnm-gate/mnm-gate@v1
        with:
          since: ${{ github.event_name == 'schedule' && '7d' || inputs.target == 'merged' && (inputs.since || '30d') || '' }}
          open: ${{ inputs.target == 'open' }}
          pr: ${{ inputs.target == 'one pull request' && (inputs.pr || 'no number') || '' }}
          fail-on-violation: ${{ inputs.fail-on-violation || false }}
      # GitHub Enterprise Server needs v3 of this action.
      - if: ${{ !cancelled() && steps.audit.outputs.report-folder }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: mnm-gate-audit
          path: ${{ steps.audit.outputs.report-folder }}
