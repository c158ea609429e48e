import { posix } from "node:path";
import { remember } from "../model/collections.ts";
import type { Contract } from "../model/contract.ts";
import { MODE } from "../model/files.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import { type Pattern, literalPrefix } from "../model/paths/pattern.ts";
import type { OpenChange } from "../change/change.ts";

const MOST_NEIGHBOURS = 500;

/** Answers whether a plan's entry matches any file that would land, listing no more of the tree than it must. */
export class Presence {
  readonly #matched = new Map<string, Promise<Set<Pattern>>>();
  #index?: PatternIndex;

  constructor(
    readonly change: OpenChange,
    readonly contract: Contract,
  ) {}

  async has(entry: Pattern): Promise<boolean> {
    const { repo, span } = this.change;
    const [only, ...others] = entry.alternatives;
    if (only && !only.wild && others.length === 0) return (await repo.entryAt(span.result, only.path)) !== undefined;
    for (const prefix of entry.alternatives.map(literalPrefix)) {
      if ((await remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
    }
    return false;
  }

  /** The files that an absent one may be a misspelling of: its siblings, and what the change added. */
  async neighbours({ alternatives: [first] }: Pattern): Promise<string[]> {
    if (!first || first.wild) return [];
    const { repo, span, net } = this.change;
    const folder = posix.dirname(first.path);
    const tree = folder === "." ? { mode: MODE.folder, oid: span.result } : await repo.entryAt(span.result, folder);
    const siblings = tree?.mode === MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
    const added = net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === MODE.absent);
    return [
      ...added.map(({ path }) => path),
      ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => posix.join(folder, name)),
    ];
  }

  /** Matches all the plan's entries at once, so that each folder is walked only once. */
  async #matchBelow(folder: string): Promise<Set<Pattern>> {
    const { repo, span } = this.change;
    const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
    this.#index ??= new PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
    const matched = new Set<Pattern>();
    for (const path of await repo.listFiles(span.result, folder)) {
      this.#index.forEachMatch(path, (entry) => matched.add(entry));
    }
    return matched;
  }
}
