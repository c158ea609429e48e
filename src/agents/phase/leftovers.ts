import type { Governing } from "../../engine/governing.ts";
import type { PhaseRecord } from "./run-log.ts";

/** Each path with the object id that it had before. */
export type Leftovers = ReadonlyMap<string, string>;

/** The changed files whose last write by a phase was rejected. Nothing is reverted, so the next phase meets them. */
export function findLeftovers(phases: readonly PhaseRecord[], { scene, scope }: Governing): Leftovers {
  const leftovers = new Map<string, string>();
  for (const { task, writes, rejected } of phases) {
    const isOfTask = task === (scope?.contract.task ?? null);
    const formerOids = new Map(isOfTask ? rejected.map(({ path, before }) => [path, before]) : []);
    for (const path of writes) {
      const before = formerOids.get(path);
      if (before === undefined || !scene.net.has(path)) leftovers.delete(path);
      else if (!leftovers.has(path)) leftovers.set(path, before);
    }
  }
  return leftovers;
}
