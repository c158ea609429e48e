import fs from "node:fs";
import path from "node:path";
import { createTemporaryFolder } from "../system/temporary-folder.ts";
import { Git } from "./git.ts";
import { resolveCommit } from "./refs.ts";
import { AbsentFromRemote, type Remote, accessTo, fetchFrom } from "./remote.ts";
import { Repository, type Upstream } from "./repository.ts";

const FIRST_DEPTH = 16;
const DEEPENING_FACTOR = 4;
const DEEPEST = 2 ** 24;
const SHA256_DIGITS = 64;
const BLOBLESS = ["--filter=blob:none", "origin"];
/**
 * These settings are passed with each call. Otherwise git would save them in the clone, and `offline` would start
 * fetching.
 */
const PROMISOR = { "remote.origin.promisor": "true", "remote.origin.partialCloneFilter": "blob:none" };

/** A temporary bare repository that holds only the commits and blobs that are asked of it. */
export class ThinClone implements Upstream {
  readonly repo: Repository;
  readonly #blobs = new Map<string, Promise<void>>();
  readonly #tips = new Set<string>();
  #depth = FIRST_DEPTH;
  #deepening?: Promise<boolean>;
  /** git locks the shallow file, so fetches take turns. */
  #lastFetch: Promise<unknown> = Promise.resolve();
  #lastBlobs: Promise<void> = Promise.resolve();

  private constructor(
    readonly offline: Git,
    readonly remote: Remote,
  ) {
    const { folder } = offline;
    const git = offline.with({ config: PROMISOR });
    this.repo = new Repository(git, { prefix: "", gitDir: folder, commonDir: folder, scratch: folder }, this);
  }

  /** `anyCommit` is an id from the remote, whose length tells its hash. Close the clone's `repo` when done. */
  static async create(remote: Remote, anyCommit: string | undefined, parent?: string): Promise<ThinClone> {
    const folder = createTemporaryFolder(parent);
    // GIT_DIR is set explicitly, since safe.bareRepository may forbid git to discover a bare repository.
    const git = new Git(folder, accessTo(remote)).with({ env: { GIT_DIR: folder } });
    const hash = anyCommit?.length === SHA256_DIGITS ? "sha256" : "sha1";
    await git.output(["init", "--quiet", "--bare", "--template=", `--object-format=${hash}`]);
    fs.appendFileSync(path.join(folder, "config"), `[remote "origin"]\n\turl = ${JSON.stringify(remote.url)}\n`);
    return new ThinClone(git, remote);
  }

  /** Fetches refs or commits with their recent history, and gives the commit of each. */
  async fetchTips(wanted: readonly string[]): Promise<string[]> {
    const names = wanted.map((_, index) => `refs/mnm/${this.#tips.size}/${index}`);
    const refspecs = wanted.map((source, index) => `+${source}:${names[index] ?? ""}`);
    await this.#fetch([`--depth=${this.#depth}`], refspecs);
    const tips = await Promise.all(names.map((name) => resolveCommit(this.repo, name)));
    // Later fetches use object ids, so that a branch which moves cannot change what is judged.
    for (const tip of tips) this.#tips.add(tip);
    return tips;
  }

  /** Like `fetchTips`, but skips what the server no longer has. It finds those by splitting the list in half. */
  async fetchAvailable(wanted: readonly string[]): Promise<[string, string][]> {
    try {
      return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
    } catch (error) {
      if (!(error instanceof AbsentFromRemote)) throw error;
      if (wanted.length === 1) return [];
      const middle = Math.ceil(wanted.length / 2);
      const first = await this.fetchAvailable(wanted.slice(0, middle));
      return [...first, ...(await this.fetchAvailable(wanted.slice(middle)))];
    }
  }

  deepen(): Promise<boolean> {
    this.#deepening ??= this.#fetchDeeper().finally(() => (this.#deepening = undefined));
    return this.#deepening;
  }

  async fetchBlobs(oids: readonly string[]): Promise<void> {
    const missing = [...new Set(oids)].filter((oid) => !this.#blobs.has(oid));
    if (missing.length > 0) {
      // With negotiation the server would take our commits as proof that we have their blobs.
      const git = this.repo.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } });
      // A queued fetch fails together with the one before it, since that one has been retried already.
      const fetching = (this.#lastBlobs = this.#lastBlobs.then(() => this.#fetch([], missing, git)));
      for (const oid of missing) this.#blobs.set(oid, fetching);
      // One change's failed fetch must not fail every later change that needs the same blob.
      fetching.catch(() => {
        for (const oid of missing) this.#blobs.delete(oid);
        if (this.#lastBlobs === fetching) this.#lastBlobs = Promise.resolve();
      });
    }
    await Promise.all(new Set(oids.flatMap((oid) => this.#blobs.get(oid) ?? [])));
  }

  async #fetchDeeper(): Promise<boolean> {
    if (this.#depth >= DEEPEST) return false;
    this.#depth *= DEEPENING_FACTOR;
    await this.#fetch([`--depth=${this.#depth}`], [...this.#tips]);
    return true;
  }

  #fetch(options: readonly string[], wanted: readonly string[], git = this.repo.git): Promise<void> {
    const fetching = this.#lastFetch.then(() => fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
    this.#lastFetch = fetching.catch(() => undefined);
    return fetching;
  }
}
