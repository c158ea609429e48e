import { PARTS, type Part } from "../sources/mnm/layout.ts";
import { isSameName } from "../sources/dod/task-names.ts";
import { type Trust, lowerTrust } from "../model/trust.ts";
import type { Scene } from "../engine/scene.ts";
import { type StoredFile, isSameVersion } from "../engine/stored-files.ts";
import { type Slot, type Versions, taskIdOf, versionsAt } from "./slot.ts";

/** A slot's files at each point that matters. */
export interface Sides {
  slot: Slot;
  base: Versions;
  origin: Versions;
  head: Versions;
  /** The parts that are in the net change. */
  changed: Part[];
  /** The head's DoD is not the base tip's task. */
  isNewTask: boolean;
  /** What the base branch will hold after the merge. */
  merged: Versions;
  /** `merged`, less the files of an old task that a new one leaves untouched. */
  latest: Versions;
}

export interface Frozen {
  versions: Versions;
  trust: Trust;
  /** What the change itself had written when its implementation started. */
  early: Versions;
}

export async function readSides(scene: Scene, slot: Slot): Promise<Sides> {
  const at = (commit: string): Promise<Versions> => versionsAt(scene, slot, commit);
  const [base, origin, head] = await Promise.all([at(scene.span.base), at(scene.span.origin), at(scene.span.head)]);
  const changed = PARTS.filter((part) => !isSameVersion(origin[part], head[part]));
  const isNewTask = changed.includes("dod") && head.dod !== undefined && !(await isSameTask(scene, slot, base, head));

  const merged: Versions = {};
  const latest: Versions = {};
  for (const part of PARTS) {
    merged[part] = changed.includes(part) ? head[part] : base[part];
    if (changed.includes(part) || !(isNewTask && base.dod)) latest[part] = merged[part];
  }
  return { slot, base, origin, head, changed, isNewTask, merged, latest };
}

export async function isSameTask(scene: Scene, slot: Slot, a: Versions, b: Versions): Promise<boolean> {
  if (!a.dod || !b.dod) return false;
  return a.dod.oid === b.dod.oid || isSameName(await taskIdOf(scene, slot, a), await taskIdOf(scene, slot, b));
}

/** Freezes each file at the earliest point that applies. */
export async function freeze(scene: Scene, sides: Sides, planOnly: boolean): Promise<Frozen> {
  const { base, head, changed, isNewTask, latest } = sides;
  const early = await writtenBeforeWork(scene, sides);
  const onBase: Trust = scene.context.baseGuarded === false ? "sequenced" : "base";

  const freezePart = (part: Part): [StoredFile | undefined, Trust] => {
    // A plan that the change wrote and then deleted is in no diff, but the work was done under it.
    if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
    if (!changed.includes(part)) return [latest[part], onBase];
    if (planOnly) return [head[part], "sequenced"];
    if (base[part] && !isNewTask) return [base[part], onBase];
    return early[part] ? [early[part], "sequenced"] : [head[part], "declared"];
  };
  const frozen: Frozen = { versions: {}, trust: onBase, early };
  for (const part of PARTS) {
    const [file, trust] = freezePart(part);
    frozen.versions[part] = file;
    if (file && (part === "dod" || part === "plan")) frozen.trust = lowerTrust(frozen.trust, trust);
  }
  return frozen;
}

async function writtenBeforeWork(scene: Scene, { slot, head, changed }: Sides): Promise<Versions> {
  if (scene.eves.length === 0) return Object.fromEntries(changed.map((part) => [part, head[part]]));
  const atFork = await versionsAt(scene, slot, scene.span.fork);
  const atEves = await Promise.all(scene.eves.map((eve) => versionsAt(scene, slot, eve)));
  const early: Versions = {};
  for (const part of PARTS) {
    const isOwn = (file?: StoredFile): boolean =>
      file !== undefined && scene.writtenEarly.has(file.path) && !isSameVersion(file, atFork[part]);
    // Work that started on a branch without the file was not done under it.
    if (atEves.every((versions) => isOwn(versions[part]))) early[part] = atEves[0]?.[part];
  }
  return early;
}
