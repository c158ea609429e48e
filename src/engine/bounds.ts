import type { OpenChange } from "../change/change.ts";
import { generatedOnBase } from "../evidence/git-patterns.ts";
import { Refusal } from "../model/refusal.ts";
import type { Resolution } from "../model/resolution.ts";
import type { LoadedChange } from "../plans/source.ts";
import { resolve } from "../tasks/resolve.ts";
import { STANCES, type StanceName } from "../tasks/stance.ts";
import { type WriteBounds, boundsOf } from "./judge-write.ts";

/** What binds the next writes. */
export async function findBounds(
  change: LoadedChange,
  stanceName: StanceName,
  upcoming: readonly string[] = [],
): Promise<{ bounds: WriteBounds; resolution: Resolution }> {
  const stance = STANCES[stanceName];
  const resolution = await resolve(change, stance, upcoming);
  const { absence } = resolution;
  if (absence?.isMisnamed) throw new Refusal("task-ambiguous", absence.message, absence.fix);
  const binding = { ...resolution, absence: stance.needsTask ? absence : undefined };
  return { bounds: await boundsFor(change, binding, upcoming), resolution };
}

export async function boundsFor(
  change: OpenChange,
  resolution: Resolution,
  paths: readonly string[],
): Promise<WriteBounds> {
  const generated = resolution.inForce.length > 0 ? await generatedOnBase(change, paths) : [];
  return boundsOf(change, resolution, [...change.net.keys(), ...paths], generated);
}

export async function isNewFile({ repo, span }: OpenChange, path: string): Promise<boolean> {
  return (await repo.entryAt(span.base, path)) === undefined;
}
