import type { Repository } from "./repository.ts";

/** Repeats `read` with more history, until its answer is complete or no more history can be fetched. */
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

/** Fetches history until all that is needed between the two commits is there. Returns false if that is impossible. */
export async function reachBetween(repo: Repository, base: string, head: string): Promise<boolean> {
  return !(await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean));
}

/**
 * Whether a shallow clone may lack history that this change needs. If so, git could silently take an old commit of the
 * base for part of the change. Only a descendant of a cut (a commit whose parents are missing) is surely not hidden
 * behind it. So each commit at which the change joins the base must descend from every cut.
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
