// What the hook says and does where the clone cannot show the task.
import fs from "node:fs";
import type { WriteBounds } from "../../engine/judge-write.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { gitFoldersOf, statePath } from "../state-path.ts";

export interface Doubt {
  lacks: "history" | "the default branch";
  /** The change names or touches its task, so only the state of the other tasks is in doubt. */
  isNamed: boolean;
}

const CURES = {
  history: "git fetch --unshallow",
  "the default branch": "git remote set-branches origin '*' && git fetch origin && git remote set-head origin --auto",
};

export function doubtLines({ lacks }: Doubt): string[] {
  return [
    `This clone lacks ${lacks}, so the hook cannot tell which tasks are open. The pull request's check will still judge the work.`,
    `To be held to a task, name the branch after it. Or, if you may fetch, run: ${CURES[lacks]}`,
  ];
}

/** Removes the restrictions that rest only on the guess that a task is still open. */
export function withoutGuesses<Bounds extends WriteBounds>(bounds: Bounds, { isNamed }: Doubt): Bounds {
  const tasks = isNamed ? bounds.tasks : [];
  const pinned = [...bounds.pinnedTests].filter(([, { task }]) => tasks.some(({ contract }) => contract.task === task));
  return { ...bounds, tasks, pinnedTests: new Map(pinned) };
}

/**
 * True only the first time for these files, and false if that cannot be recorded, so that a guess never blocks twice.
 */
export function isFirstTry(root: string, files: readonly string[]): boolean {
  const gitDir = gitFoldersOf(root)?.gitDir;
  if (gitDir === undefined) return false;
  const list = statePath(gitDir, "tried.txt");
  const line = JSON.stringify(files);
  try {
    const tried = fs.existsSync(list) ? fs.readFileSync(list, "utf8") : "";
    if (tried.split("\n").includes(line)) return false;
    writeAtomically(list, `${tried}${line}\n`);
    return true;
  } catch {
    return false;
  }
}
