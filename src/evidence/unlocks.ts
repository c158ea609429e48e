import { unlessRefused } from "../model/refusal.ts";
import { allowlistOf } from "../model/contract.ts";
import { type Pattern, exactPaths } from "../model/paths/pattern.ts";
import { approversOf } from "../tasks/approvals.ts";
import { findDeliveries, isFinishedByChange } from "../tasks/deliveries.ts";
import { type Sides, readSides } from "../tasks/freeze.ts";
import { type OwnSides, usedUp, withoutLeftovers } from "../tasks/leftovers.ts";
import { loadContract } from "../tasks/load-contract.ts";
import type { Slot, Versions } from "../tasks/slot.ts";
import type { Scene } from "../engine/scene.ts";

/**
 * The protected files that these slots would unlock once merged, that they do not unlock now, and that nobody approved.
 * `workedOn` is the slot whose work the change does.
 */
export async function findNewUnlocks(
  scene: Scene,
  slots: readonly Slot[],
  workedOn?: Slot,
): Promise<Map<string, Pattern>> {
  const unlocks = new Map<string, Pattern>();
  for (const slot of slots) {
    const sides = await withoutLeftovers(scene, await readSides(scene, slot));
    const after = [...(await protectedEntries(scene, sides.latest)), ...(await handedDown(scene, sides))];
    if (after.length === 0 || (await approversOf(scene, sides)).length > 0) continue;
    if (slot.paths.dod === workedOn?.paths.dod && (await endsWithChange(scene, sides))) continue;

    const before = new Map(sides.isNewTask ? [] : await unlockedNow(scene, sides));
    for (const [path, entry] of after) if (!before.has(path)) unlocks.set(path, entry);
  }
  return unlocks;
}

/** A new task ignores the old plan for now. Unless that plan was used up, it will be the task's own once merged. */
async function handedDown(
  scene: Scene,
  { slot, base, merged, latest, isNewTask }: Sides,
): Promise<[string, Pattern][]> {
  const entries = isNewTask && !latest.plan ? await protectedEntries(scene, { plan: merged.plan }) : [];
  return entries.length > 0 && (await usedUp(scene, slot, base, ["plan"])).length === 0 ? entries : [];
}

async function endsWithChange(scene: Scene, { slot, latest, changed }: Sides): Promise<boolean> {
  const contract = await unlessRefused(loadContract(scene, slot, latest));
  return contract !== undefined && isFinishedByChange(scene, contract, !changed.includes("dod"));
}

/** Any edit to a finished contract could revive it, and with it the entries that had lapsed. */
async function unlockedNow(scene: Scene, { slot, base, inheritsPlan }: OwnSides): Promise<[string, Pattern][]> {
  const standing = inheritsPlan ? undefined : await unlessRefused(loadContract(scene, slot, base));
  const isLive = standing && !(await findDeliveries(scene, standing, standing.dod.path)).finished;
  return isLive ? protectedEntries(scene, base) : [];
}

async function protectedEntries({ files, policy }: Scene, versions: Versions): Promise<[string, Pattern][]> {
  const plan = versions.plan && (await unlessRefused(files.plan(versions.plan)));
  const dod = versions.dod && (await unlessRefused(files.dod(versions.dod, policy.headings)))?.dod;
  return [...exactPaths(allowlistOf({ dod, plan }))].filter(([path]) => policy.protected.matches(path));
}
