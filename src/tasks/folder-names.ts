import { remember, unique } from "../model/collections.ts";
import { ROOT_FOLDER, TASKS_FOLDER } from "../sources/mnm/layout.ts";
import { nameKey } from "../sources/dod/task-names.ts";
import { MODE } from "../git/tree.ts";
import type { Scene } from "../engine/scene.ts";
import type { StoredFiles } from "../engine/stored-files.ts";
import { changedSlots, listFolders, slotIn, taskIdOf, versionsAt } from "./slot.ts";

/** By a folder's tree and name, so that an audit reads each version of a folder once. */
const known = new WeakMap<StoredFiles, Map<string, string[]>>();

/** The folders that some side of the change calls by one of these names, and those whose name it could have changed. */
export async function foldersNamed(scene: Scene, names: readonly string[]): Promise<string[]> {
  const { repo, span, files } = scene;
  const keysByTree = remember(known, files, () => new Map<string, string[]>());
  const wanted = new Set(names.map(nameKey));
  const found = new Set([ROOT_FOLDER, ...changedSlots(scene).map(({ folder }) => folder)]);
  for (const commit of unique([span.base, span.origin])) {
    const tasks = await repo.entryAt(commit, TASKS_FOLDER);
    for (const [name, { oid }] of tasks?.mode === MODE.folder ? await repo.readTree(tasks.oid) : []) {
      const folder = `${TASKS_FOLDER}/${name}`;
      let keys = keysByTree.get(oid + name);
      if (!keys) {
        const id = await taskIdOf(scene, slotIn(folder), await versionsAt(scene, slotIn(folder), commit));
        keysByTree.set(oid + name, (keys = [name, folder, id ?? name].map(nameKey)));
      }
      if (keys.some((key) => wanted.has(key))) found.add(folder);
    }
  }
  return (await listFolders(scene)).filter((folder) => found.has(folder));
}
