import fs from "node:fs";
import path from "node:path";
import { loadMinimatch } from "../model/paths/load-minimatch.cjs";

const NEVER_SEARCHED = [".git", "node_modules"];

/** The absolute paths that a file's name, a glob or a folder stands for. In a folder, `inFolder` is the glob. */
export function findFiles(given: string, from: string, inFolder: string): string[] {
  const literal = path.resolve(from, given);
  if (fs.existsSync(literal)) return fs.statSync(literal).isDirectory() ? search(literal, inFolder) : [literal];
  // The leading folders that exist are taken literally, even if their names hold wildcards.
  let root = path.dirname(literal);
  while (!fs.existsSync(root) && root !== path.dirname(root)) root = path.dirname(root);
  return fs.statSync(root).isDirectory() ? search(root, path.relative(root, literal).replaceAll(path.sep, "/")) : [];
}

function search(root: string, pattern: string): string[] {
  const glob = new (loadMinimatch().Minimatch)(pattern, { dot: true, nocomment: true, nonegate: true });
  const below = (folder: string): string[] =>
    fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = folder + entry.name;
      if (!entry.isDirectory()) return glob.match(name) ? path.join(root, name) : [];
      return !NEVER_SEARCHED.includes(entry.name) && glob.match(name, true) ? below(`${name}/`) : [];
    });
  return below("").sort();
}
