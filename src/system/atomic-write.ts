import fs from "node:fs";
import path from "node:path";

/** A reader sees the old file or the new one, never half of either. A file that exists keeps its mode. */
export function writeAtomically(
  file: string,
  content: string | Uint8Array,
  mode = fs.statSync(file, { throwIfNoEntry: false })?.mode,
): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}.tmp`;
  try {
    // Created with the mode, so that private content is never readable. The umask may take away more than that.
    fs.writeFileSync(partial, content, { mode });
    if (mode !== undefined) fs.chmodSync(partial, mode);
    fs.renameSync(partial, file);
  } catch (error) {
    fs.rmSync(partial, { force: true });
    throw error;
  }
}
