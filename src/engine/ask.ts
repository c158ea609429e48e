import type { OpenChange } from "../evidence/change.ts";
import { requireRole } from "../model/policy/roles.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import type { Resolution } from "../model/resolution.ts";
import type { Place } from "../plans/source.ts";
import { chooseTask, latestTask, noDodAt } from "../tasks/choose.ts";
import type { TaskHistory } from "../tasks/history.ts";
import { findInForce } from "../tasks/in-force.ts";
import type { LoadedChange } from "../tasks/load.ts";
import { STANCES, type Stance } from "../tasks/stance.ts";
import { type ContractView, viewContract } from "./contract-view.ts";
import { findProse, resolveChange } from "./frameworks.ts";
import { type PathVerdict, type WriteBounds, boundsOf, judgeWrite } from "./judge-write.ts";
import { type LocalChange, withChange } from "./local.ts";
import { requireInside } from "./typed-paths.ts";

/** What binds the next writes, from a stance. */
export async function findBounds(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<{ bounds: WriteBounds; resolution: Resolution }> {
  const resolution = await resolveChange(change, stance, upcoming);
  const { absence } = resolution;
  if (absence?.isMisnamed) throw new Refusal("task-ambiguous", absence.message, absence.fix);
  const binding = { ...resolution, absence: stance.needsTask ? absence : undefined };
  return { bounds: boundsOf(change, binding, [...change.net.keys(), ...upcoming]), resolution };
}

export async function isNewFile({ repo, span }: OpenChange, path: string): Promise<boolean> {
  return (await repo.entryAt(span.base, path)) === undefined;
}

/** Whether a path, as a user typed it, may be written. */
export function whyLocal(local: LocalChange, given: string, roleName?: string): Promise<PathVerdict> {
  return withChange(local, async (change) => {
    const role = roleName === undefined ? undefined : requireRole(change.policy, roleName);
    const path = requireInside(given, change.repo);
    const { bounds } = await findBounds(change, STANCES.question, [path]);
    return judgeWrite(bounds, { path, role, isNew: await isNewFile(change, path) });
  });
}

/** The task at hand or, where all are finished, the latest. */
export function placeAtHand(history: TaskHistory, fix?: string): Place {
  const choice = chooseTask(history);
  if ("place" in choice) return choice.place;
  const { absence } = choice;
  if (absence.isMisnamed) throw new Refusal("task-ambiguous", absence.message, absence.fix);
  const latest = latestTask(history);
  if (latest) return latest;
  throw refusal(absence.message, fix ?? absence.fix);
}

/** The contract as the gate reads it. */
export function showLocal(local: LocalChange): Promise<ContractView> {
  return withChange(local, async (change) => {
    const prose = await findProse(change, STANCES.question);
    if (prose?.absence) throw refusal(prose.absence.message, prose.absence.fix);
    if (prose?.inForce[0]) return viewContract(prose.inForce[0], prose.amendments, prose.notes);
    return change.askTasks((history) => {
      const place = placeAtHand(history);
      const { inForce, amendments } = findInForce(history, place);
      if (inForce) return viewContract(inForce, amendments);
      const { message, fix } = noDodAt(place.paths.dod);
      throw refusal(message, fix);
    });
  });
}
