/** GitHub writes each field's label as a heading of the issue, and the gate reads the issue by those headings. */
export const ISSUE_FORM = `name: Task for an agent
description: A task with criteria and a scope. The pull request that closes it is held to them.
body:
  - type: textarea
    attributes:
      label: Background
      description: What is wanted, and why.
  - type: textarea
    attributes:
      label: Acceptance criteria
      description: The results that a reviewer can check, one bullet each.
      placeholder: "- [ ] A bill that is 30 days late shows a fee."
    validations:
      required: true
  - type: textarea
    attributes:
      label: Write scope
      description: The files and folders that the work may change, one bullet each, with the tests. If you leave this empty, it may change any.
      placeholder: "- \`src/billing/\`\\n- \`test/billing/\`"
  - type: textarea
    attributes:
      label: Must not touch
      description: The files and folders that the work must leave alone, one bullet each.
      placeholder: "- \`migrations/\`"
`;
