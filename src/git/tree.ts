import type { TreeEntry } from "../model/files.ts";
import { type Refusal, refusal } from "../model/refusal.ts";

export function hashOf(oid: string): "sha1" | "sha256" {
  return oid.length === 40 ? "sha1" : "sha256";
}

/** A tree object's entries by name. Each is "<mode> <name>\0" and then the raw object id. */
export function parseTree(content: Buffer, oidBytes: number): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (let start = 0; start < content.length;) {
    const space = content.indexOf(0x20, start);
    const nul = content.indexOf(0, start);
    const end = nul + 1 + oidBytes;
    if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
    const mode = content.toString("latin1", start, space).padStart(6, "0");
    entries.set(content.toString("utf8", space + 1, nul), { mode, oid: content.toString("hex", nul + 1, end) });
    start = end;
  }
  return entries;
}

export function unreadable(what: string): Refusal {
  const fix = "Check the repository with git fsck, or clone it again.";
  return refusal(`git gave ${what} that could not be read.`, fix);
}
