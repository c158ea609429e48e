import { filterAsync, unique } from "../model/collections.ts";
import { type FileChange, MODE, type TreeEntry, isRegularFile } from "../model/files.ts";
import { type Pair, diffPairs, leavesAs, readLog } from "./changes.ts";
import { decoded, mergeBasesOf, mergePairs } from "./merge-tree.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

/** Trying a commit costs a merge. The oldest are tried, since a parent pull request's commits come first. */
const MOST_TRIED_COMMITS = 500;
/** Up to this many commits, merging them all is quicker than ruling some out first. */
const FEW_COMMITS = 20;
const MOST_COMPARED_BYTES = 256 * 1024;

/** What a commit's descendants did to the files. */
interface Later {
  /** The paths for which a descendant wrote a version that is on the base. */
  landed: Set<string>;
  /** The paths that a descendant restored, before a later commit that is on the base. */
  undone: Set<string>;
}

/**
 * Leaves out the commits whose changes are already on the base, such as those of a parent pull request that was
 * squashed or rebased.
 */
export async function withoutLanded(repo: Repository, base: string, commits: Commit[]): Promise<Commit[]> {
  const own = new Set(commits.map(({ oid }) => oid));
  if (commits.every(({ parents }) => parents.every((parent) => parent === base || own.has(parent)))) return commits;

  const firstWrites = new Map<string, FileChange>();
  const undoing = new Set<FileChange>();
  for (const write of commits.flatMap(({ writes }) => writes)) {
    const first = firstWrites.get(write.path);
    if (!first) firstWrites.set(write.path, write);
    else if (first.oldMode === write.newMode && first.oldOid === write.newOid) undoing.add(write);
  }
  const undone = new Set([...undoing].map(({ path }) => path));
  // A commit is tried only if every file that it writes was also changed on the base, or is restored later in the
  // change.
  const sharedWrites = async ({ writes }: Commit): Promise<FileChange[]> => {
    const shared = [];
    for (const write of writes) {
      const { path, oldMode, oldOid } = firstWrites.get(write.path) ?? write;
      const isShared = !(await leavesAs(repo, [base], { path, newMode: oldMode, newOid: oldOid }));
      if (!isShared && !undone.has(path)) return [];
      if (isShared && !undoing.has(write)) shared.push(write);
    }
    return shared;
  };
  const candidates: Commit[] = [];
  for (const commit of commits) {
    const writes = await sharedWrites(commit);
    if (writes.length > 0 && candidates.push({ ...commit, writes }) === MOST_TRIED_COMMITS) break;
  }
  // Skip the shortcut in a partial clone, which would fetch the files one by one.
  const tried =
    candidates.length > FEW_COMMITS && !repo.isPartial() ? await withoutNewWork(repo, base, candidates) : candidates;
  const landed = await findLandedWrites(repo, base, tried, new Set(firstWrites.keys()));
  return landed.size === 0 ? commits : leaveOut(commits, findLandedCommits(commits, landed, undoing));
}

/**
 * A shortcut that needs no merge. It drops each commit whose writes all add a line that the base lacks, since
 * `findLandedWrites` would find nothing there.
 */
async function withoutNewWork(repo: Repository, base: string, commits: readonly Commit[]): Promise<Commit[]> {
  const pairs = commits.map(({ oid }): Pair => [base, oid]);
  const [past, forks] = await Promise.all([versionsSince(repo, commits[0], base), mergeBasesOf(repo, pairs)]);
  const linesOf = async (file?: TreeEntry): Promise<string[] | undefined> => {
    if (!file || !isRegularFile(file.mode) || (await repo.blobSize(file.oid)) > MOST_COMPARED_BYTES) return undefined;
    return (await repo.readBlob(file.oid)).toString("latin1").split("\n");
  };
  const isNew = async (write: FileChange, others: readonly string[]): Promise<boolean> => {
    if (past.has(versionOf(write))) return false;
    const files = await Promise.all(others.map((commit) => repo.fileAt(commit, write.path)));
    const [own, ...theirs] = await Promise.all([{ mode: write.newMode, oid: write.newOid }, ...files].map(linesOf));
    // A file that one of those commits lacks may have been renamed, and only a merge can tell.
    if (!own || theirs.includes(undefined)) return false;
    const known = new Set(theirs.flat());
    return own.some((line) => !known.has(line));
  };
  const open = new Set<Commit>();
  for (const [index, commit] of commits.entries())
    for (const write of commit.writes) if (!(await isNew(write, [base, ...(forks[index] ?? [])]))) open.add(commit);
  return [...open];
}

/**
 * Finds the writes that are already on the base. That is so if merging the commit would leave the file unchanged, or
 * would conflict with the base's later edit of that same version. It is not enough that the base once had the version:
 * after a revert, merging would bring it back.
 */
