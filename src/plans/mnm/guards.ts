// What the tasks under .mnm/ forbid to every change, whichever task the change is for.
import { groupBy, unique } from "../../model/collections.ts";
import type { Anchor } from "../../model/contract.ts";
import { MODE, caseKey, isProduct } from "../../model/files.ts";
import { unlessRefused } from "../../model/refusal.ts";
import type { Amendment, Guards, PinnedTest } from "../../model/resolution.ts";
import type { GuardOptions } from "../source.ts";
import type { TaskHistory } from "./history.ts";
import { PARTS, type Place, type TaskFiles } from "./place.ts";
import { filesIn } from "./snapshots.ts";
import { ONCE_MERGED, type Tasks } from "./timeline.ts";
import { findNewUnlocks } from "./unlocks.ts";
import { versionsAt } from "./versions.ts";

type IsApproved = (place: Place) => boolean;
type Anchored = Omit<PinnedTest, "task"> & { place: Place };

export function findGuards(
  history: TaskHistory,
  { paths, planOnly, expectsWork }: Omit<GuardOptions<unknown>, "approved">,
  isApproved: IsApproved,
): Guards {
  return {
    amendments: [...(planOnly ? findFreedTests(history, isApproved) : []), ...findTwins(history)],
    pinnedTests: findPinnedTests(history, paths, isApproved),
    newUnlocks: expectsWork ? new Map<string, never>() : findNewUnlocks(history, isApproved),
  };
}

/** The tests that the base's tasks have anchored, finished or not, by `caseKey`. */
export function anchoredOnBase(tasks: Tasks): Map<string, Anchored[]> {
  const anchored = [...tasks.base.values()].flatMap((files) =>
    testsIn(tasks, files).map((anchor) => ({ anchor, place: files.place, anchorsPath: files.anchors?.path ?? "" })),
  );
  return groupBy(anchored, ({ anchor }) => caseKey(anchor.path));
}

/** The tests that the change anchors in these places, for the first time or anew. */
export function newlyAnchoredTests(history: TaskHistory, places: readonly Place[]): Set<string> {
  return new Set(
    places.flatMap((place) => {
      const { base, latest, isNewTask } = versionsAt(history, place);
      return missingFrom(isNewTask ? [] : testsIn(history.tasks, base), testsIn(history.tasks, latest));
    }),
  );
}

/** Without a DoD there is no task, so no tests are anchored. */
function testsIn({ reader, change }: Tasks, files: TaskFiles): Anchor[] {
  return files.dod ? (unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? []) : [];
}

/** The paths of the anchors in `those` that are missing from `these`, or have another hash there. */
function missingFrom(these: readonly Anchor[], those: readonly Anchor[]): string[] {
  const hashes = new Map(these.map(({ path, sha }) => [path, sha]));
  return those.flatMap(({ path, sha }) => (hashes.get(path) === sha ? [] : path));
}

/** Those of the paths that a live task has anchored as a test. */
function findPinnedTests(
  history: TaskHistory,
  paths: readonly string[],
  isApproved: IsApproved,
): Guards["pinnedTests"] {
  const { tasks } = history;
  const anchored = anchoredOnBase(tasks);
  if (anchored.size === 0) return new Map();
  const found = paths.flatMap((path) => anchored.get(caseKey(path))?.map((one) => ({ path, ...one })) ?? []);
  // If an approver has seen the change to a task's anchors, the tests that it drops are released.
  const isReleased = (place: Place): boolean =>
    tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && isApproved(place);
  const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));

  const pinned = new Map<string, PinnedTest>();
  for (const { path, place, anchor, anchorsPath } of found) {
    const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : undefined;
    if (own?.anchors) pinned.set(path, { anchor, anchorsPath, task: tasks.reader.idOf(own) ?? place.folder });
  }
  return pinned;
}

/**
 * Finds tests whose anchor the change removes. Otherwise one change could free a test and the next could weaken it,
 * with no approval for either.
 */
function findFreedTests(history: TaskHistory, isApproved: IsApproved): Amendment[] {
  const { tasks, timeline } = history;
  return timeline.touchedAt(ONCE_MERGED).flatMap((place): Amendment | never[] => {
    const kept = testsIn(tasks, versionsAt(history, place).latest);
    // A test that the change itself edits or deletes is reported as a broken anchor.
    const freed = missingFrom(kept, testsIn(tasks, filesIn(tasks.base, place))).filter(
      (path) => !tasks.change.net.has(path),
    );
    const own =
      freed.length > 0 && !isApproved(place) && history.isLive(place) && history.ownFiles(place).files.anchors;
    return own ? { path: own.path, kind: "frees-test", status: "refused", added: [], removed: freed } : [];
  });
}

/** Files that would overwrite a contract's on macOS and Windows: by their own name, or by their task's folder. */
function findTwins({ tasks: { change, base, result, mnmFiles }, timeline }: TaskHistory): Amendment[] {
  const twins: string[] = [];
  for (const { path, kind, newMode } of change.net.values())
    if (!isProduct(kind) && newMode !== MODE.absent && mnmFiles.isTwin(path)) twins.push(path);

  const added = timeline.touchedAt(ONCE_MERGED).flatMap(({ key }) => (base.has(key) ? [] : (result.get(key) ?? [])));
  const folders = groupBy(added.length > 0 ? result.keys() : [], caseKey);
  for (const files of added.filter(({ place }) => folders.get(caseKey(place.key))?.[1]))
    twins.push(...PARTS.flatMap((part) => files[part]?.path ?? []));
  return unique(twins).map((path) => ({ path, kind: "twin", status: "refused", added: [], removed: [] }));
}
