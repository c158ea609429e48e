import { groupBy, remember } from "../../model/collections.ts";
import { endingsOf } from "../../model/files.ts";
import { baseName, looksLikeFile } from "./vocabulary/paths.ts";

/** Finds files and folders by the end of their paths. Folders end in a slash. */
export class FileIndex {
  readonly #paths: Set<string>;
  readonly #byName: Map<string, string[]>;
  readonly #byEnding = new Map<string, Map<string, string[]>>();

  constructor(files: Iterable<string>) {
    this.#paths = new Set();
    for (const file of files) {
      for (let path = file; path !== "" && !this.#paths.has(path); path = folderOf(path)) this.#paths.add(path);
    }
    this.#byName = groupBy(this.#paths, lastSegment);
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  endingIn(ending: string): readonly string[] {
    const name = lastSegment(ending);
    const endings = remember(this.#byEnding, name, () => {
      const found = new Map<string, string[]>();
      for (const path of this.#byName.get(name) ?? [])
        for (const end of endingsOf(path)) remember(found, end, () => []).push(path);
      return found;
    });
    return endings.get(ending) ?? [];
  }
}

const oddLists = new WeakMap<readonly string[], string[]>();
const indexes = new WeakMap<readonly string[], FileIndex>();

export function indexOf(files: readonly string[]): FileIndex {
  return remember(indexes, files, () => new FileIndex(files));
}

let lastOddFiles: ReadonlySet<string> = new Set();

/**
 * The files whose names look like ordinary words, such as `scripts/start` or `gradlew`, relative to the root and to
 * `project`. The same Set is returned while its content is unchanged, so that callers can use it as a cache key.
 */
export function oddFilesOf(files: readonly string[], project: string): ReadonlySet<string> {
  const odd = remember(oddLists, files, () => files.filter((path) => !looksLikeFile(path)));
  const names = new Set(odd.flatMap((path) => (path.startsWith(project) ? [path, path.slice(project.length)] : path)));
  if (names.size !== lastOddFiles.size || [...names].some((name) => !lastOddFiles.has(name))) lastOddFiles = names;
  return lastOddFiles;
}

/** The path's folder with its final slash, or an empty string at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
}

function lastSegment(path: string): string {
  return path.endsWith("/") ? `${baseName(path.slice(0, -1))}/` : baseName(path);
}
