import { remember } from "../../model/collections.ts";
import { PARTS, type Part, type Place, type TaskPart } from "./place.ts";

export const ROOT_FOLDER = ".mnm";
export const TASKS_FOLDER = ".mnm/tasks";
export const LOG_NAME = "verdict.log";
export const PART_NAMES: Record<Part, string> = {
  dod: "dod.lock.md",
  plan: "plan.json",
  anchors: "anchors.json",
  manifest: "tests.manifest.json",
};

export const USUAL_DOD = `${ROOT_FOLDER}/${PART_NAMES.dod}`;
export const USUAL_PLACES = `${USUAL_DOD} or under ${TASKS_FOLDER}/`;
export const HOW_TO_START =
  "Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit";

const TRACE_FILE = /^\.mnm(?:\/tasks\/[^/]+)?\/(?:verdict\.log|budget\.json|lock)$/;
const IN_TASK_FOLDER = /^\.mnm(?:\/tasks\/([^/]+))?\/([^/]+)$/iu;
const PART_BY_NAME = new Map(PARTS.map((part) => [PART_NAMES[part], part]));

const places = new Map<string, Place>();

export function placeIn(folder: string): Place & { paths: Record<Part, string> } {
  const { dod, plan, anchors, manifest } = PART_NAMES;
  const paths = {
    dod: `${folder}/${dod}`,
    plan: `${folder}/${plan}`,
    anchors: `${folder}/${anchors}`,
    manifest: `${folder}/${manifest}`,
  };
  return { key: folder, folder, paths, isSpec: false };
}

/** The folders in which tasks' files stand. `*` is any one folder. */
export const USUAL_FOLDERS = [ROOT_FOLDER, `${TASKS_FOLDER}/*`];

/**
 * The task that a file is part of. Letter case is ignored, to catch a path that would overwrite the file on macOS and
 * Windows.
 */
export function usualPartOf(path: string): TaskPart | undefined {
  const match = IN_TASK_FOLDER.exec(path);
  const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
  if (!part) return undefined;
  const folder = match[1] === undefined ? ROOT_FOLDER : `${TASKS_FOLDER}/${match[1]}`;
  return { place: remember(places, folder, () => placeIn(folder)), part };
}

export function isTraceFile(path: string): boolean {
  return TRACE_FILE.test(path);
}

/** Where a place has one of its files, or would. */
export function pathOf({ paths, folder }: Place, part: Part): string {
  return paths[part] ?? `${folder}/${PART_NAMES[part]}`;
}
