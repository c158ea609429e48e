import { placeAtHand } from "../../engine/ask.ts";
import type { Repository } from "../../git/repository.ts";
import type { Contract } from "../../model/contract.ts";
import { Refusal, refusal, unlessRefused } from "../../model/refusal.ts";
import { FROM_ROOT } from "../../model/shell.ts";
import { noDodAt } from "../../tasks/choose.ts";
import { findInForce } from "../../tasks/in-force.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { filesIn } from "../../tasks/snapshots.ts";
import { ProjectFiles } from "../project-files.ts";
import { statePath } from "../state-path.ts";
import { listDrafts } from "./draft.ts";
import { refuseToEditPlan } from "./other-tools.ts";

const HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";

/** The task's frozen DoD and its anchors as the working tree has them. Its plan is left out: it may be the one to replace. */
export async function readFrozenTask(change: LoadedChange): Promise<Contract> {
  const { repo, request, policy, askTasks } = change;
  const project = new ProjectFiles(repo);
  const [draft] = request.task === undefined ? listDrafts(project) : [];
  if (draft === undefined) await refuseToEditPlan(change);
  return askTasks((history) => {
    const { reader, head } = history.tasks;
    const place = placeAtHand(history, HOW_TO_FREEZE);
    if (draft !== undefined && unlessRefused(() => findInForce(history, place))?.inForce?.finished) {
      const fix = "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.";
      const message = "This is still a draft, and every frozen task is finished.";
      throw refusal(message, fix, { path: draft });
    }
    const { dod, anchors } = filesIn(head, place);
    const contract = reader.contract({ place, dod, anchors }, policy);
    if (!dod || !contract) throw refusal(noDodAt(place.paths.dod).message, HOW_TO_FREEZE);
    if (contract.anchors.some(({ path, sha }) => path === dod.path && !contract.dodHashes.includes(sha))) {
      const fix = `Restore it, or freeze it again: ${project.command("mnm-gate", "freeze", FROM_ROOT + dod.path)}`;
      throw new Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path: dod.path });
    }
    return contract;
  });
}

/** Holds why the last reply for this very DoD was rejected, outside the working tree, for the retry's brief. */
export function lastRejectionFile({ places }: Repository, { dodHashes }: Contract): string {
  return statePath(places.gitDir, `rejection-${dodHashes[0] ?? ""}.txt`);
}
