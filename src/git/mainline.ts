import { readLog } from "./changes.ts";
import type { Repository } from "./repository.ts";

export interface Landing {
  oid: string;
  parent: string | undefined;
  paths: string[];
}

export interface History {
  /** Newest first. */
  landings: Landing[];
  /** False where a shallow clone ends before the commit that was sought. */
  complete: boolean;
}

/**
 * The base branch's first-parent history, read backwards only as far as it is asked for.
 * A merge counts as one landing of all that it brought, so every way of merging gives the same answer.
 */
export class Mainline {
  readonly #landings = new Map<string, Landing>();

  constructor(readonly repo: Repository) {}

  /** The landings from `tip` back to the last one that changed `file`, that one included. */
  async since(tip: string, file: string): Promise<History> {
    const landings: Landing[] = [];
    for (let oid: string | undefined = tip; oid !== undefined;) {
      const landing: Landing | undefined = this.#landings.get(oid) ?? (await this.#load(oid, file));
      if (!landing) return { landings, complete: false };
      landings.push(landing);
      if (landing.paths.includes(file)) break;
      oid = landing.parent;
    }
    return { landings, complete: true };
  }

  /** The landings up to `tip` that `commit` does not hold. */
  async after(commit: string, tip: string): Promise<Set<string>> {
    if (commit === tip) return new Set();
    return new Set(await this.repo.git.lines(["rev-list", "--first-parent", tip, `^${commit}`, "--"]));
  }

  async #load(from: string, file: string): Promise<Landing | undefined> {
    const shallow = this.repo.shallowCommits();
    if (shallow.has(from)) return undefined;
    const last = await this.#lastToChange(file, from);
    // Where history is cut, a commit seems to add every file.
    const stop = shallow.has(last) ? last : `${last}^@`;
    const commits = await readLog(this.repo, ["--first-parent", "--diff-merges=first-parent", from, "--not", stop]);
    for (const { oid, parents, writes } of commits) {
      this.#landings.set(oid, { oid, parent: parents[0], paths: writes.map(({ path }) => path) });
    }
    return this.#landings.get(from);
  }

  /** Work often starts right after its contract has landed, and seeing that needs no new git process. */
  async #lastToChange(file: string, from: string): Promise<string> {
    const { repo } = this;
    const parent = await repo.findCommit(`${from}^`);
    const [now, before] = await Promise.all([from, parent ?? from].map((commit) => repo.entryAt(commit, file)));
    if (now?.oid !== before?.oid) return from;
    return (await repo.git.lines(["rev-list", "--first-parent", "-1", from, "--", file]))[0] ?? from;
  }
}
