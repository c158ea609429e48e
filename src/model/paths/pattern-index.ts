import { remember } from "../collections.ts";
import { toNfc } from "../text.ts";
import { type Glob, compile } from "./glob.ts";
import type { Pattern } from "./pattern.ts";

/** Enough to tell endings such as `.test.tsx` apart, and a bound on the index's size. */
const ENDING_CHARACTERS = 12;
const FEW_ENTRIES = 4;
/** More than this would not compile, or would be slower than the entries themselves. */
const MOST_IN_SIEVE = 200;

interface Entry extends Pick<Glob, "test" | "required"> {
  pattern: Pattern;
  position: number;
}

/** Entries by their last characters, read backwards. */
interface Ending {
  entries?: Entry[];
  /** Finds the text that one of the entries requires, so that a path with none is turned away in one pass. */
  sieve?: RegExp;
  before?: Map<number, Ending>;
}

interface Folder extends Ending {
  children?: Map<string, Folder>;
}

type Visit = (pattern: Pattern, position: number) => unknown;

/** Every field is there from the start, so that V8 meets one shape. */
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

/** Patterns filed under their literal prefix and their ending, so that a path meets only those that could match it. */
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

  /** In no order, and once for each of a pattern's alternatives that matches. */
  forEachMatch(path: string, visit: Visit): void {
    if (this.patterns.length > 0) this.#search(toNfc(path), visit);
  }

  /** Stops at the first match, unless it is to visit them all. */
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
