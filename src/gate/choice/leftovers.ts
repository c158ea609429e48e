import { unlessRefused } from "../../base/refusal.ts";
import { PARTS, type Part } from "../../contract/layout.ts";
import type { Scene } from "../scene.ts";
import { isSpent } from "./deliveries.ts";
import { type Sides, isSameTask } from "./freeze.ts";
import { loadContract } from "./load-contract.ts";
import { type Versions, versionsAt } from "./slot.ts";

export interface OwnSides extends Sides {
  /** The plan in force was written for the task that had the folder before. */
  inheritsPlan: boolean;
}

/**
 * A new task ignores the old task's files after its DoD is merged, too. Only a DoD that needs a plan and has no other
 * keeps the old one, since git cannot show that a plan was written again with the same bytes.
 */
export async function withoutLeftovers(scene: Scene, sides: Sides): Promise<OwnSides> {
  const { slot, base, changed, isNewTask } = sides;
  const leftovers = isNewTask || !base.dod ? [] : await findLeftovers(scene, sides, base.dod.path);
  const inheritsPlan =
    leftovers.includes("plan") &&
    !changed.includes("plan") &&
    (await unlessRefused(loadContract(scene, slot, { dod: base.dod })))?.needsPlan === true;
  const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
  const untouched = ignored.filter((part) => !changed.includes(part));
  return { ...sides, base: without(base, ignored), latest: without(sides.latest, untouched), inheritsPlan };
}

function without(versions: Versions, parts: readonly Part[]): Versions {
  return { ...versions, ...Object.fromEntries(parts.map((part) => [part, undefined])) };
}

/** The base tip's files that nobody has touched since the DoD beside them was another task's. */
async function findLeftovers(scene: Scene, { slot, base }: Sides, dodPath: string): Promise<Part[]> {
  const { mainline, repo, span } = scene;
  let parts = PARTS.filter((part) => part !== "dod" && base[part]);
  for (let tip = span.base; parts.length > 0;) {
    const { landings, complete } = await mainline.since(tip, dodPath);
    parts = parts.filter((part) => !landings.some(({ paths }) => paths.includes(base[part]?.path ?? "")));
    if (!complete) {
      // A spent contract is not worth more history. Finding that out may fetch enough of it.
      if (parts.length === 0 || !repo.upstream || (await isSpent(scene, slot, base))) break;
      if ((await mainline.since(tip, dodPath)).complete || (await repo.upstream.deepen())) continue;
      break;
    }
    const parent = landings.at(-1)?.parent;
    const before = await versionsAt(scene, slot, parts.length > 0 ? parent : undefined);
    // A plan may be merged ahead of its DoD.
    if (parent === undefined || !before.dod) break;
    if (!(await isSameTask(scene, slot, before, base))) return parts;
    tip = parent;
  }
  return [];
}
