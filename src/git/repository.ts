import fs from "node:fs";
import path from "node:path";
import { filterAsync, remember } from "../model/collections.ts";
import { MODE, type TreeEntry } from "../model/files.ts";
import { refusal } from "../model/refusal.ts";
import { toNfc } from "../model/text.ts";
import { createTemporaryFolder, removeTemporaryFolder } from "../system/temporary-folder.ts";
import { noteTextRead } from "../system/workload.ts";
import { Git, type GitSettings } from "./git.ts";
import { type GitObject, ObjectReader } from "./object-reader.ts";
import { parseTree } from "./raw-output.ts";

const MOST_CACHED_ENTRIES = 100_000;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
/** The prefixes that git tries for a name that is not a full ref. */
const REF_HOMES = ["refs", "refs/tags", "refs/heads", "refs/remotes"];

/** Where a shallow, blobless repository gets what it lacks. */
export interface Upstream {
  /** A git that knows of no remote. Otherwise, asking about a missing commit would fetch its whole history. */
  readonly offline: Git;
  fetchBlobs(oids: readonly string[]): Promise<void>;
  /** Fetches refs or commits with their recent history, which `deepen` then extends too. */
  fetchTips(wanted: readonly string[]): Promise<string[]>;
  /** Fetches more history. False where there is no more to fetch. */
  deepen(): Promise<boolean>;
}

interface RepositoryPlaces {
  /** Undefined in a bare repository. */
  workTree?: string;
  /** The folder that it was opened from, below the work tree: "" or "src/". */
  prefix: string;
  gitDir: string;
  commonDir: string;
  /** A temporary folder that we may write in. It is removed on close. */
  scratch: string;
}

/** Read access to a repository's objects. Close it when done. */
export class Repository {
  readonly #reader: ObjectReader;
  readonly #trees = new Map<string, Promise<Map<string, TreeEntry>>>();
  readonly #listings = new Map<string, Promise<readonly string[]>>();
  #cachedEntries = 0;

  constructor(
    readonly git: Git,
    readonly places: RepositoryPlaces,
    readonly upstream?: Upstream,
  ) {
    this.#reader = new ObjectReader(upstream?.offline ?? git);
  }

  /** Opens the user's repository. What git writes, such as a replayed merge, goes to a scratch folder. */
  static async open(folder: string, settings?: GitSettings): Promise<Repository> {
    const git = new Git(folder, settings);
    const { status, stdout, stderr } = await git.attempt([
      ...["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"],
      ...["--is-inside-work-tree", "--show-prefix", "--show-cdup"],
    ]);
    if (stderr.includes("safe.bareRepository")) {
      // The setting forbids only a bare repository that git finds by itself, so name it explicitly if the user did.
      const named = folder === "." ? process.env.GIT_DIR : folder;
      if (named !== undefined)
        return Repository.open(folder, { ...settings, env: { ...settings?.env, GIT_DIR: path.resolve(named) } });
      const fix = `Name it: add -C ${path.resolve(folder)} to the command.`;
      throw refusal("git's safe.bareRepository setting forbids a bare repository that is not named.", fix);
    }
    if (/not a git repository|cannot change to/.test(stderr)) {
      const fix = "Run mnm-gate inside a git repository, or point to one with -C DIR.";
      throw refusal(`${path.resolve(folder)} is not in a git repository.`, fix);
    }
    const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
    if (status !== 0 || !path.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);

    const workTree = inside === "true" ? path.resolve(fs.realpathSync.native(folder), up) : undefined;
    return Repository.#sandboxed(git, { workTree, prefix, gitDir, commonDir });
  }

  /** Like `open`, for the root of a checkout. It starts no git process if the objects are in `.git`. */
  static async openCheckout(folder: string, settings?: GitSettings): Promise<Repository> {
    const gitDir = path.resolve(folder, ".git");
    if (!fs.existsSync(path.join(gitDir, "objects"))) return Repository.open(folder, settings);
    const workTree = path.dirname(gitDir);
    return Repository.#sandboxed(new Git(folder, settings), { workTree, prefix: "", gitDir, commonDir: gitDir });
  }

