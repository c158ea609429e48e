import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const live = new Set<string>();

/** A folder that is removed at the latest when the process exits. */
export function createTemporaryFolder(parent = os.tmpdir()): string {
  const folder = fs.mkdtempSync(path.join(parent, "mnm-gate-"));
  if (live.size === 0) process.on("exit", removeAll);
  live.add(folder);
  return folder;
}

export function removeTemporaryFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  live.delete(folder);
  if (live.size === 0) process.off("exit", removeAll);
}

function removeAll(): void {
  live.forEach(removeTemporaryFolder);
}
