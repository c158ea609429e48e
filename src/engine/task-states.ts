import { posix } from "node:path";
import type { Contract } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { Criterion } from "../model/dod.ts";
import { type Refusal, asRefusal } from "../model/refusal.ts";
import { byCodeUnit } from "../model/text.ts";
import type { Place } from "../plans/source.ts";
import { candidates } from "../tasks/choose.ts";
import { findInForce } from "../tasks/in-force.ts";
import type { LoadedChange } from "../tasks/load.ts";
import { NOW } from "../tasks/timeline.ts";

export interface Standing {
  contract: Contract;
  finished: boolean;
  /** The criteria that the base branch has not delivered. */
  owed: Criterion[];
}

export type Surveyed<Detail> = { task: string; place: Place } & (
  (Standing & { detail: Detail; fault?: undefined }) | { fault: Refusal }
);

/** Every task that the base has or the change brings, by folder. One that cannot be read hides no other. */
export async function surveyTasks<Detail>(
  change: LoadedChange,
  inspect: (place: Place, contract: Contract) => Promise<Detail>,
): Promise<Surveyed<Detail>[]> {
  const places = await change.askTasks((history) => {
    const all = candidates(history);
    history.timeline.expect(all.map((place) => history.timeline.filesAt(place, NOW)));
    return all;
  });
  const tasks: Surveyed<Detail>[] = [];
  for (const place of places.sort((a, b) => byCodeUnit(a.folder, b.folder))) {
    try {
      const { inForce } = await change.askTasks((history) => findInForce(history, place, { followsAmendments: true }));
      if (!inForce) continue;
      const { contract, delivered, finished } = inForce;
      const owed = mapCriteria(contract).flatMap(({ criterion, verifyOnly }) =>
        finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion,
      );
      tasks.push({ task: contract.task, place, contract, finished, owed, detail: await inspect(place, contract) });
    } catch (error) {
      tasks.push({ task: posix.basename(place.folder), place, fault: asRefusal(error) });
    }
  }
  return tasks;
}
