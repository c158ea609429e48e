import { Refusal } from "../model/refusal.ts";
import { PARTS } from "../sources/mnm/layout.ts";
import { loginKey } from "../model/policy/policy.ts";
import { attribute } from "../rules/attribution.ts";
import type { Amendment, ContractEvidence, Evidence } from "../rules/evidence.ts";
import { HOW_TO_START, chooseTask } from "../tasks/choose-task.ts";
import { findInForce } from "../tasks/in-force.ts";
import { isPlanOnly } from "../tasks/plan-only.ts";
import { type Slot, changedSlots, prefetchContracts, relocatedSlot } from "../tasks/slot.ts";
import type { Scene } from "../engine/scene.ts";
import { gatherContractEvidence } from "./contract-evidence.ts";
import { findNewUnlocks } from "./unlocks.ts";

type Contractual = Pick<Evidence, "contracts" | "amendments" | "absence"> & {
  workedOn?: Slot;
};

/** `tolerant`: go on with no contract where it cannot be read, for a change that is judged on protected files alone. */
export async function gatherEvidence(scene: Scene, tolerant = false): Promise<Evidence> {
  const { policy, context, net, request } = scene;
  const relocated = await relocatedSlot(scene);
  await prefetchContracts(scene, relocated);
  const changed = changedSlots(scene, relocated);
  const planOnly = await isPlanOnly(scene, changed);

  const gathering = planOnly ? gatherPlanning(scene, changed) : gatherWork(scene, changed, relocated);
  const { workedOn, ...contractual } = await gathering.catch((error: unknown): Contractual => {
    if (!tolerant || !(error instanceof Refusal)) throw error;
    return { contracts: [], amendments: [] };
  });

  const authority = {
    roles: policy.roles,
    held: context.author ? policy.identities.get(loginKey(context.author)) : undefined,
    mayMix: policy.minTrust === "declared" || contractual.contracts.some(({ approvedBy }) => approvedBy.length > 0),
  };
  return {
    ...contractual,
    policy,
    draft: context.draft ?? false,
    planOnly,
    orderKnown: !request.commitsLost,
    net,
    commits: request.commitsLost ? [] : scene.commits.map((commit) => attribute(commit, authority)),
    newUnlocks: await findNewUnlocks(scene, changed, tolerant ? undefined : workedOn),
  };
}

async function gatherPlanning(scene: Scene, changed: Slot[]): Promise<Contractual> {
  const contracts: ContractEvidence[] = [];
  const amendments: Amendment[] = [];
  for (const slot of changed) {
    const inForce = await findInForce(scene, slot, true);
    amendments.push(...inForce.amendments);
    if (inForce.contract) contracts.push(await gatherContractEvidence(scene, inForce.contract, inForce, true));
    // A plan may be merged ahead of its DoD, and must be readable when the DoD comes.
    else if (inForce.sides.latest.plan) await scene.files.plan(inForce.sides.latest.plan);
  }
  return { contracts, amendments };
}

async function gatherWork(scene: Scene, changed: Slot[], relocated?: Slot): Promise<Contractual> {
  const choice = await chooseTask(scene, relocated);
  if ("absence" in choice) {
    const { absence, misnamed } = choice;
    // Otherwise a misspelt name would turn the gate off.
    if (misnamed && scene.policy.severities["contract-missing"] !== "error")
      throw new Refusal("task-ambiguous", absence.message, absence.fix);
    return { contracts: [], amendments: [], absence };
  }

  const { slot } = choice;
  const inForce = await findInForce(scene, slot, false);
  const foreign = changed.filter(({ paths }) => paths.dod !== slot.paths.dod);
  const amendments = [...inForce.amendments, ...foreign.flatMap((other) => foreignAmendments(scene, other, slot))];
  if (!inForce.contract) {
    const absence = {
      message: `The change writes product files, and there is no DoD at ${slot.paths.dod}.`,
      fix: HOW_TO_START,
    };
    if (slot.isSpec && scene.policy.severities["contract-missing"] !== "error")
      throw new Refusal("task-ambiguous", absence.message, "Check the path.");
    return { contracts: [], amendments, absence };
  }
  const evidence = await gatherContractEvidence(scene, inForce.contract, inForce, false);
  return { contracts: [evidence], amendments, workedOn: slot };
}

function foreignAmendments({ net }: Scene, other: Slot, own: Slot): Amendment[] {
  const paths = PARTS.flatMap((part) => (other.paths[part] === own.paths[part] ? [] : (other.paths[part] ?? [])));
  return paths
    .filter((path) => net.has(path))
    .map((path) => ({ path, kind: "foreign", standing: "refused", added: [], removed: [] }));
}
