import { COPILOT_SET_UP } from "./copilot-set-up.ts";
import { POLICY_PATH } from "./policy.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";
export const ISSUE_FORM_PATH = ".github/ISSUE_TEMPLATE/mnm-task.yml";

const WRITTEN_BY_INIT = [
  /^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
  /^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
  /^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
  /^\.opencode\/plugins\/mnm-gate\.js$/,
  COPILOT_SET_UP,
];

/** Whether `init` may write this file. The workflow is not covered here. */
export function isWrittenByInit(path: string): boolean {
  return path === POLICY_PATH || path === ISSUE_FORM_PATH || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}

export function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}

/**
 * The gate's Action as a workflow names it. A copy under another name is recognised as the last step of the job that
 * `init` writes.
 */
export function gateActionIn(text: string): string | undefined {
  const job = /^ {2}mnm-gate:\r?\n(?:(?: {4}.*)?\r?\n)*/m.exec(text)?.[0] ?? "";
  const lastStep = [...job.matchAll(/uses: *(?!actions\/)(\S+@\S+)/g)].at(-1)?.[1];
  return /uses: *["']?([^\s"']*\/mnm-gate@[^\s"']*)/.exec(text)?.[1] ?? lastStep;
}

/** Whether a workflow runs the gate on pull requests. The audit's does not. */
export function isGateWorkflow(text: string): boolean {
  return gateActionIn(text) !== undefined && text.includes("pull_request") && !isRerunWorkflow(text);
}

/** Whether a workflow sets the Action's `rerun` input, and so only restarts the gate's job in another workflow. */
export function isRerunWorkflow(text: string): boolean {
  return /^ +rerun: *\S+\.ya?ml\b/m.test(text);
}
