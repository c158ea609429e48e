import { remember } from "../collections.ts";
import { toNfc } from "../text.ts";
import { type Glob, compile } from "./glob.ts";
import type { Pattern } from "./pattern.ts";

/** This is enough to tell endings such as `.test.tsx` apart, and it keeps the index small. */
const ENDING_CHARACTERS = 12;
const FEW_ENTRIES = 4;
/** A sieve for more entries would not compile, or would be slower than testing each entry. */
const MOST_IN_SIEVE = 200;

interface Entry extends Pick<Glob, "test" | "required"> {
  pattern: Pattern;
  position: number;
}

/** A node in a tree that indexes entries by their last characters, read backwards. */
interface Ending {
  entries?: Entry[];
  /** Matches any literal text that one of the entries requires, so that most paths are rejected by one test. */
  sieve?: RegExp;
  before?: Map<number, Ending>;
}

interface Folder extends Ending {
  children?: Map<string, Folder>;
}

type Visit = (pattern: Pattern, position: number) => unknown;

/** Every field is set from the start, because V8 is faster when all objects have the same shape. */
const leaf = (): Folder => ({ entries: undefined, sieve: undefined, before: undefined, children: undefined });

function sieveOf(entries: readonly Entry[]): RegExp {
  const texts =
    entries.length > MOST_IN_SIEVE ? [] : entries.map(({ required }) => required.slice(0, ENDING_CHARACTERS));
  return new RegExp(texts.map((text) => text.replace(/[^\w]/g, "\\$&")).join("|"));
}

function fileAll(patterns: readonly Pattern[]): Folder {
  const root: Folder = leaf();
  patterns.forEach((pattern, position) => {
    for (const { prefix, ending, required, test } of pattern.alternatives.map(compile)) {
      let folder = root;
      for (const name of prefix === "" ? [] : prefix.split("/")) {
        folder = remember((folder.children ??= new Map<string, Folder>()), name, leaf);
      }
      let place: Ending = folder;
      for (let at = ending.length - 1; at >= Math.max(0, ending.length - ENDING_CHARACTERS); at--) {
        place = remember((place.before ??= new Map<number, Ending>()), ending.charCodeAt(at), leaf);
      }
      (place.entries ??= []).push({ pattern, position, required, test });
    }
  });
  return root;
}

/**
 * Indexes patterns by their literal prefix and their ending, so that a path is tested only against those that could
 * match.
 */
export class PatternIndex {
  #root?: Folder;

  constructor(readonly patterns: readonly Pattern[]) {}

  has(path: string): boolean {
    return this.patterns.length > 0 && this.#search(toNfc(path));
  }

  /** The first pattern that matches, in the order written. */
  first(path: string): Pattern | undefined {
    let first = Infinity;
    this.forEachMatch(path, (_, position) => (first = Math.min(first, position)));
    return this.patterns[first];
  }

  /** Calls `visit` once for each alternative that matches, in no particular order. */
  forEachMatch(path: string, visit: Visit): void {
    if (this.patterns.length > 0) this.#search(toNfc(path), visit);
  }

  /** Without `visit`, the search stops at the first match. */
  #search(path: string, visit?: Visit): boolean {
    let folder: Folder | undefined = (this.#root ??= fileAll(this.patterns));
    for (let start = 0; folder;) {
      let place: Ending | undefined = folder;
      for (let at = path.length - 1; place; place = place.before?.get(path.charCodeAt(at--))) {
        const { entries } = place;
        if (!entries || (entries.length > FEW_ENTRIES && !(place.sieve ??= sieveOf(entries)).test(path))) continue;
        for (const entry of entries) {
          if (!entry.test(path)) continue;
          if (!visit) return true;
          visit(entry.pattern, entry.position);
        }
      }
      if (start > path.length || !folder.children) break;
      const slash = path.indexOf("/", start);
      const end = slash < 0 ? path.length : slash;
      folder = folder.children.get(path.slice(start, end));
      start = end + 1;
    }
    return false;
  }
}
