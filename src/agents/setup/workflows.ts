import { WORKFLOWS_FOLDER, isGateWorkflow, isWorkflowPath } from "../../model/policy/adoption.ts";
import type { ProjectFiles } from "../project-files.ts";
import { testStepsFor } from "./test-steps.ts";
import { plainWorkflow, workflowWithTests } from "./workflow-templates.ts";

export const DEFAULT_ACTION = "mnm-gate/mnm-gate@v1";

export interface WorkflowOptions {
  /** What the workflows' `uses:` lines name, as OWNER/REPO@REF. */
  action?: string;
  tests?: boolean;
}

export interface WorkflowPlan {
  /** The text that each workflow file is to have, by its path. The gate's own file comes first. */
  files: Map<string, string>;
  /** What the user has to do next about these files. */
  advice: string[];
}

/** Decides what `init` writes into the workflows' folder. A file with the user's own edits keeps its text. */
export function planWorkflows(project: ProjectFiles, options: WorkflowOptions): WorkflowPlan {
  const { action = DEFAULT_ACTION } = options;
  const path = findGateWorkflow(project) ?? `${WORKFLOWS_FOLDER}/mnm-gate.yml`;
  const tests = options.tests ? testStepsFor(project) : undefined;
  const wanted = tests ? workflowWithTests(action, tests) : plainWorkflow(action);
  const existing = project.text(path) ?? wanted;
  // The plain workflow holds nothing of the user's, so it can be given its test job.
  const text = tests && existing.replaceAll("\r", "") === plainWorkflow(action) ? wanted : existing;
  return { files: new Map([[path, text]]), advice: tests ? [adviceOnTests(tests.isWhole, path, text === wanted)] : [] };
}

function adviceOnTests(isWhole: boolean, path: string, isOurs: boolean): string {
  if (!isOurs)
    return `${path} has edits of its own, so it was kept. For the one with a test job, remove it and run this again.`;
  const step = `the step "Run the tests" in ${path}`;
  return isWhole
    ? `Check that ${step} installs all that your tests need.`
    : `Finish ${step}: it could not be told how your tests write JUnit XML, and no task passes until they do.`;
}

function findGateWorkflow(project: ProjectFiles): string | undefined {
  const paths = project.list(WORKFLOWS_FOLDER).map((name) => `${WORKFLOWS_FOLDER}/${name}`);
  return paths.find((path) => isWorkflowPath(path) && isGateWorkflow(project.text(path) ?? ""));
}
