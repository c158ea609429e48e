import type { Repository } from "./repository.ts";

/** Reads again with more history for as long as the answer is cut short and a thin clone can fetch more. */
export async function readDeepEnough<T>(
  repo: Repository,
  read: () => Promise<T>,
  isCut: (answer: T) => boolean,
): Promise<T> {
  for (;;) {
    const answer = await read();
    if (!isCut(answer) || repo.shallowCommits().size === 0 || !(await repo.upstream?.deepen())) return answer;
  }
}

/** Fetches history until none that matters is missing between the two. False where that cannot be done. */
export async function reachBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  return !(await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean));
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
    const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
    cuts.set(oid, bits);
  }
  const missesCut = (oid: string): boolean => cuts.get(oid) !== (1n << cutCount) - 1n;
  return graph.some(
    ([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)),
  );
}
