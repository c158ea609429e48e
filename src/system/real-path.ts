import fs from "node:fs";
import path from "node:path";
import { unique } from "../model/collections.ts";
import { refusal } from "../model/refusal.ts";

const MOST_LINKS = 40;
const SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;

/**
 * Every file that a write to `given` could change. A tool may resolve `..` before or after symlinks are followed, and
 * may either write through a final symlink or replace it.
 */
export function placesOf(given: string, cwd: string): string[] {
  const spellings = unique([path.isAbsolute(given) ? given : `${cwd}${path.sep}${given}`, path.resolve(cwd, given)]);
  return unique(
    spellings.flatMap((file) => [follow(file), path.join(follow(path.dirname(file)), path.basename(file))]),
  );
}

/** Like realpath, but the file, and a link's target, need not exist yet. */
export function follow(file: string, links = 0): string {
  if (links > MOST_LINKS) throw refusal(`${file} leads into a loop of symlinks.`, "Write to the file's real path.");
  const { root } = path.parse(file);
  let reached = root;
  for (const segment of file.slice(root.length).split(SEPARATORS)) {
    const next = path.join(reached, segment);
    const stats =
      fs.existsSync(reached) && fs.statSync(reached).isDirectory()
        ? fs.lstatSync(next, { throwIfNoEntry: false })
        : undefined;
    if (stats?.isSymbolicLink()) {
      const target = fs.readlinkSync(next);
      reached = follow(path.isAbsolute(target) ? target : `${reached}${path.sep}${target}`, links + 1);
    } else {
      // Where the file system ignores case, this gives the name as git knows it.
      reached = stats ? fs.realpathSync.native(next) : next;
    }
  }
  return reached;
}

/** The path from `root` as git writes it, or undefined where the file is not below it. */
export function pathWithin(root: string, file: string): string | undefined {
  const relative = path.relative(root, file).split(path.sep).join("/");
  return /^(\.\.(\/|$)|$)/.test(relative) || path.isAbsolute(relative) ? undefined : relative;
}

export function findWorkTree(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, ".git"))) return folder;
  return path.dirname(folder) === folder ? undefined : findWorkTree(path.dirname(folder));
}
