import { type Pattern, exactPaths } from "../../model/paths/pattern.ts";
import type { Policy } from "../../model/policy/policy.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { WriteScope, isGrant } from "../../model/write-scope.ts";
import type { Place } from "./place.ts";
import type { TaskHistory } from "./history.ts";
import { NOW, ONCE_MERGED } from "./timeline.ts";

type Unlocks = Map<string, Pattern>;

/**
 * Finds the protected files that the change would newly unlock without an approval, by comparing each touched task's
 * unlocks before and after the change.
 */
export function findNewUnlocks(history: TaskHistory, isApproved: (place: Place) => boolean): Unlocks {
  const { timeline } = history;
  const gained = timeline.touchedAt(ONCE_MERGED).flatMap((place) => {
    if (isApproved(place)) return [];
    const after = unlockedAt(history, place, ONCE_MERGED);
    const isSameTask = history.isSameTask(timeline.filesAt(place, NOW), timeline.filesAt(place, ONCE_MERGED));
    const before = after.size > 0 && isSameTask ? unlockedAt(history, place, NOW) : undefined;
    return [...after].filter(([path]) => !before?.has(path));
  });
  return new Map(gained);
}

/** The protected files that an allowlist spells out. */
export function protectedEntries(policy: Policy, allowlist: readonly Pattern[] = []): Unlocks {
  return new Map([...exactPaths(allowlist)].filter(([path]) => policy.protected.matches(path)));
}

function unlockedAt(history: TaskHistory, place: Place, time: number): Unlocks {
  const { reader, change } = history.tasks;
  const { policy } = change;
  const all = history.timeline.filesAt(place, time);
  const inPlan = protectedEntries(policy, unlessRefused(() => reader.plan(all))?.allowlist);
  const inDod = protectedEntries(policy, unlessRefused(() => reader.dod(all, policy))?.dod.scope);
  if (inPlan.size + inDod.size === 0) return inPlan;

  const { files, inheritsPlan } = history.ownFiles(place, time);
  const contract = unlessRefused(() => reader.contract(files, policy));
  // A plan that is merged ahead of its DoD needs its approval now, while a reviewer can see it in the diff.
  if (!contract) return time === ONCE_MERGED ? inPlan : new Map<string, Pattern>();
  const scope = new WriteScope(contract, { policy });
  const isOver = inheritsPlan || history.isUsedUp(files, time);
  return new Map(
    [...protectedEntries(policy, contract.scope.allowlist)].filter(
      ([path]) => !isOver && isGrant(scope.admissionOf(path, false)),
    ),
  );
}
