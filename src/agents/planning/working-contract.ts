import { Refusal, unlessRefused } from "../../model/refusal.ts";
import { hashMatches } from "../../sources/mnm/anchors.ts";
import type { Contract } from "../../model/contract.ts";
import { findInForce } from "../../tasks/in-force.ts";
import { loadContract } from "../../tasks/load-contract.ts";
import { type Slot, versionsAt } from "../../tasks/slot.ts";
import { chooseSlot } from "../../engine/governing.ts";
import type { Scene } from "../../engine/scene.ts";
import { ProjectFiles } from "../project-files.ts";
import { listDrafts } from "./draft.ts";

const HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";

/** The task's frozen DoD and its anchors as the working tree has them. Its plan is left out: it may be the one to replace. */
export async function readFrozenTask(scene: Scene): Promise<{ slot: Slot; contract: Contract }> {
  const choice = await chooseSlot(scene);
  if ("absence" in choice) throw new Refusal("evidence-incomplete", choice.absence.message, HOW_TO_FREEZE);
  const { slot } = choice;
  const [draft] = scene.request.task === undefined ? listDrafts(new ProjectFiles(scene.repo)) : [];
  if (draft !== undefined && (await unlessRefused(findInForce(scene, slot, false)))?.spent) {
    const fix = "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.";
    throw new Refusal("evidence-incomplete", "This is still a draft, and every frozen task is spent.", fix, {
      path: draft,
    });
  }
  const { dod, anchors } = await versionsAt(scene, slot, scene.span.head);
  const contract = await loadContract(scene, slot, { dod, anchors });
  if (!dod || !contract)
    throw new Refusal("evidence-incomplete", `There is no DoD at ${slot.paths.dod}.`, HOW_TO_FREEZE);

  const bytes = await scene.files.bytes(dod, "dodBytes");
  if (contract.anchors.some(({ path, sha }) => path === dod.path && !hashMatches(sha, bytes))) {
    const fix = `Restore it, or freeze it again: mnm-gate freeze ${dod.path}`;
    throw new Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path: dod.path });
  }
  return { slot, contract };
}
