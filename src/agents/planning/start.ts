import { uncommittedWrites } from "../../change/commits.ts";
import { ownCatalogue } from "../../engine/own-tasks.ts";
import { listsPaths, textsOf } from "../../model/contract.ts";
import { sha256 } from "../../model/hashes.ts";
import { enforceLimit } from "../../model/limits.ts";
import { refusal } from "../../model/refusal.ts";
import { isBelow } from "../../model/resolution.ts";
import { pathspec } from "../../model/shell.ts";
import { isSameName, listed } from "../../model/text.ts";
import { writeDod } from "../../plans/markdown/dod/write.ts";
import { TASKS_FOLDER, placeIn } from "../../plans/mnm/paths.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { Edits, Writer } from "../writing/writer.ts";
import { rehash } from "./anchor.ts";
import { anApproval, holdsCommittedWork, warnOfDefaultBranch, warnOfProtected } from "./branch.ts";
import { requireTaskName } from "./draft.ts";
import { refuseNamesOfPlans, warnOfHidingPlans } from "./other-tools.ts";
import { type Served, filesOfCriteria, unmappedIds, writePlan } from "./start-plan.ts";
import { typedPatterns } from "./typed-patterns.ts";

export interface StartOptions {
  criterion: string[];
  allow?: string[];
  for?: Served[];
  commit?: boolean;
}

/** Writes and anchors a small contract, which has a plan only where --for is given. Gives the lines to print. */
export async function startContract(
  change: LoadedChange,
  writer: Writer,
  task: string,
  options: StartOptions,
): Promise<string[]> {
  const { criterion: criteria, allow = [], for: served = [], commit = false } = options;
  requireTaskName(task);
  // Never the root folder: two branches that each started a task would collide there.
  const { folder, paths } = placeIn(`${TASKS_FOLDER}/${task}`);
  await requireUnused(change, writer, task, folder);
  await refuseNamesOfPlans(change, [task], "That plan is its contract already. For other work, choose another name.");
  await writer.requireCommitted(Object.values(paths));

  enforceLimit("criteria", criteria.length);
  if (allow.length + served.length === 0)
    throw refusal(
      "The task would have no path to write.",
      "Give each criterion its files with --for, or the task its scope with --allow.",
    );
  const files = filesOfCriteria(change, writer, criteria.length, served);
  const granted = [
    ...[...files.values()].flat().filter(({ negated }) => !negated),
    ...typedPatterns(change, writer, allow),
  ];
  const scope = [...new Map(granted.map((pattern) => [pattern.text, pattern])).values()];
  if (!listsPaths(scope))
    throw refusal("These patterns only exclude paths, and allow none.", "Give --allow a path that the work may write.");
  enforceLimit("dodBytes", Buffer.byteLength(criteria.join()));
  const dod = writeDod(task, criteria, textsOf(scope), paths.dod);
  enforceLimit("dodBytes", Buffer.byteLength(dod));
  const parts: { key: "dod" | "plan"; path: string; text: string }[] = [{ key: "dod", path: paths.dod, text: dod }];
  if (served.length > 0)
    parts.push({ key: "plan", path: paths.plan, text: writePlan(files, textsOf(scope), paths.plan) });
  const hashes = Object.fromEntries(parts.map(({ key, path, text }) => [key, { path, sha: sha256(text) }]));
  const edits: Edits = new Map([
    ...parts.map(({ path, text }) => [path, text] as const),
    [paths.anchors, `${JSON.stringify({ task_id: task, ...hashes, tests: [] }, null, 2)}\n`],
  ]);
  const unmapped = served.length > 0 ? unmappedIds(files) : [];

  const warnings = [
    ...(await warnOfDefaultBranch(change, task, commit)),
    ...(await warnOfOtherTasks(change)),
    ...(await warnOfHidingPlans(change)),
    ...warnOfProtected(change, scope),
    ...(isBelow("sequenced", change.policy.minTrust) ? [`The policy's min-trust asks for ${anApproval(change)}.`] : []),
    ...warnOfEarlierWork(change),
  ];
  const add = writer.command("git", "add", pathspec(folder));
  const commitFirst = `${add} && ${writer.command("git", "commit", "--message", `Start ${task}`, "--", pathspec(folder))}`;
  const message = `Start ${task}\n\nMnm-Role: planner\nMnm-Task: ${task}\n`;
  return [
    ...(await writer.save(edits, commit ? message : undefined, () => rehash(writer, paths.anchors, parts))),
    `The task ${task} may write: ${textsOf(scope).join(", ")}`,
    ...(unmapped.length > 0
      ? [`No --for follows ${listed(unmapped)}, so the check will not ask for any change there.`]
      : []),
    ...warnings,
    ...(commit ? [] : [`Next: commit the contract alone, before the work: ${commitFirst}`]),
    `${commit ? "Next" : "Then"}: do the work, end its commits with the line "Mnm-Task: ${task}", and run mnm-gate check.`,
  ];
}

async function requireUnused(change: LoadedChange, writer: Writer, task: string, folder: string): Promise<void> {
  const { base, head, reader } = (await ownCatalogue(change)).around;
  const taken = [...head.values(), ...base.values()].find(
    (files) => isSameName(files.place.folder, folder) || isSameName(reader.idOf(files), task),
  );
  if (!taken) return;
  const fix = `Choose another name, or widen that task: ${writer.command("mnm-gate", "amend", "--task", task, "--allow", "PATH")}`;
  throw refusal(`The name ${task} is taken, so nothing was written.`, fix, { path: taken.place.folder });
}

function warnOfEarlierWork(change: LoadedChange): string[] {
  if (holdsCommittedWork(change) && change.policy.minTrust === "sequenced") {
    return [
      `Warning: this branch already holds committed work, and a contract must come first. The pull request needs ${anApproval(change)}.`,
      "If that work is another pull request's, give its branch as --base to check instead.",
    ];
  }
  const work = uncommittedWrites(change).flatMap(({ path, kind }) => (kind === "product" ? path : []));
  if (work.length === 0) return [];
  return [
    `Warning: the working tree already holds uncommitted work: ${listed(work)}. If it is this task's, say in the pull request that the contract came after it.`,
  ];
}

async function warnOfOtherTasks(change: LoadedChange): Promise<string[]> {
  const folders = (await ownCatalogue(change)).tasks.flatMap(({ changed, folder }) =>
    changed.length > 0 ? folder : [],
  );
  if (folders.length === 0) return [];
  return [`Warning: this branch also changes ${listed(folders)}. Give each task a branch of its own.`];
}
