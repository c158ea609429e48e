import { posix } from "node:path";
import { ownCatalogue } from "../../engine/own-tasks.ts";
import { type ListedTask, listTasks, namesLiveTask } from "../../engine/tasks.ts";
import { unique } from "../../model/collections.ts";
import { isProduct } from "../../model/files.ts";
import { didYouMean } from "../../model/nearest.ts";
import { refusal } from "../../model/refusal.ts";
import { counted, isSameName, listed } from "../../model/text.ts";
import { TASKS_FOLDER } from "../../plans/mnm/paths.ts";
import { type LoadedChange, readsOtherPlans } from "../../plans/source.ts";
import type { Writer } from "../writing/writer.ts";
import { anApproval, holdsCommittedWork, warnOfDefaultBranch } from "./branch.ts";
import { HOW_PLANS_END, refuseNamesOfPlans } from "./other-tools.ts";

export interface CloseOptions {
  finished?: boolean;
  commit?: boolean;
}

/** Removes tasks' files, but never a product file. Returns the lines to print. */
export async function closeTasks(
  change: LoadedChange,
  writer: Writer,
  names: readonly string[],
  options: CloseOptions,
): Promise<string[]> {
  const { repo, layout, span } = change;
  const { finished = false, commit = false } = options;
  if (names.length === 0 && !finished)
    throw refusal("No task was named.", "Name tasks that mnm-gate tasks lists, or give --finished.");
  const catalogue = await ownCatalogue(change);
  const isHere = (key: string): boolean => catalogue.around.head.get(key)?.dod !== undefined;
  const all = (await listTasks(change)).filter((one) => one.catalogue === catalogue && isHere(one.task.key));
  const unknown = names.filter((name) => !all.some(({ id }) => isSameName(id, name)));
  await refuseNamesOfPlans(change, unknown, HOW_PLANS_END);
  const done = all.filter((task) => finished && !task.fault && task.isFinished);
  const closed = unique([...names.map((name) => requireTask(all, name)), ...done]);
  const unread = all.flatMap((one) => (finished && one.fault && !closed.includes(one) ? one.id : []));
  const passedOver =
    unread.length > 0
      ? [`These tasks were left as they are, because they are unreadable: ${listed(unread)}. mnm-gate tasks says why.`]
      : [];
  if (all.length === 0 && readsOtherPlans(change)) return [HOW_PLANS_END, "Nothing was changed."];
  if (closed.length === 0) return [...passedOver, "No task is finished. Nothing was changed."];

  const own: string[] = [];
  const kept: string[] = [];
  for (const { folder } of closed.map(({ task }) => task)) {
    for (const path of writer.list(folder).map((name) => `${folder}/${name}`)) {
      const isOwn = !isProduct(layout.kindOf(path)) && (await repo.fileAt(span.head, path));
      if (path !== TASKS_FOLDER) (isOwn ? own : kept).push(path);
    }
  }
  await writer.requireCommitted(own);

  const notes = [
    ...passedOver,
    ...(kept.length > 0 ? [`Kept, because they are not part of a committed contract: ${listed(kept, 10)}`] : []),
    ...(await warnOfDefaultBranch(change, "close-tasks", commit)),
    ...(await warnOfApprovals(change, closed)),
  ];
  const titles = closed.map(({ id }) => id.replace(/\s+/g, " "));
  // The commit has no Mnm-Task trailer, because a change that names a live task may not end it.
  const message = `Close ${listed(titles, 3)}\n\nMnm-Role: planner\n`;
  return [
    ...(await writer.save(new Map(own.map((path) => [path, null])), commit ? message : undefined)),
    `Closed ${counted(closed.length, "task")}, which history keeps: ${listed(titles, 10)}`,
    ...notes,
    `Next: ${commit ? "" : "commit the removal, and "}open a pull request that holds nothing else.`,
  ];
}

function requireTask(all: readonly ListedTask[], name: string): ListedTask {
  const [only, ...others] = all.filter(({ id, task: { folder } }) =>
    [id, folder, posix.basename(folder)].some((own) => isSameName(own, name.replace(/\/$/, ""))),
  );
  if (only && others.length === 0) return only;
  if (only) {
    const folders = [only, ...others].map(({ task }) => task.folder);
    throw refusal(`The name ${name} fits several tasks.`, `Name one by its folder: ${listed(folders)}.`);
  }
  const known = all.map(({ id }) => id);
  const fix = `${didYouMean(name, known)}See mnm-gate tasks. If only the base branch has it, merge that first.`;
  throw refusal(`This branch has no task named "${name}", so nothing was closed.`, fix);
}

async function warnOfApprovals(change: LoadedChange, closed: readonly ListedTask[]): Promise<string[]> {
  const approval = anApproval(change);
  const lines = holdsCommittedWork(change)
    ? ["Warning: this branch also holds work. Close tasks on a branch of their own, where that needs no approval."]
    : [];
  for (const one of closed) {
    if (one.fault || one.isFinished) continue;
    const { id: task, owed, inForce } = one;
    lines.push(`${task} was not finished: it owed ${listed(owed.map(({ id }) => id)) || "its work"}.`);
    const tests = inForce.contract.anchors?.tests ?? [];
    if (tests.length > 0)
      lines.push(`  Closing it frees its anchored tests, which needs ${approval}: ${listed(tests)}.`);
    if (await namesLiveTask(change, one, task)) {
      const wayOut = "Or close it on a new branch that is not named after it.";
      lines.push(`  Warning: the branch or a commit names this task, so closing it here needs ${approval}. ${wayOut}`);
    }
  }
  return lines;
}
