import type { Repository } from "./repository.ts";

/** Fetches history until none that matters is missing between the two. False where that cannot be done. */
export async function reachBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  while (await isCutBetween(repo, base, head)) if (!(await repo.upstream?.deepen())) return false;
  return true;
}

/**
 * Any commit may lie behind a cut, and git then takes an old commit of the base for one of the change, without warning.
 * Only a descendant of a cut cannot lie behind it. So wherever the change joins the base, every cut must be older.
 */
async function isCutBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  const shallow = repo.shallowCommits();
  if (shallow.size === 0) return false;
  const lines = await repo.git.lines(["rev-list", "--topo-order", "--parents", base, head, "--"]);
  const graph = lines.map((line) => line.split(" ") as [string, ...string[]]);

  const onBase = new Set([base]);
  for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);

  // For each commit, one bit for each cut that it descends from.
  const cuts = new Map<string, bigint>();
  let cutCount = 0n;
  for (const [oid, ...parents] of graph.toReversed()) {
    const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
    cuts.set(
      oid,
      parents.reduce((bits, parent) => bits | (cuts.get(parent) ?? 0n), own),
    );
  }
  const missesCut = (oid: string): boolean => cuts.get(oid) !== (1n << cutCount) - 1n;
  return graph.some(
    ([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)),
  );
}
