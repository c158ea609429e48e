// Which files belong to a client: the settings that install the hook, and the agent's own notes.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { caseKey } from "../../model/files.ts";
import { realName } from "../../system/real-name.ts";
import { follow, pathWithin } from "../../system/real-path.ts";
import { CLIENTS } from "./all.ts";
import type { Client, ClientFiles } from "./client.ts";

function homeOf({ home, homeVariable }: ClientFiles): string {
  const moved = homeVariable && process.env[homeVariable[0]];
  return moved ? path.resolve(moved, homeVariable[1]) : path.join(os.homedir(), home);
}

/** Whether a write to this real path could disable any client's hooks. The next session may use another client. */
export function holdsHookSettings(place: string, root: string): boolean {
  const target = caseKey(place) + path.sep;
  return CLIENTS.some(({ files }) =>
    [path.join(root, files.project), homeOf(files)].some((folder) => {
      // People keep their settings in a folder of dotfiles, and link to them.
      const realFolder = realName(folder);
      const isThere = fs.existsSync(realFolder);
      return files.settings.some((name) => {
        const file = `${realFolder}${path.sep}${name.replace(/\/$/, "").replaceAll("/", path.sep)}`;
        const exists = isThere && fs.existsSync(file);
        return [file, exists ? realName(file) : file].some((spelling) => {
          const setting = caseKey(spelling) + path.sep;
          // Moving or deleting a folder takes the settings in it along.
          return target.startsWith(setting) || (exists && setting.startsWith(target));
        });
      });
    }),
  );
}

export function isNoteAtHome({ files }: Client, place: string): boolean {
  return files.notesAtHome?.test(pathWithin(follow(homeOf(files)), place) ?? "") ?? false;
}

/** `file` is from the repository's root. */
export function isNoteInProject({ files }: Client, file: string): boolean {
  return isAmong(files.notesInProject, files, file);
}

/**
 * Whether any client created this file by itself, since several may share a working tree. Settings that mention hooks
 * never count.
 */
export function isLitter(root: string, file: string): boolean {
  if (!CLIENTS.some(({ files }) => isAmong(files.litter, files, file))) return false;
  const place = path.join(root, file);
  if (!holdsHookSettings(place, root)) return true;
  return fs.existsSync(place) && fs.statSync(place).isFile() && !/hooks"\s*:/i.test(fs.readFileSync(place, "utf8"));
}

function isAmong(names: RegExp | undefined, { project }: ClientFiles, file: string): boolean {
  return file.startsWith(`${project}/`) && (names?.test(file.slice(project.length + 1)) ?? false);
}

/** Files in these folders decide what an agent runs, so they matter even if git ignores them. */
export function isInClientFolder(file: string): boolean {
  return CLIENTS.some(({ files }) => file.startsWith(`${files.project}/`));
}
