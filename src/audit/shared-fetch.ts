import { blobsOf, readLog } from "../git/changes.ts";
import { AbsentFromRemote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { ThinClone } from "../git/thin-clone.ts";
import { unique } from "../model/collections.ts";

/** Fetches all at once, and gives the commit of each that the server has. One that is gone is found by halving. */
export async function fetchAvailable(clone: ThinClone, refs: readonly string[]): Promise<Map<string, string>> {
  const wanted = unique(refs);
  try {
    const tips = await clone.fetchTips(wanted);
    return new Map(tips.map((tip, index) => [wanted[index] ?? tip, tip]));
  } catch (error) {
    if (!(error instanceof AbsentFromRemote)) throw error;
    if (wanted.length === 1) return new Map();
    const middle = Math.ceil(wanted.length / 2);
    return new Map([
      ...(await fetchAvailable(clone, wanted.slice(0, middle))),
      ...(await fetchAvailable(clone, wanted.slice(middle))),
    ]);
  }
}

/** Fetches in one request the blobs that the audited commits wrote, so that judging them needs few more. */
export async function prefetchWrites(
  repo: Repository,
  heads: readonly string[],
  bases: readonly string[],
): Promise<void> {
  // Where history is cut, a commit seems to add every file.
  const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
  if (heads.length === 0) return;
  const commits = await readLog(repo, ["--diff-merges=first-parent", "--stdin"], {
    input: `${[...heads, ...stops].join("\n")}\n`,
  });
  await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(blobsOf)));
}
