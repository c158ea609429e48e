import { ownTaskAtHand } from "../../engine/own-tasks.ts";
import { findInForce } from "../../engine/tasks.ts";
import type { Repository } from "../../git/repository.ts";
import type { Contract } from "../../model/contract.ts";
import { Refusal, refusal } from "../../model/refusal.ts";
import { FROM_ROOT } from "../../model/shell.ts";
import { pathOf } from "../../plans/mnm/paths.ts";
import { filesIn } from "../../plans/mnm/snapshots.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { ProjectFiles } from "../project-files.ts";
import { statePath } from "../state-path.ts";
import { listDrafts } from "./draft.ts";

const HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";

export interface FrozenTask {
  contract: Contract;
  /** Where these files are, or would be. */
  planPath: string;
  anchorsPath: string;
}

/** The task's frozen DoD and its anchors as the working tree has them. Its plan is left out: it may be the one to replace. */
export async function readFrozenTask(change: LoadedChange): Promise<FrozenTask> {
  const { repo, request, policy } = change;
  const found = await ownTaskAtHand(change, { orLatest: true, fix: HOW_TO_FREEZE });
  const { catalogue, task } = found;
  const project = await ProjectFiles.open(repo);
  const [draft] = request.task === undefined ? listDrafts(project) : [];
  const settled = draft === undefined ? undefined : await findInForce(change, found).catch(() => undefined);
  if (settled?.inForce?.isFinished) {
    const fix = "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.";
    throw refusal("This is still a draft, and every frozen task is finished.", fix, { path: draft });
  }
  const { place, dod, anchors } = filesIn(catalogue.around.head, task.place);
  const contract = catalogue.around.reader.contract({ place, dod, anchors }, policy);
  if (!contract) throw refusal(catalogue.explainAbsence(task).message, HOW_TO_FREEZE);
  const { path, digests } = contract;
  if (contract.anchors?.entries.some((anchor) => anchor.path === path && !digests.includes(anchor.sha))) {
    const fix = `Restore it, or freeze it again: ${project.command("mnm-gate", "freeze", FROM_ROOT + path)}`;
    throw new Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path });
  }
  return { contract, planPath: pathOf(place, "plan"), anchorsPath: pathOf(place, "anchors") };
}

/**
 * The file that records why the last plan for this DoD was rejected, for the next brief. It is outside the working
 * tree.
 */
export function lastRejectionFile({ places }: Repository, { digests }: Contract): string {
  return statePath(places.gitDir, `rejection-${digests[0] ?? ""}.txt`);
}
