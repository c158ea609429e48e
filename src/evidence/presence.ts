import { posix } from "node:path";
import { remember } from "../model/collections.ts";
import type { Contract } from "../model/contract.ts";
import { MODE } from "../git/tree.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import { type Pattern, literalPrefix } from "../model/paths/pattern.ts";
import type { Scene } from "../engine/scene.ts";

const MOST_NEIGHBOURS = 500;

type Side = "head" | "base";

/** Answers whether a plan's entry matches any file, listing no more of the tree than it must. */
export class Presence {
  readonly #matched = new Map<string, Promise<Set<Pattern>>>();
  #index?: PatternIndex;

  constructor(
    readonly scene: Scene,
    readonly contract: Contract,
  ) {}

  async atHead(entry: Pattern): Promise<boolean> {
    const { repo, span } = this.scene;
    const [only, ...others] = entry.alternatives;
    if (only && !only.wild && others.length === 0) return (await repo.entryAt(span.head, only.path)) !== undefined;
    return this.#anyMatch("head", entry);
  }

  /** On the base tip, among the files that the change leaves alone. */
  onBase(entry: Pattern): Promise<boolean> {
    return this.#anyMatch("base", entry);
  }

  /** The files that an absent one may be a misspelling of: its siblings, and what the change added. */
  async neighbours({ alternatives: [first] }: Pattern): Promise<string[]> {
    if (!first || first.wild) return [];
    const { repo, span, net } = this.scene;
    const folder = posix.dirname(first.path);
    const tree = folder === "." ? { mode: MODE.folder, oid: span.head } : await repo.entryAt(span.head, folder);
    const siblings = tree?.mode === MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
    const added = net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === MODE.absent);
    return [
      ...added.map(({ path }) => path),
      ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => posix.join(folder, name)),
    ];
  }

  async #anyMatch(side: Side, entry: Pattern): Promise<boolean> {
    for (const prefix of entry.alternatives.map(literalPrefix)) {
      const matched = await remember(this.#matched, `${side}:${prefix}`, () => this.#matchBelow(side, prefix));
      if (matched.has(entry)) return true;
    }
    return false;
  }

  /** For all the plan's entries at once, so that a folder is walked once however many of them ask. */
  async #matchBelow(side: Side, folder: string): Promise<Set<Pattern>> {
    const { repo, span, net } = this.scene;
    const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
    this.#index ??= new PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
    const matched = new Set<Pattern>();
    for (const path of await repo.listFiles(span[side], folder)) {
      this.#index.forEachMatch(path, (entry) => (side === "head" || !net.has(path)) && matched.add(entry));
    }
    return matched;
  }
}
