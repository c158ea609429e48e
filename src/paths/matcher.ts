import { Minimatch, type MinimatchOptions } from "minimatch";
import { type Alternative, type Pattern, literalPrefix } from "./pattern.ts";

const MINIMATCH_OPTIONS: MinimatchOptions = {
  dot: true,
  nobrace: true,
  nocomment: true,
  noext: true,
  nonegate: true,
  platform: "linux",
  maxGlobstarRecursion: 1_024,
};
const NOT_ASCII = /[\u0080-\uffff]/;

interface Entry {
  pattern: Pattern;
  position: number;
  /** Text that every match holds. It turns most paths away before minimatch sees them. */
  required: string;
  test: (path: string) => boolean;
}

interface Folder {
  entries: Entry[];
  children: Map<string, Folder>;
}

/** Patterns filed under their literal prefix, so that a path meets only those that could match it. */
export class PatternIndex {
  readonly #root: Folder = { entries: [], children: new Map() };

  constructor(patterns: readonly Pattern[]) {
    patterns.forEach((pattern, position) => {
      for (const alternative of pattern.alternatives) {
        this.#folderAt(literalPrefix(alternative)).entries.push({ pattern, position, ...compile(alternative) });
      }
    });
  }

  has(path: string): boolean {
    return this.#search(path, () => true);
  }

  /** Every pattern that matches, in the order written. */
  all(path: string): Pattern[] {
    const found: Entry[] = [];
    this.#search(path, (entry) => found.push(entry) < 0);
    return [...new Set(found.sort((a, b) => a.position - b.position).map((entry) => entry.pattern))];
  }

  #search(name: string, isEnough: (entry: Entry) => boolean): boolean {
    const path = toNfc(name);
    let folder: Folder | undefined = this.#root;
    for (let start = 0; folder;) {
      for (const entry of folder.entries) {
        if (path.includes(entry.required) && entry.test(path) && isEnough(entry)) return true;
      }
      if (start > path.length || folder.children.size === 0) break;
      const slash = path.indexOf("/", start);
      const end = slash < 0 ? path.length : slash;
      folder = folder.children.get(path.slice(start, end));
      start = end + 1;
    }
    return false;
  }

  #folderAt(prefix: string): Folder {
    let folder = this.#root;
    for (const segment of prefix === "" ? [] : prefix.split("/")) {
      const child: Folder = folder.children.get(segment) ?? { entries: [], children: new Map() };
      folder.children.set(segment, child);
      folder = child;
    }
    return folder;
  }
}

/** A list of patterns in which `!` entries only subtract, wherever they stand. */
export class Matcher {
  readonly #granting: PatternIndex;
  readonly #subtracting: PatternIndex;

  constructor(readonly patterns: readonly Pattern[]) {
    this.#granting = new PatternIndex(patterns.filter((pattern) => !pattern.negated));
    this.#subtracting = new PatternIndex(patterns.filter((pattern) => pattern.negated));
  }

  matches(path: string): boolean {
    return this.#granting.has(path) && !this.#subtracting.has(path);
  }

  /** The entry that settles the path: the first that subtracts it, else the first that grants it. */
  decidedBy(path: string): Pattern | undefined {
    return this.#subtracting.all(path)[0] ?? this.#granting.all(path)[0];
  }
}

export function toNfc(path: string): string {
  return NOT_ASCII.test(path) ? path.normalize("NFC") : path;
}

/** The globs, in minimatch's reading of `*`, `?` and `**`, that together match what a wild alternative does. */
export function globsOf({ path, folder }: Alternative): string[] {
  if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
  // To minimatch a final `**` needs one more segment, but ours covers the folder itself, which may be a submodule.
  return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}

function compile(alternative: Alternative): Pick<Entry, "required" | "test"> {
  const belowPrefix = alternative.path.slice(literalPrefix(alternative).length);
  // The index has already compared the prefix, and these match all that is at or below it.
  if (/^(\/?\*\*)?$/.test(belowPrefix)) return { required: "", test: () => true };

  let globs: Minimatch[] | undefined;
  return {
    required: belowPrefix.split(/[*?/]/).reduce((longest, run) => (run.length > longest.length ? run : longest)),
    test: (path) => {
      globs ??= globsOf(alternative).map((glob) => new Minimatch(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
      return globs.some((glob) => glob.match(path));
    },
  };
}
