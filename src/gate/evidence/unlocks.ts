import { unlessRefused } from "../../base/refusal.ts";
import { allowlistOf } from "../../contract/contract.ts";
import { type Pattern, exactPaths } from "../../paths/pattern.ts";
import { approversOf } from "../choice/approvals.ts";
import { findDeliveries } from "../choice/deliveries.ts";
import { readSides } from "../choice/freeze.ts";
import { loadContract } from "../choice/load-contract.ts";
import type { Slot, Versions } from "../choice/slot.ts";
import type { Scene } from "../scene.ts";

/** The protected files that these slots would unlock once merged, that they do not unlock now, and that nobody approved. */
export async function findNewUnlocks(scene: Scene, slots: readonly Slot[]): Promise<Map<string, Pattern>> {
  const unlocks = new Map<string, Pattern>();
  for (const slot of slots) {
    const sides = await readSides(scene, slot);
    const after = await protectedEntries(scene, sides.merged);
    if (after.length === 0 || (await approversOf(scene, sides)).length > 0) continue;

    const standing = sides.isNewTask ? undefined : await unlessRefused(loadContract(scene, slot, sides.base));
    // Any edit to a spent contract could revive it, and with it the entries that had lapsed.
    const isLive = standing && !(await findDeliveries(scene, standing, standing.dod.path)).spent;
    const before = new Map(isLive ? await protectedEntries(scene, sides.base) : []);
    for (const [path, entry] of after) if (!before.has(path)) unlocks.set(path, entry);
  }
  return unlocks;
}

async function protectedEntries({ files, policy }: Scene, versions: Versions): Promise<[string, Pattern][]> {
  const plan = versions.plan && (await unlessRefused(files.plan(versions.plan)));
  const dod = versions.dod && (await unlessRefused(files.dod(versions.dod, policy.headings)))?.dod;
  return [...exactPaths(allowlistOf({ dod, plan }))].filter(([path]) => policy.protected.matches(path));
}
