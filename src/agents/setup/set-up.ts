import { readPolicy } from "../../engine/policy-file.ts";
import { unique } from "../../model/collections.ts";
import { ISSUE_FORM_PATH } from "../../model/policy/adoption.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { refusal, unlessRefused } from "../../model/refusal.ts";
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import { requireClient } from "../clients/all.ts";
import type { Writer } from "../writing/writer.ts";
import { type Bots, findBots } from "./bots.ts";
import { type Edit, adviceOnClients, clientEdits } from "./client-files.ts";
import { ACTION_NAME, findAction } from "./install.ts";
import { instructionsFor, packageAddress } from "./instructions.ts";
import { ISSUE_FORM } from "./issue-form.ts";
import { findPlanning } from "./planning-tools.ts";
import { planFilesLine, plansLine, policyText } from "./templates.ts";
import { WIRINGS } from "./wiring.ts";
import { DEFAULT_ACTION, planWorkflows } from "./workflows.ts";

const MARKER = "<!-- mnm-gate -->";
/** The lines that name the placeholder: a workflow's step, and an install command. */
const PLACEHOLDERS = {
  step: `uses: ${DEFAULT_ACTION.replace("@", "(/setup)?@")}`,
  install: packageAddress(DEFAULT_ACTION),
};

export interface InitOptions {
  all?: boolean;
  strict?: boolean;
  /** Where the Action is hosted, as OWNER/REPO@REF. */
  action?: string;
  report?: boolean;
  /** Names of clients, each perhaps several with commas between. */
  agents?: string[];
  claude?: boolean;
  tests?: boolean;
}

/** Adds what is missing and changes nothing that is there, so running it again does no harm. Gives the lines to print. */
export async function setUp(project: Writer, options: InitOptions): Promise<string[]> {
  const { all = false, strict = false, report = false, claude = false, agents = [], action = DEFAULT_ACTION } = options;
  if (!ACTION_NAME.test(action) || action.includes(".."))
    throw refusal(
      `--action was given "${action}", which is not OWNER/REPO@REF.`,
      "Name the repository that hosts the Action and a tag or commit of it, such as acme/mnm-gate@v1.",
    );
  const names = [...(claude ? ["claude"] : []), ...agents.flatMap((list) => list.match(/[^\s,]+/g) ?? list)];
  const clients = unique(names.map(requireClient));
  const bots = findBots(project);
  const { tools, planFiles } = findPlanning(project, await project.listAll());
  const hasPolicy = project.has(POLICY_PATH);
  const choices = { report, all, strict, requiresContract: strict || all || project.has(ROOT_FOLDER) };
  const policy = project.text(POLICY_PATH) ?? policyText(choices, bots, { tools, planFiles });
  // A policy that is there is kept, so the instructions follow it and not the flags.
  const { rules = {}, issues: readsIssues = false } = unlessRefused(() => readPolicy(policy)) ?? {};
  const requiresContract = (rules["contract-missing"] ?? (tools.length > 0 ? "notice" : "error")) === "error";
  const host = options.action ?? findAction(project);
  const instructions = instructionsFor({ action: host, requiresContract, readsIssues, tools });
  const create =
    (text: string): Edit =>
    (existing) =>
      existing ?? text;
  const workflows = planWorkflows(project, { tests: options.tests, action: options.action });
  const edits = new Map<string, Edit>([
    ...[...workflows.files].map(([path, text]): [string, Edit] => [path, () => hostedAt(action, text)]),
    [POLICY_PATH, create(policy)],
    ...(readsIssues ? [[ISSUE_FORM_PATH, create(ISSUE_FORM)] as const] : []),
    ["AGENTS.md", (existing) => hostedAt(action, appended(existing, `${MARKER}\n\n${instructions}`, [MARKER]))],
  ]);
  for (const [path, edit] of clientEdits(project, { clients, action: host, withRoles: tools.length === 0 }))
    edits.set(path, (existing) => hostedAt(host, edit(existing)));
  for (const client of clients) {
    for (const [path, line] of WIRINGS[client.name].additions ?? [])
      edits.set(path, (existing) => appended(existing, `${line}\n`, [line.replace(/\/$/, ""), MARKER]));
  }
  const steps = [...edits].map(([path, edit]) => apply(project, path, edit));
  const hasPlaceholder = [...workflows.files.keys(), "AGENTS.md"].some((path) => {
    const text = project.text(path) ?? "";
    return options.action === undefined && hostedAt("", text) !== text;
  });
  const notes = hasPolicy
    ? [
        report &&
          !/^mode: report/m.test(policy) &&
          `To start without blocking anything, set mode: report in ${POLICY_PATH}.`,
        tools.length > 0 &&
          !/^plans:/m.test(policy) &&
          `So that a later .mnm/ does not hide them, add to ${POLICY_PATH}: ${plansLine(tools)}`,
        planFiles.length > 0 &&
          !/^plan-files:/m.test(policy) &&
          `To hold pull requests to your plans in Markdown, add to ${POLICY_PATH}: ${planFilesLine(planFiles)}`,
        all && /^governs:/m.test(policy) && `To govern everyone, remove governs from ${POLICY_PATH}.`,
        (strict || all) &&
          !requiresContract &&
          `To require contracts, set contract-missing: error under rules in ${POLICY_PATH}.`,
        strict &&
          !/^block-doubts: true/m.test(policy) &&
          `To also block work that is only suspected of being faked, set block-doubts: true in ${POLICY_PATH}.`,
        !/^issues:/m.test(policy) &&
          `To hold pull requests to their issues, set issues: true in ${POLICY_PATH}, give the workflow issues: read, and run this again.`,
      ]
    : describeNewPolicy(all, requiresContract, bots);
  const checks = options.tests ? 'the checks mnm-gate and "mnm-gate tests"' : "the check mnm-gate";
  const next = [
    ...(hasPlaceholder ? [PLACEHOLDER_WARNING] : []),
    ...workflows.advice,
    hasPolicy
      ? "Commit these files alone, and merge them. If the gate is already merged, a change to a workflow needs a reviewer."
      : "Commit these files alone, and merge them. The gate skips the pull request that adds it.",
    report
      ? `When the findings look right, set mode: enforce and make ${checks} required.`
      : `Make ${checks} required in the branch's rules.`,
    ...(clients.length > 0
      ? [
          "Have everyone who runs an agent here install mnm-gate on their PATH: without it the hooks check nothing. mnm-gate doctor checks that.",
        ]
      : []),
    ...adviceOnClients(project, clients, host),
    adviceOnWork(requiresContract, readsIssues, tools),
  ];
  return [
    ...steps,
    "",
    ...(tools.length > 0
      ? [`Found ${tools.join(" and ")}: those plans are the contracts, and you need write no other.`]
      : []),
    ...(planFiles.length > 0 && !hasPolicy
      ? ["Found plans in Markdown, and listed them under plan-files in the policy."]
      : []),
    ...notes.filter((note) => note !== false),
    "Next:",
    ...next.map((step, index) => `  ${index + 1}. ${step}`),
  ];
}

