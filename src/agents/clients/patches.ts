import path from "node:path";
import { unreadable } from "./payload.ts";

export const PATCH_START = "*** Begin Patch";
const PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
const PATCH_END = /(?<=^[ \t]*\*\*\* End Patch)/m;
const PATCH_COMMAND = /(?:^|[\n;&|({"'/]|\b(?:then|do|exec|command) )[ \t]*(?:\w+=\S* +)*apply_?patch\b/;
/** A subshell's start or end, or a change of folder with its argument. */
const SHELL_STEP =
  /[()]|(?<=^|[\s;&|({"'])(?:cd|pushd|popd)(?![^\s;&|)])(?:[ \t]+(?:--|-[LP])(?=\s))*[ \t]*((?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s;&|()"'\\])*)/g;

export function pathsInPatch(patch: string): string[] {
  return [...patch.matchAll(PATCH_LINE)].map(([, file = ""]) => file.trim());
}

export function runsPatch(command: string): boolean {
  return command.includes(PATCH_START) && PATCH_COMMAND.test(command);
}

/** The files of each patch in a shell command, from the folder in which the command starts. */
export function pathsInCommand(command: string): string[] {
  // The current folder of each open subshell, or null if only the shell could work it out.
  const folders: (string | null)[] = [""];
  return command.split(PATCH_END).flatMap((part) => {
    const [shell = ""] = part.split(PATCH_START, 1);
    for (const [step, argument] of shell.matchAll(SHELL_STEP)) {
      const current = folders.at(-1) ?? null;
      if (step === "(") folders.push(current);
      else if (argument !== undefined) folders[folders.length - 1] = entered(current, argument);
      else if (folders.length > 1) folders.pop();
    }
    const folder = folders.at(-1) ?? null;
    return pathsInPatch(part).map((file) => {
      if (folder !== null || path.isAbsolute(file)) return from(folder ?? "", file);
      const fix = "Give cd a plain path, or leave it out and name each file from the current folder.";
      throw unreadable("the patch is applied in a folder that only the shell can work out", fix);
    });
  });
}

function entered(current: string | null, argument: string): string | null {
  if (/^-?$|[$`*?]/.test(argument)) return null;
  const folder = argument.replace(/["']|\\(.)/g, "$1");
  return current === null && !path.isAbsolute(folder) ? null : from(current ?? "", folder);
}

/** `..` is kept, since where it leads depends on symlinks. */
export function from(folder: string | undefined, file: string): string {
  return !folder || file === "" || path.isAbsolute(file) || /^~(\/|$)/.test(file) ? file : `${folder}/${file}`;
}
