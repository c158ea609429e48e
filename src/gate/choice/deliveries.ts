import { Refusal } from "../../base/refusal.ts";
import { type Contract, allowlistOf } from "../../contract/contract.ts";
import type { Criterion } from "../../contract/dod/model.ts";
import { isProduct } from "../../contract/layout.ts";
import { mapCriteria } from "../../contract/mapping.ts";
import type { Landing } from "../../git/mainline.ts";
import { UNSHALLOW_FIX } from "../../git/span.ts";
import { Matcher } from "../../paths/matcher.ts";
import type { Scene } from "../scene.ts";

export interface Deliveries {
  delivered: ReadonlySet<Criterion>;
  spent: boolean;
}

export const NO_DELIVERIES: Deliveries = { delivered: new Set(), spent: false };

/** What the base branch has already done for a contract whose DoD stands there at `dodPath`. */
export async function findDeliveries(scene: Scene, contract: Contract, dodPath: string): Promise<Deliveries> {
  const { mainline, repo, span } = scene;
  for (;;) {
    const { landings, complete } = await mainline.since(span.base, dodPath);
    const deliveries = weigh(scene, contract, landings.toReversed(), await mainline.after(span.fork, span.base));
    // Older history can only add deliveries, so a contract that is spent already needs no more of it.
    if (complete || deliveries.spent) return deliveries;
    if (await repo.upstream?.deepen()) continue;
    const message =
      "This shallow clone ends before the commit that last changed the DoD, so what was delivered is unknown.";
    throw new Refusal("evidence-incomplete", message, UNSHALLOW_FIX, { path: dodPath });
  }
}

function weigh(
  { layout }: Scene,
  contract: Contract,
  oldestFirst: readonly Landing[],
  sinceFork: ReadonlySet<string>,
): Deliveries {
  const firstWrite = (matcher: Matcher): Landing | undefined =>
    oldestFirst.find(({ paths }) =>
      // Tests that were merged with the plan are the task, not its delivery.
      paths.some(
        (path) => matcher.matches(path) && isProduct(layout.kindOf(path)) && !contract.anchoredTests.has(path),
      ),
    );
  const isBeforeFork = (landing?: Landing): boolean => landing !== undefined && !sinceFork.has(landing.oid);

  const owed = contract.plan ? mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly) : [];
  if (owed.length === 0)
    return { ...NO_DELIVERIES, spent: isBeforeFork(firstWrite(new Matcher(allowlistOf(contract)))) };
  const landings = owed.map(({ files }) => firstWrite(new Matcher(files)));
  return {
    delivered: new Set(owed.filter((_, index) => landings[index]).map(({ criterion }) => criterion)),
    spent: landings.every(isBeforeFork),
  };
}
