import { POLICY_PATH } from "./policy.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";
export const ISSUE_FORM_PATH = ".github/ISSUE_TEMPLATE/mnm-task.yml";

const WRITTEN_BY_INIT = [
  /^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
  /^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
  /^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
  /^\.opencode\/plugins\/mnm-gate\.js$/,
];

/** Whether `init` may write this file, its workflow aside. */
export function isWrittenByInit(path: string): boolean {
  return path === POLICY_PATH || path === ISSUE_FORM_PATH || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}

export function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}

/** Whether a workflow runs the gate on pull requests. The audit's does not. */
export function isGateWorkflow(text: string): boolean {
  return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}
