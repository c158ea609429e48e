import { groupBy } from "../model/collections.ts";
import { caseKey } from "../model/files.ts";
import { unlessRefused } from "../model/refusal.ts";
import type { PinnedTest } from "../model/resolution.ts";
import type { Place } from "../plans/source.ts";
import { approvalsOf } from "./approvals.ts";
import type { TaskHistory } from "./history.ts";
import type { Tasks } from "./timeline.ts";

type Anchored = Omit<PinnedTest, "task"> & { place: Place };

/** The tests that the base's tasks have anchored, finished or not, by `caseKey`. */
export function anchoredOnBase({ base, reader, change }: Tasks): Map<string, Anchored[]> {
  const anchored = [...base.values()].flatMap((files) => {
    const anchors = files.dod ? (unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? []) : [];
    const { place } = files;
    return anchors.map((anchor) => ({ anchor, place, anchorsPath: files.anchors?.path ?? "" }));
  });
  return groupBy(anchored, ({ anchor }) => caseKey(anchor.path));
}

/** Those of the paths that a live task has anchored as a test. They bind every change, under any task or none. */
export function findPinnedTests(history: TaskHistory, paths: readonly string[]): Map<string, PinnedTest> {
  const { tasks } = history;
  const anchored = anchoredOnBase(tasks);
  if (anchored.size === 0) return new Map();
  const found = paths.flatMap((path) => anchored.get(caseKey(path))?.map((one) => ({ path, ...one })) ?? []);
  // An approver who has seen the task's anchors change has signed off on what they no longer hold.
  const isReleased = (place: Place): boolean =>
    tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid &&
    approvalsOf(tasks, place).approvedBy.length > 0;
  const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));

  const pinned = new Map<string, PinnedTest>();
  for (const { path, place, anchor, anchorsPath } of found) {
    const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : undefined;
    if (own?.anchors) pinned.set(path, { anchor, anchorsPath, task: tasks.reader.idOf(own) ?? place.folder });
  }
  return pinned;
}
