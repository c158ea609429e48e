import type { ChangedFile } from "../code/changed-lines.ts";
import { MODE, type Write } from "../model/files.ts";
import type { OpenChange } from "../change/change.ts";
import { type Versions, readerOf } from "./versions.ts";

/** Both versions of each file that can be read. */
export function changedFilesOf(versions: readonly Versions[]): ChangedFile[] {
  return versions
    .filter(({ unread }) => !unread)
    .map(({ write: { path, oldMode, newMode }, before, after }) => ({
      path,
      before: oldMode === MODE.absent ? undefined : before,
      after: newMode === MODE.absent ? undefined : after,
    }));
}

/** Reads files that the change may have left alone. A path that is no file is left out. */
export async function readAnywhere(change: OpenChange, paths: readonly string[]): Promise<ChangedFile[]> {
  const writes: Write[] = [];
  for (const path of paths) {
    const changed = change.net.get(path);
    const entry = changed ? undefined : await change.repo.fileAt(change.span.result, path);
    if (changed) writes.push(changed);
    if (entry)
      writes.push({
        path,
        kind: "product",
        oldMode: entry.mode,
        newMode: entry.mode,
        oldOid: entry.oid,
        newOid: entry.oid,
      });
  }
  return changedFilesOf(await readerOf(change).read(writes));
}
