import { caseKey } from "../../model/files.ts";
import { ROOT_FOLDER, TASKS_FOLDER, mnmSource, placeIn } from "../mnm/source.ts";
import { PARTS, type Place, type Source } from "../source.ts";
import { PLANS_FOLDER, foldersOf, isSameInAnyLane } from "./lanes.ts";

/** Paths from the repository's root that stand in for a contract's usual ones. */
export interface Relocation {
  dod?: string;
  plan?: string;
  spec?: string;
}

/** The one place that --dod, --plan or --spec describe, if any of them was given. `exists` looks in the repository. */
export async function relocatedPlace(
  { dod, plan, spec }: Relocation,
  task: string | undefined,
  exists: (path: string) => Promise<boolean>,
): Promise<Place | undefined> {
  if ((spec ?? dod ?? plan) === undefined) return undefined;
  const folderOf = (path = ""): string | undefined => mnmSource.partOf(path)?.place.folder;
  const named = task !== undefined && (await exists(`${TASKS_FOLDER}/${task}`)) ? `${TASKS_FOLDER}/${task}` : undefined;
  const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ROOT_FOLDER);
  const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
  // Where the folder has a DoD of its own, its plan and anchors belong to that task and not to the spec.
  const isTaken = spec !== undefined && spec !== usual.paths.dod && (await exists(usual.paths.dod));
  return { ...usual, key: paths.dod, paths: isTaken ? { dod: spec, plan } : paths, isSpec: spec !== undefined };
}

/** A spec that stands alone, as in a lane. */
export function specPlace(path: string): Place {
  return { ...placeIn(PLANS_FOLDER), key: path, paths: { dod: path }, isSpec: true };
}

/** The task whose files the user has named. */
export function specSource(place: Place): Source {
  const files = PARTS.flatMap((part) => {
    const path = place.paths[part];
    return path === undefined ? [] : { part, path, key: caseKey(path) };
  });
  return {
    folders: files.flatMap(({ path }) => foldersOf(path)),
    partOf(path) {
      const key = caseKey(path);
      const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path));
      return file && { place, part: file.part };
    },
  };
}
