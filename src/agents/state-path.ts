import path from "node:path";

/** Inside the git folder, so that it is in no working tree and no commit. */
export function statePath(gitFolder: string, name: string): string {
  return path.join(gitFolder, "mnm-gate", name);
}
