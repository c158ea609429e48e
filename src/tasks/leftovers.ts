import { unlessRefused } from "../model/refusal.ts";
import { listsPaths } from "../model/contract.ts";
import { PARTS, type Part } from "../sources/mnm/layout.ts";
import type { Scene } from "../engine/scene.ts";
import { findDeliveries, isSpent } from "./deliveries.ts";
import { type Sides, isSameTask } from "./freeze.ts";
import { loadContract } from "./load-contract.ts";
import { type Slot, type Versions, versionsAt } from "./slot.ts";

export interface OwnSides extends Sides {
  /** The plan in force was written for the task that had the folder before. */
  inheritsPlan: boolean;
}

/**
 * A new task ignores a finished task's files after its DoD is merged, too. Only a DoD that needs a plan and has no other
 * keeps the old one, since git cannot show that a plan was written again with the same bytes.
 */
export async function withoutLeftovers(scene: Scene, sides: Sides): Promise<OwnSides> {
  const { slot, base, changed, isNewTask } = sides;
  const leftovers = isNewTask || !base.dod ? [] : await findLeftovers(scene, sides, base.dod.path);
  const keepsPlan = leftovers.includes("plan") && !changed.includes("plan");
  const alone = keepsPlan ? await unlessRefused(loadContract(scene, slot, { dod: base.dod })) : undefined;
  const inheritsPlan = alone !== undefined && (alone.needsPlan || !listsPaths(alone.dod.scope));
  const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
  const untouched = ignored.filter((part) => !changed.includes(part));
  return { ...sides, base: without(base, ignored), latest: without(sides.latest, untouched), inheritsPlan };
}

export function notesOnLeftovers({ merged, latest, inheritsPlan }: OwnSides): string[] {
  const ignored = PARTS.flatMap((part) => (latest[part] ? [] : (merged[part]?.path ?? [])));
  const notes = ignored.map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
  if (inheritsPlan && latest.plan)
    notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
  return notes;
}

function without(versions: Versions, parts: readonly Part[]): Versions {
  return { ...versions, ...Object.fromEntries(parts.map((part) => [part, undefined])) };
}

/** The base tip's files that nobody has touched since another task was finished under them. */
async function findLeftovers(scene: Scene, { slot, base }: Sides, dodPath: string): Promise<Part[]> {
  const { mainline, repo, span } = scene;
  const found: Part[] = [];
  let parts = PARTS.filter((part) => part !== "dod" && base[part]);
  for (let tip = span.base; parts.length > 0;) {
    const { landings, complete } = await mainline.since(tip, dodPath);
    parts = parts.filter((part) => !landings.some(({ paths }) => paths.includes(base[part]?.path ?? "")));
    if (parts.length === 0) break;
    if (!complete) {
      // A spent contract is not worth more history. Finding that out may fetch enough of it.
      if (!repo.upstream || (await isSpent(scene, slot, base))) break;
      if ((await mainline.since(tip, dodPath)).complete || (await repo.upstream.deepen())) continue;
      break;
    }
    const parent = landings.at(-1)?.parent;
    const before = await versionsAt(scene, slot, parent);
    // A plan may be merged ahead of its DoD.
    if (parent === undefined || !before.dod) break;
    // An id may move into the anchors while the DoD keeps its title.
    const isSame =
      (await isSameTask(scene, slot, before, base)) ||
      (await isSameTask(scene, slot, { dod: before.dod }, { dod: base.dod }));
    const then = { ...scene, span: { ...span, base: parent, fork: parent } };
    if (!isSame) found.push(...(await usedUp(then, slot, before, parts)));
    parts = parts.filter((part) => !found.includes(part));
    tip = parent;
  }
  return found;
}

/** A file under which no task was finished may be the new task's own: committed first, or there before a renaming. */
export async function usedUp(then: Scene, slot: Slot, versions: Versions, parts: readonly Part[]): Promise<Part[]> {
  const contract = await unlessRefused(loadContract(then, slot, versions));
  const used: Part[] = [];
  for (const part of parts) {
    const path = versions[part]?.path;
    if (contract && path && (await findDeliveries(then, contract, path)).finished) used.push(part);
  }
  return used;
}
