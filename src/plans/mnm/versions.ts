import { isSameVersion } from "../../model/files.ts";
import { PARTS, type Part, type Place, type TaskFiles } from "./place.ts";
import { type TaskHistory, without } from "./history.ts";
import { filesIn } from "./snapshots.ts";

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
  /** The DoD that would be merged belongs to a different task than the one on the base's tip. */
  isNewTask: boolean;
  inheritsPlan: boolean;
}

/** This needs no history, so `base` may still hold an earlier task's files. */
export function versionsAt(history: TaskHistory, place: Place): Versions {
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
