import { blobsOf } from "../git/changes.ts";
import { type LineCounts, countLines } from "../git/line-counts.ts";
import type { Repository } from "../git/repository.ts";
import type { Span } from "../git/span.ts";
import { groupBy } from "../model/collections.ts";
import { dependenciesIn, isManifest } from "../model/dependencies.ts";
import { type FileChange, MODE, isRegularFile } from "../model/files.ts";
import { messageOf } from "../model/refusal.ts";
import { decodeText, listed } from "../model/text.ts";

const MOST_COUNTED_FILES = 3_000;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 512 * 1024;

/** What the changed files' contents tell a reviewer, by path. */
export interface Measures extends LineCounts {
  newDependencies: ReadonlyMap<string, string[]>;
  /** Notes about what was not measured. */
  notes: string[];
}

/**
 * Never rejects, since the verdict does not depend on it. It requests its blobs at once, so that later reads share the
 * fetch.
 */
export async function measureChange(repo: Repository, { net, base, result }: Span): Promise<Measures> {
  const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
  const manifests = net.filter(({ path, newMode }) => isManifest(path) && isRegularFile(newMode));
  const read = manifests.slice(0, MOST_MANIFESTS);
  try {
    if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(blobsOf));
    const counts = isCounted ? await countLines(repo, base, result) : uncounted(net);
    const added = await Promise.all(
      read.map((manifest) => {
        const origin = counts.moves.get(manifest.path);
        const { oldMode, oldOid } = (origin && net.find(({ path }) => path === origin)) || manifest;
        return findNewDependencies(repo, { ...manifest, oldMode, oldOid });
      }),
    );
    const newDependencies = new Map<string, string[]>();
    const unread: string[] = [];
    for (const [index, { path }] of manifests.entries()) {
      const names = added[index];
      if (!names) unread.push(path);
      else if (names.length > 0) newDependencies.set(path, names);
    }
    const note = `These files are malformed or past a limit, so they were not searched for new dependencies: ${listed(unread)}.`;
    return { ...counts, newDependencies, notes: unread.length > 0 ? [note] : [] };
  } catch (error) {
    const note = `Sizes, binaries and new dependencies are not shown. ${messageOf(error)}`;
    return { ...uncounted(net), newDependencies: new Map(), notes: [note] };
  }
}

/** Without reading any file, only a move that changes nothing can be found. */
function uncounted(net: readonly FileChange[]): LineCounts {
  const deleted = groupBy(
    net.filter(({ newMode }) => newMode === MODE.absent),
    ({ oldOid }) => oldOid,
  );
  const moves = new Map<string, string>();
  for (const { path, oldMode, newOid } of deleted.size > 0 ? net.toReversed() : []) {
    const origin = oldMode === MODE.absent ? deleted.get(newOid)?.pop() : undefined;
    if (origin) moves.set(path, origin.path);
  }
  return { lines: new Map(), moves };
}

/** git reads a symlink's blob too. */
function objectsOf({ oldMode, oldOid, newMode, newOid }: FileChange): string[] {
  const isBlob = (mode: string): boolean => isRegularFile(mode) || mode === MODE.symlink;
  return [...(isBlob(oldMode) ? [oldOid] : []), ...(isBlob(newMode) ? [newOid] : [])];
}

/** Undefined where a version cannot be read. */
async function findNewDependencies(repo: Repository, manifest: FileChange): Promise<string[] | undefined> {
  const namesAt = async (oid: string): Promise<Set<string> | undefined> => {
    if ((await repo.blobSize(oid)) > MOST_MANIFEST_BYTES) return undefined;
    const text = decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
    return dependenciesIn(manifest.path, text).catch(() => undefined);
  };
  const [before, after] = await Promise.all([
    isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : new Set<string>(),
    namesAt(manifest.newOid),
  ]);
  return before && after && [...after].filter((name) => !before.has(name));
}
