import { Refusal } from "../model/refusal.ts";
import type { Contract } from "../model/contract.ts";
import { type Trust, lowerTrust } from "../model/trust.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Amendment } from "../rules/evidence.ts";
import type { Scene } from "../engine/scene.ts";
import { type Difference, findDifferences } from "./amendments.ts";
import { approversOf } from "./approvals.ts";
import { type Deliveries, NO_DELIVERIES, findDeliveries } from "./deliveries.ts";
import { type Frozen, type Sides, freeze, readSides } from "./freeze.ts";
import { notesOnLeftovers, withoutLeftovers } from "./leftovers.ts";
import { loadContract } from "./load-contract.ts";
import type { Slot } from "./slot.ts";

export interface InForce extends Deliveries {
  sides: Sides;
  /** Undefined where the slot holds no DoD. */
  contract?: Contract;
  trust: Trust;
  frozenTrust: Trust;
  lapsed: boolean;
  approvedBy: string[];
  amendments: Amendment[];
}

/** Which version of a slot's contract the change is judged against, and how far it can be trusted. */
export async function findInForce(scene: Scene, slot: Slot, planOnly: boolean): Promise<InForce> {
  const sides = await withoutLeftovers(scene, await readSides(scene, slot));
  const frozen = await freeze(scene, sides, planOnly);
  const differences = await findDifferences(scene, sides, frozen, planOnly);
  const approvedBy = await approversOf(scene, sides);
  const isApproved = approvedBy.length > 0;
  const followsHead = planOnly || isApproved || scene.policy.minTrust === "declared";

  // A change that finishes its task may delete the contract. It is still judged against it.
  const usesHead = planOnly || (followsHead && sides.latest.dod !== undefined);
  const contract = usesHead
    ? await loadContract(scene, slot, sides.latest)
    : await loadFrozen(scene, sides, frozen).catch((error: unknown) => refuseAsFrozen(scene, differences, error));
  if (contract) scene.notes.push(...notesOnLeftovers(sides));

  const unapproved =
    differences.length === 0 ? frozen.trust : lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
  const standing = isApproved ? "approved" : followsHead ? "tolerated" : "refused";
  const onBase = sides.isNewTask || planOnly ? undefined : sides.base.dod;
  const deliveries = contract && onBase ? await findDeliveries(scene, contract, onBase.path) : NO_DELIVERIES;
  // An approver saw the head, and not a frozen version that the head has deleted.
  const approved = usesHead ? "approved" : lowerTrust("approved", frozen.trust);
  return {
    ...deliveries,
    sides,
    contract,
    trust: isApproved && unapproved !== "base" ? approved : unapproved,
    frozenTrust: frozen.trust,
    lapsed: (deliveries.finished || sides.inheritsPlan) && !isApproved,
    approvedBy,
    amendments: differences.map((difference) => ({ ...difference, standing })),
  };
}

/** Whoever has mended a file at the head must learn that the fault is in the version before. */
function refuseAsFrozen({ policy }: Scene, differences: readonly Difference[], error: unknown): never {
  if (!(error instanceof Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
  const message = `In the frozen version of this file, which is in force: ${error.message}`;
  const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${describeApprovers(policy)}.`;
  throw new Refusal(error.rule, message, fix, error.location);
}

function loadFrozen(
  scene: Scene,
  { slot, base, latest }: Sides,
  { versions, early }: Frozen,
): Promise<Contract | undefined> {
  // Anchors that came with or after the work are checked, but they anchor no test: the work had started.
  const cameLate = versions.anchors !== base.anchors && versions.anchors !== early.anchors;
  const anchors = cameLate && !scene.request.commitsLost ? undefined : versions.anchors;
  return loadContract(
    scene,
    slot,
    { ...versions, anchors, manifest: latest.manifest ?? versions.manifest },
    { beforeWork: scene.request.commitsLost ? latest.anchors : early.anchors, afterWork: latest.anchors },
  );
}
