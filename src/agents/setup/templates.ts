import type { Bots } from "./bots.ts";
import type { Planning } from "./planning-tools.ts";

const GOVERNS_AGENTS = `# Whose pull requests can be blocked: any that shows one of these signs of an agent. Remove it all to govern everyone.
# Other pull requests only get warnings of faked work, and need an approval to change a protected file.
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
    - noreply@openai.com
    - codex@openai.com
    - copilot@github.com
    - cursoragent@cursor.com
    - amp@ampcode.com
    - "*@aider.chat"
    - junie@jetbrains.com
    - noreply@opencode.ai
    - openhands@all-hands.dev
    - oz-agent@warp.dev
    - qwen-coder@alibabacloud.com
    - "*+Copilot@users.noreply.github.com"
    - "*+Claude@users.noreply.github.com"
    - "*+Codex@users.noreply.github.com"
    - "*+claude[bot]@users.noreply.github.com"
    - "*+devin-ai-integration[bot]@users.noreply.github.com"
    - "*+factory-droid[bot]@users.noreply.github.com"
    - "*+google-labs-jules[bot]@users.noreply.github.com"
  # Any change that names or touches a task.
  tasks: true
`;

const GOVERNS_ALL = "# Every pull request is judged, since there is no governs key.\n";

interface Choices {
  report: boolean;
  all: boolean;
  strict: boolean;
  requiresContract: boolean;
}

export function policyText(
  choices: Choices,
  { logins }: Bots,
  { tools, planFiles }: Planning = { tools: [], planFiles: [] },
): string {
  const { report, all, strict, requiresContract } = choices;
  const plans = `# The planning tools whose plans are contracts.\n${plansLine(tools)}\n\n`;
  const plain = `# Each Markdown file that matches is a plan.\n${planFilesLine(planFiles)}\n\n`;
  const exempt = `exempt:\n  authors: [${logins.map((login) => `"${login}"`).join(", ")}]`;
  return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

${tools.length > 0 ? plans : ""}${planFiles.length > 0 ? plain : ""}${all ? GOVERNS_ALL : GOVERNS_AGENTS}
# An approving review accepts findings about scope, protected files, the contract and roles.
review-accepts: true

# A pull request is held to the criteria, the scope and the bans of the issues that it closes.
issues: true

rules:
  # error: a pull request needs a contract. notice: one with none is held to all the other rules.
  contract-missing: ${requiresContract ? "error" : "notice"}
  # Work that is certainly faked fails the check. Without these lines it gets a warning.
  test-weakened: error
  check-altered: error

# With this, work that only may be faked fails too, such as a test that has lost an assertion.
${strict ? "" : "# "}block-doubts: true

# Bots whose pull requests are never judged. Any workflow can act as github-actions[bot], so think twice about that one.
${logins.length > 0 ? exempt : '# exempt:\n#   authors: ["dependabot[bot]"]'}

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}

export function planFilesLine(patterns: readonly string[]): string {
  return `plan-files: [${patterns.map((pattern) => `"${pattern}"`).join(", ")}]`;
}

export function plansLine(tools: readonly string[]): string {
  return `plans: [${tools.join(", ")}]`;
}