const PLACEHOLDER_WARNING = `Say where the Action is hosted: mnm-gate init --action OWNER/REPO@REF. The name ${DEFAULT_ACTION} in these files is a placeholder. Whoever owns that name would run code in a job that has actions: write.`;

/** Replaces the placeholder with `action`. Any other name is kept, since the user chose it. */
function hostedAt(action: string, text: string): string {
  return text
    .replace(
      new RegExp(`${PLACEHOLDERS.step}(?!\\S)`, "g"),
      (_, folder?: string) => `uses: ${action.replace("@", `${folder ?? ""}@`)}`,
    )
    .replace(new RegExp(`${PLACEHOLDERS.install.replace("+", "\\+")}(?![\\w.+/-])`, "g"), packageAddress(action));
}

function describeNewPolicy(all: boolean, requiresContract: boolean, bots: Bots): (string | false)[] {
  return [
    `The check fails ${all ? "any" : "an agent's"} pull request that ${requiresContract ? "has no contract, " : ""}skips a test, turns off a check or changes a workflow without approval.`,
    !all && "People's pull requests only get warnings, unless they change a protected file such as a workflow.",
    !requiresContract && "No pull request needs a contract. To require one, set contract-missing: error in the policy.",
    bots.logins.length > 0 && `These bots are configured here, so they are exempt: ${bots.logins.join(", ")}.`,
    all &&
      bots.releasesFromWorkflow &&
      "github-actions[bot] is not exempt, since any workflow can act as it. An approving review lets its release pull requests through.",
  ];
}

function adviceOnWork(requiresContract: boolean, readsIssues: boolean, tools: readonly string[]): string {
  if (tools.length > 0)
    return `Plan with ${tools.join(" or ")} as you do, and commit each plan before or with its work. To see how one is read: mnm-gate show --task TASK`;
  if (requiresContract)
    return 'On a new branch, start a task: mnm-gate start TASK --criterion "TEXT" --for PATH --commit';
  const byIssue = ' To hold an agent to criteria and a scope, give it an issue from the form "Task for an agent".';
  return `Work as you do now.${readsIssues ? byIssue : ""}`;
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
