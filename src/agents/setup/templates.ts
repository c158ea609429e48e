import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import type { Bots } from "./bots.ts";

const GOVERNS_AGENTS = `# Whose pull requests need a contract: any that shows one of these signs. Remove it all to govern everyone.
# An agent that works under a person's login can hide every sign.
governs:
  authors:
    - Copilot
    - Claude
    - Codex
    - claude[bot]
    - cursor[bot]
    - devin-ai-integration[bot]
    - google-labs-jules[bot]
  branches: ["agent/**", "claude/**", "codex/**", "copilot/**", "cursor/**"]
  # Addresses of the commits' authors and co-authors.
  committers:
    - noreply@anthropic.com
    - cursoragent@cursor.com
    - "*+Copilot@users.noreply.github.com"
    - "*+Claude@users.noreply.github.com"
    - "*+Codex@users.noreply.github.com"
    - "*+claude[bot]@users.noreply.github.com"
    - "*+devin-ai-integration[bot]@users.noreply.github.com"
    - "*+google-labs-jules[bot]@users.noreply.github.com"
  # Any change that names or touches a task.
  tasks: true
`;

const GOVERNS_ALL = "# Every pull request needs a contract, since there is no governs key.\n";

export function policyText({ report = false, all = false }, { logins }: Bots, tools: readonly string[] = []): string {
  const plans = `# The planning tools whose plans are contracts.\n${plansLine(tools)}\n\n`;
  const exempt = `exempt:\n  authors: [${logins.map((login) => `"${login}"`).join(", ")}]`;
  return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

${tools.length > 0 ? plans : ""}${all ? GOVERNS_ALL : GOVERNS_AGENTS}
# An approving review accepts findings about scope, protected files, the contract and roles.
review-accepts: true

# Faked work fails the check. Without these lines it gets a warning.
rules:
  test-weakened: error
  check-altered: error
  criterion-hollow: error

# Bots whose pull requests are never judged. Any workflow can act as github-actions[bot], so think twice about that one.
${logins.length > 0 ? exempt : '# exempt:\n#   authors: ["dependabot[bot]"]'}

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}

export function plansLine(tools: readonly string[]): string {
  return `plans: [${tools.join(", ")}]`;
}

export function instructionsFor(tools: readonly string[]): string {
  if (tools.length === 0) return INSTRUCTIONS;
  return `## Working under mnm-gate

An agent's pull request here is held to its plan, written with ${tools.join(" or ")}.

- In the plan, name each file that a step writes, by its path from the root. Commit the plan before or with the work.
- \`mnm-gate tasks\` lists the plans, and \`mnm-gate show --task TASK\` prints what one grants.
- \`mnm-gate why PATH\` says whether a path may be written. If the work needs another path, add it to the plan, and say why
  in the pull request: a person may have to approve it.
- Tick a step only when its work is in the change.
- If the change leaves the plan's own files alone, end each commit with the line \`Mnm-Task: TASK\`.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;
}

const INSTRUCTIONS = `## Working under mnm-gate

An agent's pull request here is held to a contract under \`${ROOT_FOLDER}/\`: its criteria, and the paths that it may write.

- \`mnm-gate tasks\` lists the tasks. If yours is there, \`mnm-gate show --task TASK\` prints its contract.
- If not, start it on a new branch, before you commit any work. Repeat either option as needed, and allow the tests too:
  \`mnm-gate start TASK --criterion "A result that can be checked." --allow PATH --commit\`
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- If the task needs another path, run \`mnm-gate amend --allow PATH --commit\`, and say why in the pull request. Once the
  contract is merged or work is committed, a person must approve that. Never edit the contract or an anchored test by
  hand.
- End each commit of work with the line \`Mnm-Task: TASK\`, since a squash merge forgets the branch's name.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;
