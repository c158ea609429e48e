import * as z from "zod/mini";
import { parseJson } from "../../model/parse/json.ts";
import { validate } from "../../model/parse/validate.ts";
import { WORKFLOWS_FOLDER, isGateWorkflow, isWorkflowPath } from "../../model/policy/adoption.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { refusal } from "../../model/refusal.ts";
import { withValue } from "../../sources/json-edits.ts";
import type { ProjectFiles } from "../project-files.ts";
import { findBots } from "./bots.ts";
import { findPlanningTools } from "./planning-tools.ts";
import { SUBAGENTS, WORKFLOW, instructionsFor, plansLine, policyText } from "./templates.ts";
import { testStepsFor } from "./test-steps.ts";
import { workflowWithTests } from "./test-workflow.ts";

const MARKER = "<!-- mnm-gate -->";

export interface InitOptions {
  all?: boolean;
  report?: boolean;
  claude?: boolean;
  tests?: boolean;
}

/** A file's new text from its present one. */
type Edit = (existing: string | undefined) => string;

/** Adds what is missing and changes nothing that is there, so running it again does no harm. Gives the lines to print. */
export async function setUp(project: ProjectFiles, options: InitOptions): Promise<string[]> {
  const { all = false, report = false, claude = false } = options;
  const bots = findBots(project);
  const tools = await findPlanningTools(project);
  const hasPolicy = project.has(POLICY_PATH);
  const create =
    (text: string): Edit =>
    (existing) =>
      existing ?? text;
  const tests = options.tests ? testStepsFor(project) : undefined;
  const workflowPath = findGateWorkflow(project) ?? `${WORKFLOWS_FOLDER}/mnm-gate.yml`;
  const workflow = tests ? workflowWithTests(tests) : WORKFLOW;
  const edits = new Map<string, Edit>([
    // The plain workflow holds nothing of the user's, so it can be given its test job.
    [
      workflowPath,
      (existing = workflow) => (tests && existing.replaceAll("\r", "") === WORKFLOW ? workflow : existing),
    ],
    [POLICY_PATH, create(policyText({ report, all }, bots, tools))],
    ["AGENTS.md", (existing) => appended(existing, `${MARKER}\n\n${instructionsFor(tools)}`, [MARKER])],
  ]);
  if (claude) {
    edits.set(SETTINGS_PATH, withHooks);
    // A planning tool brings its own planner and executor.
    for (const [name, text] of tools.length > 0 ? [] : Object.entries(SUBAGENTS))
      edits.set(`.claude/agents/mnm-${name}.md`, create(text));
    // git would take a worktree of Claude Code's for a new submodule, which is out of every scope.
    edits.set(".gitignore", (existing) => appended(existing, ".claude/worktrees/\n", [".claude/worktrees"]));
    edits.set("CLAUDE.md", (existing) => appended(existing, "@AGENTS.md\n", ["@AGENTS.md", MARKER]));
  }
  // Tried on every file first, so that one that is refused leaves the others unwritten.
  for (const [path, edit] of edits) plan(project, path, edit);

  const steps = [...edits].map(([path, edit]) => {
    const { existing, text } = plan(project, path, edit);
    if (text !== existing) project.write(path, text);
    const outcome = existing === undefined ? "created" : text === existing ? "kept" : "extended";
    return `${outcome.padEnd(9)} ${path}`;
  });
  const policy = project.text(POLICY_PATH) ?? "";
  const notes = hasPolicy
    ? [
        report && !/^mode: report/m.test(policy) && `To start softly, set mode: report in ${POLICY_PATH}.`,
        tools.length > 0 &&
          !/^plans:/m.test(policy) &&
          `So that a later .mnm/ does not hide them, add to ${POLICY_PATH}: ${plansLine(tools)}`,
        all && /^governs:/m.test(policy) && `To govern everyone, remove governs from ${POLICY_PATH}.`,
      ]
    : [
        all
          ? "Every pull request will need a contract."
          : "Agents' pull requests will need a contract, and people's will not. For everyone's, remove governs from the policy.",
        bots.logins.length > 0 && `Exempt, since their configuration is here: ${bots.logins.join(", ")}.`,
        all &&
          bots.releasesFromWorkflow &&
          "github-actions[bot] is not exempt, since any workflow can act as it. An approving review lets its release pull requests through.",
      ];
  const next = [
    ...(tests ? [adviceOnTests(tests.isWhole, workflowPath, project.text(workflowPath) === workflow)] : []),
    "Commit these files alone, and merge them before any task. The gate skips the pull request that adds it.",
    report
      ? "When the findings look right, set mode: enforce and make the check mnm-gate required."
      : "Make the check mnm-gate required in the branch's rules.",
    ...(claude
      ? ["Have everyone who runs Claude Code here install mnm-gate on their PATH: the hooks deny edits without it."]
      : []),
    tools.length > 0
      ? `Plan with ${tools.join(" or ")} as you do, and commit each plan before or with its work. To see how one is read: mnm-gate show --task TASK`
      : 'On a new branch, start a task: mnm-gate start TASK --criterion "TEXT" --allow PATH --commit',
  ];
  return [
    ...steps,
    "",
    ...(tools.length > 0
      ? [`Found ${tools.join(" and ")}: those plans are the contracts, and you need write no other.`]
      : []),
    ...notes.filter((note) => note !== false),
    "Next:",
    ...next.map((step, index) => `  ${index + 1}. ${step}`),
  ];
}

