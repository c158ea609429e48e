import { POLICY_PATH } from "./policy.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";

const WRITTEN_BY_INIT = /^(AGENTS\.md|CLAUDE\.md|\.gitignore|\.claude\/(settings\.json|agents\/mnm-[\w-]+\.md))$/;

/** Whether `init` may write this file, its workflow aside. */
export function isWrittenByInit(path: string): boolean {
  return path === POLICY_PATH || WRITTEN_BY_INIT.test(path);
}

export function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}

/** Whether a workflow runs the gate on pull requests. The audit's does not. */
export function isGateWorkflow(text: string): boolean {
  return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}