async function findLandedWrites(
  repo: Repository,
  base: string,
  candidates: readonly Commit[],
  written: ReadonlySet<string>,
): Promise<Set<FileChange>> {
  const pairs = candidates.map(({ oid }): Pair => [base, oid]);
  const [merges, forks] = await Promise.all([mergePairs(repo, pairs), mergeBasesOf(repo, pairs)]);
  const toMerged = merges.map(({ tree }): Pair => [base, tree]);
  const diffs = await diffPairs(repo, toMerged);
  const conflicting = candidates.find((_, index) => merges[index]?.conflicts.size);
  const past = await versionsSince(repo, conflicting, base);

  const landed: FileChange[][] = [];
  for (const [index, { writes }] of candidates.entries()) {
    const conflicts = new Set([...(merges[index]?.conflicts.keys() ?? [])].map(decoded));
    const altered = new Set([...conflicts, ...(diffs[index] ?? []).map(({ path }) => path)]);
    const followsRename = [...altered].some((path) => !written.has(path));
    const isLanded = async (write: FileChange): Promise<boolean> => {
      if (await leavesAs(repo, forks[index] ?? [], write)) return false;
      if (conflicts.has(write.path)) return past.has(versionOf(write));
      // Where the base has moved the file, the write shows under another name.
      return !altered.has(write.path) && (!followsRename || (await repo.fileAt(base, write.path)) !== undefined);
    };
    landed.push(await filterAsync(writes, isLanded));
  }
  return new Set(landed.flat());
}

async function versionsSince(repo: Repository, commit: Commit | undefined, base: string): Promise<Set<string>> {
  const landings = commit ? await readLog(repo, ["--diff-merges=first-parent", base, `^${commit.oid}`]) : [];
  return new Set(landings.flatMap(({ writes }) => writes.map(versionOf)));
}

function versionOf({ path, newMode, newOid }: FileChange): string {
  return newMode === MODE.absent ? path : `${path}\0${newMode}${newOid}`;
}

/**
 * A squash keeps only the last version of each file, so the earlier commits that led to that version count as landed
 * too.
 */
function findLandedCommits(
  commits: readonly Commit[],
  landed: ReadonlySet<FileChange>,
  undoing: ReadonlySet<FileChange>,
): Set<string> {
  const laters = new Map<string, Later>();
  const found = new Set<string>();
  // These commits add nothing to the base. They count as the parent pull request's only if they lie between its
  // commits.
  const idle = new Set<string>();
  for (const { oid, parents, writes } of commits.toReversed()) {
    const later = laters.get(oid) ?? { landed: new Set(), undone: new Set() };
    for (const write of writes) if (landed.has(write)) later.landed.add(write.path);
    if (later.landed.size === 0) continue;
    for (const write of writes) if (undoing.has(write)) later.undone.add(write.path);

    const isEmpty = writes.length === 0 && parents.length < 2;
    if (!isEmpty && writes.every(({ path }) => later.landed.has(path) || later.undone.has(path)))
      (writes.some(({ path }) => later.landed.has(path)) ? found : idle).add(oid);
    for (const parent of parents) {
      const other = laters.get(parent);
      if (!other && parents.length === 1) laters.set(parent, later);
      else
        laters.set(parent, { landed: union(later.landed, other?.landed), undone: union(later.undone, other?.undone) });
    }
  }
  const own = new Set(commits.map(({ oid }) => oid));
  for (const { oid, parents } of commits) {
    const inChange = parents.filter((parent) => own.has(parent));
    if (idle.has(oid) && inChange.length > 0 && inChange.every((parent) => found.has(parent))) found.add(oid);
  }
  return found;
}

function union(some: ReadonlySet<string>, others: Iterable<string> = []): Set<string> {
  return new Set([...some, ...others]);
}

/**
 * Removes the landed commits. A removed parent is replaced by its nearest ancestors that stay, or is kept as the
 * change's starting point if there are none.
 */
function leaveOut(commits: readonly Commit[], landed: ReadonlySet<string>): Commit[] {
  const nearest = new Map<string, string[]>();
  const standIns = (parent: string): string[] => (nearest.get(parent)?.length ? (nearest.get(parent) ?? []) : [parent]);
  const kept: Commit[] = [];
  for (const commit of commits) {
    const { oid, parents } = commit;
    nearest.set(oid, landed.has(oid) ? unique(parents.flatMap((parent) => nearest.get(parent) ?? [])) : [oid]);
    if (!landed.has(oid)) kept.push({ ...commit, parents: unique(parents.flatMap(standIns)) });
  }
  return kept;
}
