import { posix } from "node:path";
import {
  WORKFLOWS_FOLDER,
  gateActionIn,
  isGateWorkflow,
  isRerunWorkflow,
  isWorkflowPath,
} from "../../model/policy/adoption.ts";
import type { ProjectFiles } from "../project-files.ts";
import { hearsReviews, readsResults, withoutReviews } from "./old-workflow.ts";
import type { Fault } from "./probe.ts";
import { type TestSteps, testStepsFor } from "./test-steps.ts";
import {
  ISSUES_PERMISSION,
  forksWorkflow,
  plainWorkflow,
  rerunWorkflow,
  workflowWithTests,
} from "./workflow-templates.ts";

export const DEFAULT_ACTION = "mnm-gate/mnm-gate@v1";
const GATE_PATH = `${WORKFLOWS_FOLDER}/mnm-gate.yml`;
const RERUN_PATH = `${WORKFLOWS_FOLDER}/mnm-gate-rerun.yml`;
const FORKS_PATH = `${WORKFLOWS_FOLDER}/mnm-gate-forks.yml`;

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

interface Workflow {
  path: string;
  text: string;
}

/** Decides what `init` writes into the workflows' folder. What the user has written there is kept. */
export function planWorkflows(project: ProjectFiles, options: WorkflowOptions): WorkflowPlan {
  const { gate, rerun } = findWorkflows(project);
  const path = gate?.path ?? GATE_PATH;
  const existing = project.text(path);
  const action = gateActionIn(existing ?? "") ?? options.action ?? DEFAULT_ACTION;
  const tests = options.tests ? testStepsFor(project) : undefined;
  const text = tests ? withTestJob(existing, action, tests) : (existing ?? plainWorkflow(action));

  const added =
    tests && readsResults(text) ? { path: RERUN_PATH, text: rerunWorkflow(action, posix.basename(path)) } : undefined;
  const companion = rerun ?? added;
  const files = new Map([[path, text]]);
  if (companion) files.set(companion.path, project.text(companion.path) ?? companion.text);
  // This file is only created together with the re-run workflow, so it does not come back once the user has deleted it.
  const forks = project.text(FORKS_PATH) ?? (added && !rerun ? forksWorkflow(action, posix.basename(path)) : undefined);
  if (forks !== undefined) files.set(FORKS_PATH, forks);
  const faults = faultsOf({ path, text }, companion).map(({ problem, fix }) => `${problem} ${fix}`);
  return { files, advice: [...(tests ? adviceOnTests(tests, { path, text }, action) : []), ...faults] };
}

/** What `doctor` has to say about the workflows. */
export function examineWorkflows(project: ProjectFiles): Fault[] {
  const { gate, rerun } = findWorkflows(project);
  return gate ? faultsOf(gate, rerun) : [];
}

function withTestJob(existing: string | undefined, action: string, tests: TestSteps): string {
  const essence = (text: string): string => text.replaceAll("\r", "").replace(ISSUES_PERMISSION, "");
  // The plain workflow holds nothing of the user's, so it can be replaced.
  if (existing === undefined || essence(existing) === essence(plainWorkflow(action)))
    return workflowWithTests(action, tests);
  return readsResults(existing) ? withoutReviews(existing) : existing;
}

function faultsOf({ path, text }: Workflow, rerun?: Workflow): Fault[] {
  if (!readsResults(text)) return [];
  if (hearsReviews(text)) {
    const problem = `${path} runs the tests and also runs on reviews, so after a review its required checks may wait for ever.`;
    const fix =
      withoutReviews(text) === text
        ? `Remove pull_request_review, issue_comment, edited, labeled and unlabeled from its events. mnm-gate init --tests writes ${RERUN_PATH} for them.`
        : `Run mnm-gate init --tests, which moves reviews, comments, edits and labels to ${RERUN_PATH} and keeps your steps.`;
    return [{ problem, fix }];
  }
  if (rerun?.text.includes(posix.basename(path))) return [];
  const problem = `Nothing runs the check in ${path} again after a review, a command, an edit or a label.`;
  const fix = rerun
    ? `In ${rerun.path}, set rerun: ${posix.basename(path)}`
    : `Run mnm-gate init --tests, which writes ${RERUN_PATH} for that.`;
  return [{ problem, fix }];
}

function adviceOnTests(tests: TestSteps, { path, text }: Workflow, action: string): string[] {
  if (text !== workflowWithTests(action, tests)) {
    const wanted = readsResults(text) ? "the one that this release writes" : "the one with a test job";
    return [
      `${path} differs from what init would write, so it was kept. To get ${wanted}, remove the file and run this again.`,
    ];
  }
  const step = `the step "Run the tests" in ${path}`;
  return [
    tests.isWhole
      ? `Check that ${step} installs all that your tests need.`
      : `Finish ${step}: init could not work out how your tests write JUnit XML, and no task passes until they do.`,
  ];
}

function findWorkflows(project: ProjectFiles): { gate?: Workflow; rerun?: Workflow } {
  const paths = project.list(WORKFLOWS_FOLDER).map((name) => `${WORKFLOWS_FOLDER}/${name}`);
  const all = paths.filter(isWorkflowPath).map((path) => ({ path, text: project.text(path) ?? "" }));
  return {
    gate: all.find(({ text }) => isGateWorkflow(text)),
    rerun: all.find(({ text }) => isRerunWorkflow(text) && !text.includes("workflow_run")),
  };
}
