// The command that installs the CLI, from where the project's own workflow gets the Action.
import { WORKFLOWS_FOLDER, gateActionIn, isGateWorkflow, isWorkflowPath } from "../../model/policy/adoption.ts";
import type { ProjectFiles } from "../project-files.ts";
import { packageAddress } from "./instructions.ts";
import { DEFAULT_ACTION } from "./workflows.ts";

export const ACTION_NAME = /^[a-z\d][\w-]*\/[\w.-]+@\w[\w.+/-]*$/i;

export function installCommand(action: string): string {
  return `npm install --global --allow-git=root ${packageAddress(action)}`;
}

/** The install command in the templates. `init --action` replaces its address. */
export const INSTALL = installCommand(DEFAULT_ACTION);

export function workflowsIn(project: ProjectFiles): string[] {
  return project
    .list(WORKFLOWS_FOLDER)
    .map((name) => `${WORKFLOWS_FOLDER}/${name}`)
    .filter(isWorkflowPath);
}

/**
 * The Action that the project uses, as OWNER/REPO@REF. It is put into shell commands, so an unusual name is ignored.
 */
export function findAction(project: ProjectFiles): string {
  const gate = workflowsIn(project)
    .map((path) => project.text(path) ?? "")
    .find(isGateWorkflow);
  const action = gateActionIn(gate ?? "") ?? "";
  return ACTION_NAME.test(action) ? action : DEFAULT_ACTION;
}
