import { isSameVersion } from "../model/files.ts";
import type { OpenChange } from "./change.ts";

/** Whether an approver saw the head's version of a changed file, in one of these commits. */
export async function wasSeenAt(
  { repo, span }: OpenChange,
  commits: readonly string[],
  path: string,
): Promise<boolean> {
  if (commits.includes(span.head)) return true;
  const [now, before, ...seen] = await Promise.all(
    [span.head, span.mergeBase, ...commits].map((commit) => repo.entryAt(commit, path)),
  );
  // If the head did not change this path, the merge carried an edit here from another path, and a match proves nothing.
  return !isSameVersion(now, before) && seen.some((version) => isSameVersion(version, now));
}
