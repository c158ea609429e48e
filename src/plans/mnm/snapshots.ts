import type { Repository } from "../../git/repository.ts";
import { groupBy, remember } from "../../model/collections.ts";
import { MODE, type StoredFile } from "../../model/files.ts";
import { toNfc } from "../../model/text.ts";
import type { MnmFiles } from "./files.ts";
import { PARTS, type Place, type TaskFiles } from "./place.ts";

const MOST_KEPT = 16;

/** Every task's files in one commit, by the key of its place. */
export type Snapshot = ReadonlyMap<string, TaskFiles>;

export function filesIn(snapshot: Snapshot, place: Place): TaskFiles {
  return snapshot.get(place.key) ?? { place };
}

export function filesOf(snapshot: Snapshot): StoredFile[] {
  return [...snapshot.values()].flatMap((files) => PARTS.flatMap((part) => files[part] ?? []));
}

/** Lists the tasks in commits. Commits that have the same tasks share one snapshot. */
export class Snapshots {
  readonly #known = new Map<string, Promise<Snapshot>>();

  constructor(readonly repo: Repository) {}

  async at(commit: string, mnmFiles: MnmFiles): Promise<Snapshot> {
    const { folders, relocated } = mnmFiles;
    const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    return remember(this.#known, JSON.stringify([tops, relocated]), async () => {
      const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
      return tasksAmong(await this.#entriesOf(found.flat()), mnmFiles);
    });
  }

  async #foldersAt(commit: string, pattern: string): Promise<StoredFile[]> {
    let folders: StoredFile[] = [{ path: "", mode: MODE.folder, oid: commit }];
    for (const name of pattern.split("/").filter(Boolean)) {
      folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === MODE.folder);
    }
    return folders;
  }

  async #entriesOf(folders: readonly StoredFile[], only = "*"): Promise<StoredFile[]> {
    const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
    const entries: StoredFile[] = [];
    folders.forEach(({ path }, index) => {
      for (const [name, { mode, oid }] of trees[index] ?? []) {
        if (only === "*" || toNfc(name) === toNfc(only))
          entries.push({ path: path ? `${path}/${name}` : name, mode, oid });
      }
    });
    return entries;
  }
}

function tasksAmong(entries: readonly StoredFile[], mnmFiles: MnmFiles): Snapshot {
  const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
    const found = mnmFiles.partOf(file.path);
    return found ? { place: found.place, part: found.part, file } : [];
  });
  const snapshot = new Map<string, TaskFiles>();
  for (const own of groupBy(parts, ({ place }) => place.key).values()) {
    for (const { place, part, file } of own) {
      // A file that has moved to another lane is still found, unless two files could be meant.
      if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part))
        remember(snapshot, place.key, (): TaskFiles => ({ place }))[part] = file;
    }
  }
  return snapshot;
}
