import type { Relocation } from "../../change/change.ts";
import { ROOT_FOLDER, TASKS_FOLDER, placeIn, usualPartOf } from "../mnm/paths.ts";
import type { Place } from "../mnm/place.ts";

/** The one place that --dod, --plan or --spec describe, if any of them was given. `exists` looks in the repository. */
export async function relocatedPlace(
  { dod, plan, spec }: Relocation,
  task: string | undefined,
  exists: (path: string) => Promise<boolean>,
): Promise<Place | undefined> {
  if ((spec ?? dod ?? plan) === undefined) return undefined;
  const folderOf = (path = ""): string | undefined => usualPartOf(path)?.place.folder;
  const named = task !== undefined && (await exists(`${TASKS_FOLDER}/${task}`)) ? `${TASKS_FOLDER}/${task}` : undefined;
  const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ROOT_FOLDER);
  const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
  // Where the folder has a DoD of its own, its plan and anchors belong to that task and not to the spec.
  const isTaken = spec !== undefined && spec !== usual.paths.dod && (await exists(usual.paths.dod));
  return { ...usual, key: paths.dod, paths: isTaken ? { dod: spec, plan } : paths, isSpec: spec !== undefined };
}
