import { unique } from "../../model/collections.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { refusal } from "../../model/refusal.ts";
import { requireClient } from "../clients/all.ts";
import type { Writer } from "../writing/writer.ts";
import { findBots } from "./bots.ts";
import { withHooks } from "./hook-files.ts";
import { findPlanningTools } from "./planning-tools.ts";
import { SUBAGENTS } from "./subagents.ts";
import { instructionsFor, plansLine, policyText } from "./templates.ts";
import { WIRINGS } from "./wiring.ts";
import { planWorkflows } from "./workflows.ts";

const MARKER = "<!-- mnm-gate -->";

export interface InitOptions {
  all?: boolean;
  report?: boolean;
  /** Names of clients, each perhaps several with commas between. */
  agents?: string[];
  claude?: boolean;
  tests?: boolean;
}

/** A file's new text from its present one. */
type Edit = (existing: string | undefined) => string;

/** Adds what is missing and changes nothing that is there, so running it again does no harm. Gives the lines to print. */
export async function setUp(project: Writer, options: InitOptions): Promise<string[]> {
  const { all = false, report = false, claude = false, agents = [] } = options;
  const names = [...(claude ? ["claude"] : []), ...agents.flatMap((list) => list.match(/[^\s,]+/g) ?? list)];
  const clients = unique(names.map(requireClient));
  const bots = findBots(project);
  const tools = await findPlanningTools(project);
  const hasPolicy = project.has(POLICY_PATH);
  const create =
    (text: string): Edit =>
    (existing) =>
      existing ?? text;
  const workflows = planWorkflows(project, { tests: options.tests });
  const edits = new Map<string, Edit>([
    ...[...workflows.files].map(([path, text]): [string, Edit] => [path, () => text]),
    [POLICY_PATH, create(policyText({ report, all }, bots, tools))],
    ["AGENTS.md", (existing) => appended(existing, `${MARKER}\n\n${instructionsFor(tools)}`, [MARKER])],
  ]);
  for (const client of clients) {
    const { hooks, roleFile, additions = [] } = WIRINGS[client.name];
    for (const file of hooks) edits.set(file.path, (existing) => withHooks(file, existing));
    // A planning tool brings its own planner and executor.
    for (const [path, text] of tools.length > 0 ? [] : SUBAGENTS.map(roleFile)) edits.set(path, create(text));
    for (const [path, line] of additions)
      edits.set(path, (existing) => appended(existing, `${line}\n`, [line.replace(/\/$/, ""), MARKER]));
  }
  const steps = [...edits].map(([path, edit]) => apply(project, path, edit));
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
    ...workflows.advice,
    "Commit these files alone, and merge them before any task. The gate skips the pull request that adds it.",
    report
      ? "When the findings look right, set mode: enforce and make the check mnm-gate required."
      : "Make the check mnm-gate required in the branch's rules.",
    ...(clients.length > 0
      ? [
          "Have everyone who runs an agent here install mnm-gate on their PATH: the hooks deny edits without it. mnm-gate doctor checks that.",
        ]
      : []),
    ...clients.flatMap(({ name }) => WIRINGS[name].caveat ?? []),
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

/** Gives the line that says what became of the file. */
function apply(writer: Writer, path: string, edit: Edit): string {
  const existing = writer.text(path);
  const text = edit(existing);
  if (text === existing) return `kept      ${path}`;
  const outside = writer.placeOutside(path);
  if (outside !== undefined)
    return `skipped   ${path}: a link leads out of the repository, to ${outside}. Replace the link, and run this again.`;
  if (existing?.includes("\uFFFD"))
    throw refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path });
  writer.write(path, text);
  return `${existing === undefined ? "created " : "extended"}  ${path}`;
}

function appended(existing: string | undefined, addition: string, signs: readonly string[]): string {
  if (existing === undefined || existing === "") return addition;
  if (signs.some((sign) => existing.includes(sign))) return existing;
  const separated = `${existing.endsWith("\n") ? "" : "\n"}\n${addition}`;
  return existing + (existing.includes("\r\n") ? separated.replaceAll("\n", "\r\n") : separated);
}
