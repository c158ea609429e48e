import type { Contract } from "../../contract/contract.ts";
import { type Trust, lowerTrust } from "../../contract/trust.ts";
import type { Amendment } from "../../rules/evidence.ts";
import type { Scene } from "../scene.ts";
import { findDifferences } from "./amendments.ts";
import { approversOf } from "./approvals.ts";
import { type Deliveries, NO_DELIVERIES, findDeliveries } from "./deliveries.ts";
import { type Frozen, type Sides, freeze, readSides } from "./freeze.ts";
import { loadContract } from "./load-contract.ts";
import type { Slot } from "./slot.ts";

export interface InForce extends Deliveries {
  sides: Sides;
  /** Undefined where the slot holds no DoD. */
  contract?: Contract;
  trust: Trust;
  frozenTrust: Trust;
  approvedBy: string[];
  amendments: Amendment[];
}

/** Which version of a slot's contract the change is judged against, and how far it can be trusted. */
export async function findInForce(scene: Scene, slot: Slot, planOnly: boolean): Promise<InForce> {
  const sides = await readSides(scene, slot);
  const frozen = await freeze(scene, sides, planOnly);
  const differences = await findDifferences(scene, sides, frozen, planOnly);
  const approvedBy = await approversOf(scene, sides);
  const isApproved = approvedBy.length > 0;
  const followsHead = planOnly || isApproved || scene.policy.minTrust === "declared";

  // A change that finishes its task may delete the contract. It is still judged against it.
  const usesHead = planOnly || (followsHead && sides.latest.dod !== undefined);
  const contract = usesHead ? await loadContract(scene, slot, sides.latest) : await loadFrozen(scene, sides, frozen);

  const unapproved =
    differences.length === 0 ? frozen.trust : lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
  const standing = isApproved ? "approved" : followsHead ? "tolerated" : "refused";
  const onBase = sides.isNewTask || planOnly ? undefined : sides.base.dod;
  return {
    ...(contract && onBase ? await findDeliveries(scene, contract, onBase.path) : NO_DELIVERIES),
    sides,
    contract,
    trust: isApproved && unapproved !== "base" ? "approved" : unapproved,
    frozenTrust: frozen.trust,
    approvedBy,
    amendments: differences.map((difference) => ({ ...difference, standing })),
  };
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
