import { type FileChange, MODE, isRegularFile } from "../model/files.ts";
import { blobsOf } from "./changes.ts";
import type { Repository } from "./repository.ts";
import type { Span } from "./span.ts";

const MOST_COMPARED_FILES = 5_000;
const MOST_COMPARED_BYTES = 8 * 1024 * 1024;
const MOST_BYTES_AT_ONCE = 32 * 1024 * 1024;
const NEWLINE = 0x0a;

/**
 * The first changed line of each file in the head's version. Deleted files have none, and only the first 5,000 edits
 * are read.
 */
export async function firstChangedLines(
  repo: Repository,
  span: Span,
  changes: readonly FileChange[],
): Promise<Map<string, number>> {
  const lines = new Map<string, number>();
  const edits: FileChange[] = [];
  const conflicts = new Set(span.conflicts);
  for (const landing of changes) {
    const change = span.result === span.head ? landing : await asInHead(repo, span, landing, conflicts);
    const isEdit = isRegularFile(change.oldMode) && isRegularFile(change.newMode) && change.oldOid !== change.newOid;
    if (!isEdit && change.newMode !== MODE.absent) lines.set(change.path, 1);
    if (isEdit && edits.length < MOST_COMPARED_FILES) edits.push(change);
  }
  await repo.prefetch(edits.flatMap(blobsOf));
  const sizes = await Promise.all(edits.map((edit) => Promise.all(blobsOf(edit).map((oid) => repo.blobSize(oid)))));
  let batch: Promise<unknown>[] = [];
  let batchBytes = 0;
  for (const [index, { path, oldOid, newOid }] of edits.entries()) {
    const size = Math.max(...(sizes[index] ?? []));
    lines.set(path, 1);
    if (size > MOST_COMPARED_BYTES) continue;
    if ((batchBytes += size) > MOST_BYTES_AT_ONCE) {
      await Promise.all(batch);
      [batch, batchBytes] = [[], size];
    }
    const reading = Promise.all([repo.readBlob(oldOid), repo.readBlob(newOid)]);
    batch.push(reading.then((blobs) => lines.set(path, firstDifference(...blobs))));
  }
  await Promise.all(batch);
  return lines;
}

/**
 * If the base has edited the file too, the merged file's line numbers differ from the head's, so use the head's own
 * edit.
 */
async function asInHead(repo: Repository, span: Span, change: FileChange, conflicts: Set<string>): Promise<FileChange> {
  const { path, oldMode, newMode, newOid } = change;
  if (!isRegularFile(oldMode) || !isRegularFile(newMode)) return change;
  const after = await repo.fileAt(span.head, path);
  if (!after || (after.oid === newOid && !conflicts.has(path))) return change;
  const before = await repo.fileAt(span.mergeBase, path);
  return {
    ...change,
    ...(before && { oldMode: before.mode, oldOid: before.oid }),
    newMode: after.mode,
    newOid: after.oid,
  };
}

function firstDifference(before: Buffer, after: Buffer): number {
  let line = 1;
  // If lines were removed from the end, point to the last line that is left.
  for (let offset = 0; offset < after.length - 1 && before[offset] === after[offset]; offset++) {
    if (after[offset] === 0) return 1;
    if (after[offset] === NEWLINE) line++;
  }
  return line;
}
