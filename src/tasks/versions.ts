import { type StoredFile, isSameVersion } from "../model/files.ts";
import { type Trust, lowerTrust } from "../model/resolution.ts";
import { PARTS, type Part, type Place, type TaskFiles } from "../plans/source.ts";
import { type TaskHistory, without } from "./history.ts";
import { filesIn } from "./snapshots.ts";
import type { Tasks } from "./timeline.ts";

/** A place's files at each point that matters to a change. */
export interface Versions {
  place: Place;
  base: TaskFiles;
  mergeBase: TaskFiles;
  head: TaskFiles;
  /** What the base branch will hold after the merge. */
  merged: TaskFiles;
  /** `merged`, less the files of an earlier task that the change leaves untouched. */
  latest: TaskFiles;
  /** The parts that are in the net change. */
  changed: Part[];
  /** The DoD that would land is not the base tip's task. */
  isNewTask: boolean;
  inheritsPlan: boolean;
}

export interface Frozen {
  files: TaskFiles;
  trust: Trust;
  /** What the change itself had written when its work started. */
  early: TaskFiles;
}

/** This needs no history, so `base` may still hold an earlier task's files. */
export function versionsOf(history: TaskHistory, place: Place): Versions {
  const { tasks } = history;
  const [base, merged] = [filesIn(tasks.base, place), filesIn(tasks.result, place)];
  const [mergeBase, head] = [filesIn(tasks.mergeBase, place), filesIn(tasks.head, place)];
  const changed = PARTS.filter((part) => !isSameVersion(base[part], merged[part]));
  const isNewTask = changed.includes("dod") && merged.dod !== undefined && !history.isSameTask(base, merged);
  const untouched = PARTS.filter((part) => !changed.includes(part));
  const latest = isNewTask && base.dod ? without(merged, untouched) : merged;
  return { place, base, mergeBase, head, merged, latest, changed, isNewTask, inheritsPlan: false };
}

export function withoutLeftovers(history: TaskHistory, versions: Versions): Versions {
  if (versions.isNewTask || !versions.base.dod) return versions;
  const { files: base, inheritsPlan } = history.ownFiles(versions.place);
  const { changed } = versions;
  const keepsOldPlan = inheritsPlan && !changed.includes("plan");
  const ignored = PARTS.filter((part) => !changed.includes(part) && !base[part]);
  return {
    ...versions,
    base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
    latest: without(versions.latest, ignored),
    inheritsPlan: keepsOldPlan,
  };
}

export function notesOnLeftovers({ merged, latest, inheritsPlan }: Versions): string[] {
  const ignored = PARTS.flatMap((part) => (latest[part] ? [] : (merged[part]?.path ?? [])));
  const notes = ignored.map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
  if (inheritsPlan && latest.plan)
    notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
  return notes;
}

/** Freezes each file at the earliest point that applies. */
export function freeze(tasks: Tasks, versions: Versions, planOnly: boolean): Frozen {
  const { place, base, merged, changed, isNewTask, latest } = versions;
  const early = writtenBeforeWork(tasks, versions);
  const onBase: Trust = tasks.change.context.baseGuarded === false ? "sequenced" : "base";

  const freezePart = (part: Part): [StoredFile | undefined, Trust] => {
    // A plan that the change wrote and then deleted is in no diff, but the work was done under it.
    if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
    if (!changed.includes(part)) return [latest[part], onBase];
    if (planOnly) return [merged[part], "sequenced"];
    if (base[part] && !isNewTask) return [base[part], onBase];
    return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
  };
  const frozen: Frozen = { files: { place }, trust: onBase, early };
  for (const part of PARTS) {
    const [file, trust] = freezePart(part);
    frozen.files[part] = file;
    if (file && (part === "dod" || part === "plan")) frozen.trust = lowerTrust(frozen.trust, trust);
  }
  return frozen;
}

function writtenBeforeWork({ change, fork, beforeWork }: Tasks, { place, head, changed }: Versions): TaskFiles {
  const early: TaskFiles = { place };
  const atStarts = beforeWork.map((snapshot) => filesIn(snapshot, place));
  for (const part of PARTS) {
    const isOwn = (file?: StoredFile): boolean =>
      file !== undefined && change.writtenEarly.has(file.path) && !isSameVersion(file, filesIn(fork, place)[part]);
    if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : undefined;
    // Work that started on a branch without the file was not done under it.
    else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
  }
  return early;
}
