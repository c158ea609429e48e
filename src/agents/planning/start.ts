import { listsPaths, textsOf } from "../../model/contract.ts";
import { sha256 } from "../../model/hashes.ts";
import { enforceLimit } from "../../model/limits.ts";
import { exactPaths } from "../../model/paths/pattern.ts";
import { describeApprovers } from "../../model/policy/governance.ts";
import { refusal } from "../../model/refusal.ts";
import { isBelow } from "../../model/resolution.ts";
import { isSameName, listed } from "../../model/text.ts";
import { writeDod } from "../../plans/markdown/dod/write.ts";
import { TASKS_FOLDER, placeIn } from "../../plans/mnm/source.ts";
import { changedPlaces } from "../../tasks/choose.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { holdsCommittedWork, warnOfDefaultBranch } from "./branch.ts";
import { requireTaskName } from "./draft.ts";
import { refuseNamesOfPlans, warnOfHidingPlans } from "./other-tools.ts";
import { type Edits, requireCommitted, saveEdits } from "./save.ts";
import { typedPatterns } from "./typed-patterns.ts";

export interface StartOptions {
  criterion: string[];
  allow: string[];
  commit?: boolean;
}

/** Writes and anchors a contract that needs no plan. Gives the lines to print. */
export async function startContract(change: LoadedChange, task: string, options: StartOptions): Promise<string[]> {
  const { repo, policy } = change;
  const { criterion: criteria, commit = false } = options;
  requireTaskName(task);
  // Never the root folder: two branches that each started a task would collide there.
  const { folder, paths } = placeIn(`${TASKS_FOLDER}/${task}`);
  await requireUnused(change, task, folder);
  await refuseNamesOfPlans(change, [task], "That plan is its contract already. For other work, choose another name.");
  await requireCommitted(repo, Object.values(paths));

  const scope = typedPatterns(change, options.allow);
  if (!listsPaths(scope))
    throw refusal("These patterns only take away.", "Give --allow a path that the work may write.");
  enforceLimit("criteria", criteria.length);
  enforceLimit("dodBytes", Buffer.byteLength(criteria.join()));
  const dod = writeDod(task, criteria, textsOf(scope), paths.dod);
  enforceLimit("dodBytes", Buffer.byteLength(dod));
  const anchors = { task_id: task, dod: { path: paths.dod, sha: sha256(dod) }, tests: [] };
  const edits: Edits = new Map([
    [paths.dod, dod],
    [paths.anchors, `${JSON.stringify(anchors, null, 2)}\n`],
  ]);

  const approval = `an approving review from ${describeApprovers(policy)}`;
  const locked = [...exactPaths(scope).keys()].filter((path) => policy.protected.matches(path));
  const commitFirst = `git add ${folder} && git commit --message "Start ${task}" -- ${folder}`;
  const warnings = [
    ...(await warnOfDefaultBranch(change, task, commit)),
    ...(await warnOfOtherTasks(change)),
    ...(await warnOfHidingPlans(change)),
    ...(locked.length > 0 ? [`Protected, so the pull request needs ${approval}: ${listed(locked)}`] : []),
    ...(isBelow("sequenced", policy.minTrust) ? [`The policy's min-trust asks for ${approval}.`] : []),
  ];
  if (holdsCommittedWork(change) && policy.minTrust === "sequenced") {
    warnings.push(
      `Warning: this branch already holds committed work, and a contract must come first. Get ${approval}, or redo the branch as the contract and then one commit of work:`,
      `  git reset --soft ${change.span.mergeBase.slice(0, 12)} && ${commitFirst} && git commit --message "Do ${task}"`,
      "If that work is another pull request's, give its branch as --base to check instead.",
    );
  }
  const message = `Start ${task}\n\nMnm-Role: planner\nMnm-Task: ${task}\n`;
  return [
    ...(await saveEdits(repo, edits, commit ? message : undefined)),
    `The task ${task} may write: ${textsOf(scope).join(", ")}`,
    ...warnings,
    ...(commit ? [] : [`Next: commit the contract alone, before the work: ${commitFirst}`]),
    `${commit ? "Next" : "Then"}: do the work, end its commits with the line "Mnm-Task: ${task}", and run mnm-gate check.`,
  ];
}

async function requireUnused({ askTasks }: LoadedChange, task: string, folder: string): Promise<void> {
  const taken = await askTasks(({ tasks: { base, head, reader } }) =>
    [...head.values(), ...base.values()].find(
      (files) => isSameName(files.place.folder, folder) || isSameName(reader.idOf(files), task),
    ),
  );
  if (!taken) return;
  const fix = `Choose another name, or widen that task: mnm-gate amend --task ${task} --allow PATH`;
  throw refusal(`The name ${task} is taken, so nothing was written.`, fix, { path: taken.place.folder });
}

async function warnOfOtherTasks({ askTasks }: LoadedChange): Promise<string[]> {
  const folders = await askTasks((history) => changedPlaces(history).map(({ folder }) => folder));
  if (folders.length === 0) return [];
  return [
    `Warning: this branch also changes ${listed(folders)}. A pull request with work may change one contract only.`,
  ];
}
