import { uncommittedWrites } from "../../evidence/change.ts";
import { unique } from "../../model/collections.ts";
import { isSameVersion } from "../../model/files.ts";
import { objectionTo } from "../../model/policy/governance.ts";
import type { Trust } from "../../model/resolution.ts";
import { shortOid } from "../../model/text.ts";
import type { Reading } from "../../plans/framework.ts";
import type { Stance } from "../stance.ts";
import { type Catalogue, type ProseTask, current, isArchived } from "./catalogue.ts";

/** One task, in each version that matters to a change. */
export interface ProseVersions {
  task: ProseTask;
  onBase: Reading;
  merged: Reading;
  /** The earliest version that names a file. */
  frozen: Reading;
  trust: Trust;
  isFinished: boolean;
}

export async function readVersions(catalogue: Catalogue, tasks: readonly ProseTask[]): Promise<ProseVersions[]> {
  const { span, beforeWork, context, net } = catalogue.change;
  const [start = span.base] = beforeWork.length === 0 ? [span.result] : beforeWork;
  const readings = await catalogue.read(
    tasks.flatMap((task) => {
      const early = beforeWork.length === 0 ? task.merged : current([...task.onBase, ...task.early]);
      return [
        { task, commit: span.base, documents: task.onBase },
        { task, commit: start, documents: task.early.length > 0 ? early : [] },
        // A change may delete the plan that it finishes.
        task.merged.length > 0
          ? { task, commit: span.result, documents: task.merged }
          : { task, commit: span.base, documents: task.onBase },
      ];
    }),
  );
  return tasks.map((task, index) => {
    const [onBase, early, merged] = readings.slice(index * 3, index * 3 + 3) as [Reading, Reading, Reading];
    const plans = (documents: ProseTask["merged"]): number => documents.filter(({ isRecord }) => !isRecord).length;
    // A version that names no file can stand only where the last one names none either.
    const stands = ({ granted }: Reading, documents: number): boolean =>
      documents > 0 && (granted.length > 0 || merged.granted.length === 0);
    const isUntouched = task.merged.every(({ path, isRecord }) => isRecord === true || !net.has(path));
    const isFinished = isArchived(task.onBase) || onBase.isDone;
    const common = { task, onBase, merged, isFinished };
    if (isUntouched || stands(onBase, plans(task.onBase)))
      return { ...common, frozen: onBase, trust: context.baseGuarded === false || isFinished ? "sequenced" : "base" };
    if (stands(early, plans(task.early))) return { ...common, frozen: early, trust: "sequenced" };
    return { ...common, frozen: merged, trust: "declared" };
  });
}

/** Who approved a commit that had these tasks' documents as the head has them, and why any other does not count. */
export async function approvalsOfProse(
  { change }: Catalogue,
  tasks: readonly ProseTask[],
): Promise<{ approvedBy: string[]; notes: string[] }> {
  const { repo, span, policy, context } = change;
  const paths = tasks.flatMap(({ merged }) => merged.flatMap(({ path, isRecord }) => (isRecord ? [] : path)));
  const objectionToCommit = async (revision: string): Promise<string | undefined> => {
    const commit = await repo.findCommit(revision);
    if (commit === undefined) return `the approved commit ${revision} is not in the repository`;
    for (const path of paths) {
      const [seen, now] = await Promise.all([commit, span.result].map((one) => repo.entryAt(one, path)));
      if (!isSameVersion(seen, now)) return `${path} has changed since the approved commit ${shortOid(commit)}`;
    }
    return undefined;
  };
  const approvedBy: string[] = [];
  const notes: string[] = [];
  for (const { login, commit } of context.approvals ?? []) {
    const objection = objectionTo(login, policy, context) ?? (await objectionToCommit(commit));
    if (objection === undefined) approvedBy.push(login);
    else notes.push(`The approval by ${login} does not count: ${objection}.`);
  }
  return { approvedBy: unique(approvedBy), notes };
}

export function followsAdditions({ change }: Catalogue, { follows }: Stance): boolean {
  const isCommitted = (): boolean =>
    !uncommittedWrites(change).some(({ path }) => change.layout.frameworks.some((one) => one.documentOf(path)));
  return follows === "all" || (follows === "committed" && isCommitted());
}
