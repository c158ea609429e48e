import fs from "node:fs";
import path from "node:path";
import { caseKey } from "../../model/files.ts";
import { gitFoldersOf } from "../state-path.ts";

/**
 * A quick test that is false only if no line of git's ignore files can match, because each has literal text that the
 * path lacks. Otherwise git must be asked, which makes the call a third slower. `ownIgnores` is the user's global
 * ignore file.
 */
export function mayBeIgnored(root: string, file: string, ownIgnores: string): boolean {
  const folders = file.split("/").map((_, depth, names) => path.join(root, ...names.slice(0, depth)));
  const lists = [
    ownIgnores,
    path.join(gitFoldersOf(root)?.commonDir ?? root, "info/exclude"),
    ...folders.map((folder) => path.join(folder, ".gitignore")),
  ];
  const name = caseKey(file);
  const couldMatch = (line: string): boolean =>
    !/^([#!]|\s*$)/.test(line) &&
    caseKey(line.replace(/\[.*\]/, "*"))
      .split(/[^\w.-]+/)
      .every((text) => name.includes(text));
  return lists.some((list) => fs.existsSync(list) && fs.readFileSync(list, "latin1").split("\n").some(couldMatch));
}
