import { unique } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import { byCodeUnit } from "../model/text.ts";
import { type Merge, type Pair, decoded, mergePairs, realPath } from "./merge-tree.ts";
import type { Repository } from "./repository.ts";
import { type Draft, scratchCommit } from "./synthetic.ts";

export interface MergeResult {
  /** A commit that holds what would land: the head merged into the base. */
  result: string;
  /** The paths where that merge conflicts, and where `result` has the head's side. */
  conflicts: string[];
}

export async function mergeIntoBase(repo: Repository, base: string, head: string): Promise<MergeResult> {
  const pair: Pair = [base, head];
  const [merge] = (await mergePairs(repo, [pair])) as [Merge];
  const edits = await takeHeadSide(repo, merge, pair);
  await repo.prefetch(edits.flatMap(({ mode, oid }) => (mode === MODE.absent || mode === MODE.submodule ? [] : oid)));
  return {
    result: await scratchCommit(repo, merge.tree, pair, "What would land", edits),
    conflicts: unique([...merge.conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(byCodeUnit),
  };
}

async function takeHeadSide(repo: Repository, merge: Merge, pair: Pair): Promise<NonNullable<Draft["edits"]>> {
  const [base, head] = pair;
  const removals = [];
  const versions = [];
  for (const [staged, version] of merge.conflicts) {
    const path = realPath(staged, pair);
    const source = decoded(merge.moved.get(path) ?? path);
    removals.push({ path: staged, mode: MODE.absent, oid: "" });
    // After a rename, git's record of a side can itself hold conflict markers, so the commit's own file comes first.
    // With no side of the head's, a moved file is the base's, and has only followed a folder that the head renamed.
    const kept = version
      ? ((await repo.fileAt(head, source)) ?? version)
      : merge.moved.has(path) && (await repo.fileAt(base, source));
    if (kept) versions.push({ ...kept, path });
  }
  return [...removals, ...versions];
}
