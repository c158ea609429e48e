import fs from "node:fs";
import path from "node:path";

/** The real path of as much of a path as exists, and then the rest as it is written. */
export function realName(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  return path.dirname(file) === file ? file : path.join(realName(path.dirname(file)), path.basename(file));
}