function adviceOnTests(isWhole: boolean, path: string, isOurs: boolean): string {
  if (!isOurs)
    return `${path} has edits of its own, so it was kept. For the one with a test job, remove it and run this again.`;
  const step = `the step "Run the tests" in ${path}`;
  return isWhole
    ? `Check that ${step} installs all that your tests need.`
    : `Finish ${step}: it could not be told how your tests write JUnit XML, and no task passes until they do.`;
}

function plan(project: ProjectFiles, path: string, edit: Edit): { existing?: string; text: string } {
  const existing = project.text(path);
  const text = edit(existing);
  if (text !== existing && existing?.includes("\uFFFD")) {
    throw refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path });
  }
  return { existing, text };
}

function findGateWorkflow(project: ProjectFiles): string | undefined {
  const paths = project.list(WORKFLOWS_FOLDER).map((name) => `${WORKFLOWS_FOLDER}/${name}`);
  return paths.find((path) => isWorkflowPath(path) && isGateWorkflow(project.text(path) ?? ""));
}

function appended(existing: string | undefined, addition: string, signs: readonly string[]): string {
  if (existing === undefined || existing === "") return addition;
  if (signs.some((sign) => existing.includes(sign))) return existing;
  const separated = `${existing.endsWith("\n") ? "" : "\n"}\n${addition}`;
  return existing + (existing.includes("\r\n") ? separated.replaceAll("\n", "\r\n") : separated);
}

const SETTINGS_PATH = ".claude/settings.json";

const HOOKS = {
  // Any other exit code lets the write through, such as a shell's 127 where mnm-gate is not installed.
  PreToolUse: {
    matcher: "Write|Edit|MultiEdit|NotebookEdit|Task|Agent",
    hooks: [{ type: "command", command: "mnm-gate hook || exit 2" }],
  },
  Stop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
  SubagentStop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
};

const entries = z.optional(z.array(z.unknown()));
const settingsSchema = z.object({
  hooks: z.optional(z.object({ PreToolUse: entries, Stop: entries, SubagentStop: entries })),
});

/** Claude Code's settings with our hooks beside whatever they hold. An event that has one of ours is left alone. */
function withHooks(existing = ""): string {
  let text = existing.trim() === "" ? "{}\n" : existing;
  const source = { path: SETTINGS_PATH, rule: "evidence-incomplete" } as const;
  const { hooks } = validate(settingsSchema, parseJson(text, source), source);
  for (const event of Object.keys(HOOKS) as (keyof typeof HOOKS)[]) {
    if (!/mnm-gate\S* hook/.test(JSON.stringify(hooks?.[event] ?? [])))
      text = withValue(text, ["hooks", event, -1], HOOKS[event]);
  }
  return text;
}
