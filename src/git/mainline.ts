import { type FileChange, type StoredFile, isSameVersion } from "../model/files.ts";
import { describeCommits, readLog } from "./changes.ts";
import type { Commit } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

/**
 * One commit of the base branch's first-parent history. A merge counts as one landing, with everything that it brought
 * in.
 */
export interface Landing {
  oid: string;
  parent: string | undefined;
  subject: string;
  message: string;
  changes: FileChange[];
  /** The trailers of the commits that it merged. Undefined where a shallow clone lacks some of those. */
  merged: { trailers: string }[] | undefined;
}

/** The base branch's history, read backwards only as far as it is asked for. */
export class Mainline {
  readonly #landings = new Map<string, Landing>();

  constructor(readonly repo: Repository) {}

  /**
   * Lists the landings from `from` back to the ones that wrote each of `files` in its current version. The list is
   * newest first, and has at least `least` entries unless the history, or a shallow clone, ends sooner. `meanwhile` is
   * called while git runs, so that the caller can use the wait.
   */
  async backTo(from: string, files: readonly StoredFile[], least: number, meanwhile: () => void): Promise<Landing[]> {
    const { count, end } = await this.#distanceTo(from, files, least);
    const landings: Landing[] = [];
    for (let oid: string | undefined = from; oid !== undefined && landings.length < count;) {
      const known = this.#landings.get(oid);
      if (!known?.merged) return [...landings, ...(await this.#read(oid, count - landings.length, end, meanwhile))];
      landings.push(known);
      oid = known.parent;
    }
    return landings;
  }

  /** How many landings up to `tip` are not ancestors of `commit`. */
  async countSince(commit: string, tip: string): Promise<number> {
    if (commit === tip) return 0;
    return Number(await this.repo.git.output(["rev-list", "--count", "--first-parent", tip, `^${commit}`, "--"]));
  }

  /** Doubles the distance back until every file has had another version. These lookups start no new git process. */
  async #distanceTo(
    from: string,
    files: readonly StoredFile[],
    least: number,
  ): Promise<{ count: number; end?: string }> {
    let count = Math.max(1, least);
    let end = await this.repo.findCommit(`${from}~${count}`);
    for (const file of files) {
      while (end !== undefined && isSameVersion(await this.repo.entryAt(end, file.path), file)) {
        end = await this.repo.findCommit(`${end}~${count}`);
        count *= 2;
      }
    }
    return { count, end };
  }

  async #read(from: string, count: number, end: string | undefined, meanwhile: () => void): Promise<Landing[]> {
    const { repo } = this;
    const shallow = repo.shallowCommits();
    if (shallow.has(from)) return [];
    // Leave out the commits at which a shallow clone is cut, since each of them seems to add every file.
    const input = [from, ...[...shallow].map((oid) => `^${oid}`), ""].join("\n");
    const mayMerge = count > 1 || (await repo.findCommit(`${from}^2`)) !== undefined;
    const [commits, all] = await Promise.all([
      readLog(repo, ["--first-parent", "--diff-merges=first-parent", `--max-count=${count}`, "--stdin"], { input }),
      mayMerge ? describeCommits(repo, end === undefined ? [from] : [from, `^${end}`]) : [],
      new Promise(setImmediate).then(meanwhile),
    ]);
    const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
    claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
    const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
      unclaimed.delete(oid);
      const merged = claimAncestors(others, unclaimed);
      const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
      const trailers = merged.flatMap((commit) => (commit.trailers === "" ? [] : { trailers: commit.trailers }));
      return { oid, parent, subject, message, changes: writes, merged: isWhole ? trailers : undefined };
    });
    for (const landing of landings) this.#landings.set(landing.oid, landing);
    return landings.reverse();
  }
}

/** Takes these commits and their ancestors out of `unclaimed`, so that each belongs to the first merge that brought it. */
function claimAncestors(tips: readonly string[], unclaimed: Map<string, Commit>): Commit[] {
  const claimed: Commit[] = [];
  const queue = [...tips];
  for (const oid of queue) {
    const commit = unclaimed.get(oid);
    if (!commit) continue;
    unclaimed.delete(oid);
    claimed.push(commit);
    queue.push(...commit.parents);
  }
  return claimed;
}