  static #sandboxed(git: Git, places: Omit<RepositoryPlaces, "scratch">): Repository {
    const { workTree, gitDir, commonDir } = places;
    const scratch = createTemporaryFolder();
    // Quoted, since a bare colon would separate two folders.
    const theirs = `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`;
    const env = { GIT_OBJECT_DIRECTORY: scratch, GIT_ALTERNATE_OBJECT_DIRECTORIES: theirs };
    return new Repository(git.with({ env }, workTree ?? gitDir), { ...places, scratch });
  }

  async close(): Promise<void> {
    await this.#reader.close();
    removeTemporaryFolder(this.places.scratch);
  }

  /** Prefers a branch to a tag of the same name. git prefers the tag, but anyone who can push can add one. */
  async findCommit(revision: string): Promise<string | undefined> {
    const qualified = await this.qualify(revision);
    return qualified === undefined ? undefined : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
  }

  /**
   * Expands the branch name in a revision to a full ref. Returns undefined if it starts with a full ref that does not
   * exist.
   */
  async qualify(revision: string): Promise<string | undefined> {
    const [name = ""] = revision.split(/[~^]/, 1);
    if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
    if (name.startsWith("refs/") || STATE_REF.test(name)) return (await this.#isRef(name)) ? revision : undefined;
    // Remote branches come first, since checking out a pull request can make a local branch called origin/main.
    const refs = [`refs/remotes/${name}`, `refs/heads/${name}`, `refs/remotes/${name}/HEAD`];
    const [ref = name] = await filterAsync(refs, (one) => this.#isRef(one));
    return ref + revision.slice(name.length);
  }

  async treeOf(treeish: string): Promise<string> {
    return (await this.#require("info", `${treeish}^{tree}`)).oid;
  }

  /** Whether blobs may be missing until they are fetched. */
  isPartial(): boolean {
    if (this.upstream) return true;
    const packs = path.join(this.places.commonDir, "objects", "pack");
    return fs.existsSync(packs) && fs.readdirSync(packs).some((name) => name.endsWith(".promisor"));
  }

  /** The commits at which a shallow clone's history is cut. */
  shallowCommits(): Set<string> {
    const file = path.join(this.places.commonDir, "shallow");
    return new Set(fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
  }

  /** Call it before reading several blobs, so that a blobless repository fetches them in one request. */
  async prefetch(oids: readonly string[]): Promise<void> {
    if (this.upstream) return this.upstream.fetchBlobs(oids);
    if (oids.length === 0 || !this.isPartial() || !this.#hasPromisor()) return;
    // Packing the objects makes git fetch all the missing ones in a single request.
    const pack = ["pack-objects", "--quiet", "--window=0", path.join(this.places.scratch, "prefetched")];
    await this.git.output(pack, { input: `${oids.join("\n")}\n` });
  }

  async blobSize(oid: string): Promise<number> {
    if (this.upstream) await this.prefetch([oid]);
    return (await this.#require("info", oid)).size;
  }

  async readBlob(oid: string): Promise<Buffer> {
    if (this.upstream) await this.prefetch([oid]);
    const { content } = await this.#require("contents", oid);
    noteTextRead(content.length);
    return content;
  }

  /** The entries of a tree, or of a commit's root. Give an object id and not a ref: the answer is cached. */
  readTree(treeish: string): Promise<Map<string, TreeEntry>> {
    this.#boundCaches();
    return remember(this.#trees, treeish, async () => {
      const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
      const entries = parseTree(content, oid.length / 2);
      this.#cachedEntries += entries.size;
      return entries;
    });
  }

  /** The file, folder or submodule at a path. Names compare in NFC. */
  async entryAt(treeish: string, file: string): Promise<TreeEntry | undefined> {
    let entry: TreeEntry | undefined = { mode: MODE.folder, oid: treeish };
    for (const name of file.split("/")) {
      if (entry?.mode !== MODE.folder) return undefined;
      const entries = await this.readTree(entry.oid);
      entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(toNfc(name));
    }
    return entry;
  }

  /** As `entryAt`, but a folder is not a file. */
  async fileAt(treeish: string, file: string): Promise<TreeEntry | undefined> {
    const entry = await this.entryAt(treeish, file);
    return entry?.mode === MODE.folder ? undefined : entry;
  }

  /** Every file and submodule at or below `folder`, which is "" for the root. */
  async listFiles(treeish: string, folder: string): Promise<readonly string[]> {
    const entry = folder === "" ? { mode: MODE.folder, oid: treeish } : await this.entryAt(treeish, folder);
    if (entry?.mode !== MODE.folder) return entry ? [folder] : [];
    this.#boundCaches();
    return remember(this.#listings, `${entry.oid} ${folder}`, async () => {
      const names = await this.git.output(["ls-tree", "-r", "-z", "--name-only", "--full-tree", entry.oid]);
      const files = names.split("\0").slice(0, -1);
      this.#cachedEntries += files.length;
      return folder === "" ? files : files.map((name) => `${folder}/${name}`);
    });
  }

  /** A partial clone whose remote was removed cannot fetch its missing objects. */
  #hasPromisor(): boolean {
    const config = path.join(this.places.commonDir, "config");
    return fs.existsSync(config) && /promisor|partialclone/i.test(fs.readFileSync(config, "utf8"));
  }

  /**
   * Whether this exact ref exists. A tag may be called refs/heads/main, and only in such a case is a git process needed
   * to tell.
   */
  async #isRef(name: string): Promise<boolean> {
    const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
    const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
    if (!found || !namesakes.some(Boolean)) return found !== undefined;
    if (STATE_REF.test(name)) return fs.existsSync(path.join(this.places.gitDir, name));
    return (await this.git.attempt(["show-ref", "--verify", "--quiet", name])).status === 0;
  }

  #boundCaches(): void {
    if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
    this.#trees.clear();
    this.#listings.clear();
    this.#cachedEntries = 0;
  }

  async #require(command: "info" | "contents", name: string): Promise<GitObject> {
    const object = await this.#reader.request(command, name);
    if (object) return object;
    throw refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
  }
}

export async function withRepository<T>(
  opening: Repository | Promise<Repository>,
  use: (repo: Repository) => Promise<T>,
): Promise<T> {
  const repo = await opening;
  try {
    return await use(repo);
  } finally {
    await repo.close();
  }
}
