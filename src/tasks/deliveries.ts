import { Refusal, unlessRefused } from "../model/refusal.ts";
import { type Contract, allowlistOf } from "../model/contract.ts";
import type { Criterion } from "../model/dod.ts";
import { isProduct, isUnderPlans } from "../sources/mnm/layout.ts";
import { mapCriteria } from "../model/mapping.ts";
import type { History, Landing } from "../git/mainline.ts";
import { UNSHALLOW_FIX } from "../git/span.ts";
import { Matcher } from "../model/paths/matcher.ts";
import type { Alternative, Pattern } from "../model/paths/pattern.ts";
import type { Scene } from "../engine/scene.ts";
import { loadContract } from "./load-contract.ts";
import { type Slot, type Versions, findInLanes } from "./slot.ts";

export interface Deliveries {
  delivered: ReadonlySet<Criterion>;
  /** All was delivered before the change began. */
  spent: boolean;
  /** All is delivered by now. An author chooses where a change begins, so this is what ends an unlock. */
  finished: boolean;
}

export const NO_DELIVERIES: Deliveries = { delivered: new Set(), spent: false, finished: false };

/** What the base branch has done for a contract since it last changed the file at `path`, which is usually the DoD. */
export async function findDeliveries(scene: Scene, contract: Contract, path: string): Promise<Deliveries> {
  const { mainline, repo, span } = scene;
  for (;;) {
    const { landings, complete } = await sinceLastEdit(scene, span.base, path);
    const deliveries = weigh(scene, contract, landings.toReversed(), await mainline.after(span.fork, span.base));
    // Older history can only add deliveries, so a contract that is spent already needs no more of it.
    if (complete || deliveries.spent) return deliveries;
    if (await repo.upstream?.deepen()) continue;
    const message =
      "This shallow clone ends before the commit that last changed the DoD, so what was delivered is unknown.";
    throw new Refusal("evidence-incomplete", message, UNSHALLOW_FIX, { path });
  }
}

/** Of versions on the base tip. A contract that cannot be read is not known to be spent. */
export async function isSpent(scene: Scene, slot: Slot, versions: Versions): Promise<boolean> {
  const contract = await unlessRefused(loadContract(scene, slot, versions));
  return contract !== undefined && (await findDeliveries(scene, contract, contract.dod.path)).spent;
}

/** Whether nothing is owed once the change is merged. */
export async function isFinishedByChange(scene: Scene, contract: Contract, keepsDod: boolean): Promise<boolean> {
  const earlier = keepsDod ? (await sinceLastEdit(scene, scene.span.base, contract.dod.path)).landings : [];
  const own = { oid: scene.span.head, parent: scene.span.base, paths: [...scene.net.keys()] };
  return weigh(scene, contract, [...earlier, own], new Set()).finished;
}

/** A spec's move to another lane is no edit. */
async function sinceLastEdit(scene: Scene, tip: string, path: string): Promise<History> {
  const history = await scene.mainline.since(tip, path);
  const parent = history.landings.at(-1)?.parent;
  if (!history.complete || parent === undefined || !isUnderPlans(path)) return history;
  const [now, before] = await Promise.all([tip, parent].map((commit) => findInLanes(scene, commit, path)));
  if (!before || before.oid !== now?.oid) return history;
  const older = await sinceLastEdit(scene, parent, before.path);
  return { ...older, landings: [...history.landings, ...older.landings] };
}

function weigh(
  { layout }: Scene,
  contract: Contract,
  oldestFirst: readonly Landing[],
  sinceFork: ReadonlySet<string>,
): Deliveries {
  // Tests and notes that were merged with the plan are the task, not its delivery.
  const isWork = (path: string): boolean => isProduct(layout.kindOf(path)) && !contract.anchoredTests.has(path);
  const firstDelivery = (matcher: Matcher): Landing | undefined =>
    oldestFirst.find(({ paths }) => paths.some((path) => matcher.matches(path) && isWork(path)));
  // Where those are all that a criterion names, no later change could deliver it.
  const namesWork = ({ path, wild }: Alternative): boolean => (wild ? layout.kindOf(path) === "product" : isWork(path));
  const cameWithTask = (files: readonly Pattern[], matcher: Matcher): boolean =>
    files.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork)) &&
    oldestFirst.some(({ paths }) => paths.some((path) => matcher.matches(path)));

  const delivered = new Set<Criterion>();
  const owed: (Landing | undefined)[] = [];
  for (const { criterion, files, verifyOnly } of contract.plan ? mapCriteria(contract) : []) {
    if (verifyOnly) continue;
    const matcher = new Matcher(files);
    const landing = firstDelivery(matcher);
    const isSettled = !landing && cameWithTask(files, matcher);
    if (landing ?? isSettled) delivered.add(criterion);
    if (!isSettled) owed.push(landing);
  }
  if (owed.length === 0) owed.push(firstDelivery(new Matcher(allowlistOf(contract))));
  return {
    delivered,
    spent: owed.every((landing) => landing !== undefined && !sinceFork.has(landing.oid)),
    finished: !owed.includes(undefined),
  };
}
