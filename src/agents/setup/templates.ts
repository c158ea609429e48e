import { ROOT_FOLDER } from "../../sources/mnm/source.ts";
import { PLANS_FOLDER } from "../../sources/spec/lanes.ts";

export const WORKFLOW = `name: mnm-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:

permissions: {}

jobs:
  mnm-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and waivers
      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a waiver
    steps:
      - uses: mnm-gate/mnm-gate@v1
        # A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}
`;

export function policyText(report: boolean): string {
  return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

exempt:
  authors: ["dependabot[bot]"]

# Judge only these authors' pull requests. Without it, everyone's are judged.
# governs:
#   authors: ["Copilot", "claude[bot]"]

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}

export const INSTRUCTIONS = `## Working under mnm-gate

Every pull request here is held to a frozen definition of done (DoD) and a plan, both under \`${ROOT_FOLDER}/\`.

- Start with \`mnm-gate show\`: it lists the criteria, their files and the write scope.
- With no contract for your task, run \`mnm-gate new TASK\`, fill the draft in, and run \`mnm-gate freeze\`. Plan from
  \`mnm-gate brief\`, and save the plan with \`mnm-gate plan accept\`. Commit all of that before any other file.
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- Do not edit the DoD, the plan or an anchored test once the work has begun. If the plan is too narrow, stop and say
  which paths it lacks: a person can approve the widening.
- End each commit message with its role, such as \`Mnm-Role: executor\`. Where there are several tasks, add
  \`Mnm-Task: TASK\`.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;

const READ_ONLY = "Read, Grep, Glob";

function subagent(name: string, description: string, tools: string, prompt: string, model = "inherit"): string {
  return `---\nname: mnm-${name}\ndescription: ${description}\ntools: ${tools}\nmodel: ${model}\n---\n\n${prompt}\n`;
}

/** None has a tool that starts other agents. The planner and the critic have no shell, whose writes no edit hook sees. */
export const SUBAGENTS = {
  planner: subagent(
    "planner",
    "Plans one task. Give it the output of `mnm-gate brief`, and pipe its reply to `mnm-gate plan accept`.",
    READ_ONLY,
    "You plan, and you write no file. Follow the brief that you are given, and read the code that the task touches.\n" +
      "Reply with one JSON object that fits the brief's schema, with the narrowest allowlist that covers the work.",
    "opus",
  ),
  executor: subagent(
    "executor",
    "Implements one task whose DoD and plan are committed.",
    `${READ_ONLY}, Edit, Write, NotebookEdit, Bash`,
    "You implement the plan that `mnm-gate show` prints: every criterion, and only inside the write scope.\n" +
      `Never edit the DoD, the plan, an anchored test or anything under ${PLANS_FOLDER}/. If the plan is too narrow, stop and\n` +
      "say which paths it lacks. End each commit message with `Mnm-Role: executor`, and finish with `mnm-gate check`.",
  ),
  critic: subagent(
    "critic",
    "Judges finished work against its DoD. Give it the DoD's path, the diff and the test results.",
    READ_ONLY,
    "You judge, and you write no file. For each criterion of the DoD, say whether it is met and cite the lines that\n" +
      "show it. A changed file is not proof. List what is missing, and leave the mending to the executor.",
  ),
};
