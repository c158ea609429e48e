import { posix } from "node:path";
import { remember } from "../../base/collections.ts";
import { MODE } from "../../git/tree.ts";
import { Matcher } from "../../paths/matcher.ts";
import { type Pattern, literalPrefix } from "../../paths/pattern.ts";
import type { Scene } from "../scene.ts";

const MOST_NEIGHBOURS = 500;

/** Answers whether a plan's entry matches any file, listing no more of the tree than it must. */
export class Presence {
  readonly #listings = new Map<string, Promise<string[]>>();

  constructor(readonly scene: Scene) {}

  async atHead(entry: Pattern): Promise<boolean> {
    const { repo, span } = this.scene;
    const [only, ...others] = entry.alternatives;
    if (only && !only.wild && others.length === 0) return (await repo.entryAt(span.head, only.path)) !== undefined;
    return this.#anyMatch(span.head, entry, () => true);
  }

  /** On the base tip, among the files that the change leaves alone. */
  onBase(entry: Pattern): Promise<boolean> {
    return this.#anyMatch(this.scene.span.base, entry, (path) => !this.scene.net.has(path));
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

  async #anyMatch(commit: string, entry: Pattern, counts: (path: string) => boolean): Promise<boolean> {
    const matcher = new Matcher([entry]);
    for (const prefix of entry.alternatives.map(literalPrefix)) {
      const files = await remember(this.#listings, `${commit}:${prefix}`, () =>
        this.scene.repo.listFiles(commit, prefix),
      );
      if (files.some((path) => matcher.matches(path) && counts(path))) return true;
    }
    return false;
  }
}
