import { isSameVersion } from "../model/files.ts";
import type { OpenChange } from "./change.ts";

/** Whether one of these commits, which an approver saw, has a changed file as the head has it. */
export async function wasSeenAt(
  { repo, span }: OpenChange,
  commits: readonly string[],
  path: string,
): Promise<boolean> {
  if (commits.includes(span.head)) return true;
  const [now, before, ...seen] = await Promise.all(
    [span.head, span.mergeBase, ...commits].map((commit) => repo.entryAt(commit, path)),
  );
  // The merge may carry an edit here from another path, and then this one shows nothing of what was approved.
  return !isSameVersion(now, before) && seen.some((version) => isSameVersion(version, now));
}
