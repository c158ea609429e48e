import { remember } from "../model/collections.ts";
import type { RefusalId } from "../model/finding.ts";
import { type LimitName, enforceLimit } from "../model/limits.ts";
import { Refusal, unlessRefused } from "../model/refusal.ts";
import { decodeText } from "../model/text.ts";
import { type Anchors, checkoutHashes, readAnchors } from "../sources/mnm/anchors.ts";
import type { Dod, ExtraHeadings } from "../model/dod.ts";
import { readDod } from "../sources/dod/read.ts";
import { type ManifestEntry, readManifest } from "../sources/mnm/manifest.ts";
import { type Plan, readPlan } from "../sources/mnm/plan.ts";
import { type TaskNames, readTaskNames } from "../sources/dod/task-names.ts";
import type { Repository } from "../git/repository.ts";
import { MODE, type TreeEntry, isRegularFile } from "../git/tree.ts";
import { POLICY_PATH, type Policy, buildPolicy } from "../model/policy/policy.ts";

const MOST_KEPT = 200;

export interface StoredFile extends TreeEntry {
  path: string;
}

export function isSameVersion(a: StoredFile | undefined, b: StoredFile | undefined): boolean {
  return a?.oid === b?.oid && a?.mode === b?.mode;
}

/** Reads contracts and policies out of git, each version once however many changes ask for it. */
export class StoredFiles {
  readonly #read = new Map<string, Promise<unknown>>();
  readonly #names = new Map<string, Promise<TaskNames>>();
  #defaultPolicy?: Policy;

  constructor(readonly repo: Repository) {}

  async find(commit: string, path: string): Promise<StoredFile | undefined> {
    const entry = await this.repo.entryAt(commit, path);
    return entry && { ...entry, path };
  }

  dod(file: StoredFile, headings: ExtraHeadings): Promise<{ dod: Dod; hashes: string[] }> {
    return this.#once(`dod ${JSON.stringify(headings)}`, file, async () => {
      const bytes = await this.bytes(file, "dodBytes");
      return { dod: await readDod(decodeText(bytes), file.path, headings), hashes: [...checkoutHashes(bytes)] };
    });
  }

  /** Never refuses: a file too broken to have a name has none. */
  taskNames(file: StoredFile, headings: ExtraHeadings): Promise<TaskNames> {
    return remember(this.#names, `${file.mode} ${file.oid}`, async () => {
      const read = await unlessRefused(this.dod(file, headings));
      const { task, title } = read?.dod ?? (await unlessRefused(this.#parse(file, "dodBytes", readTaskNames))) ?? {};
      return { task, title };
    });
  }

  plan(file: StoredFile): Promise<Plan> {
    return this.#once("plan", file, () => this.#parse(file, "jsonBytes", readPlan));
  }

  anchors(file: StoredFile): Promise<Anchors> {
    return this.#once("anchors", file, () => this.#parse(file, "jsonBytes", readAnchors));
  }

  manifest(file: StoredFile): Promise<ManifestEntry[]> {
    return this.#once("manifest", file, () => this.#parse(file, "jsonBytes", readManifest));
  }

  async policyAt(commit: string): Promise<Policy> {
    const file = await this.find(commit, POLICY_PATH);
    if (!file) return (this.#defaultPolicy ??= buildPolicy());
    return this.#once("policy", file, async () => {
      const [bytes, { readPolicy }] = await Promise.all([
        this.bytes(file, "policyBytes", "policy-malformed"),
        import("./read-policy.ts"),
      ]);
      return readPolicy(decodeText(bytes));
    });
  }

  async bytes(
    { path, mode, oid }: StoredFile,
    limit: LimitName,
    rule: RefusalId = "contract-malformed",
  ): Promise<Buffer> {
    if (!isRegularFile(mode)) {
      const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
      throw new Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
    }
    enforceLimit(limit, await this.repo.blobSize(oid), { path });
    return this.repo.readBlob(oid);
  }

  async #parse<T>(file: StoredFile, limit: LimitName, read: (text: string, path: string) => T): Promise<T> {
    return read(decodeText(await this.bytes(file, limit)), file.path);
  }

  #once<T>(reading: string, { path, mode, oid }: StoredFile, read: () => Promise<T>): Promise<T> {
    // An audit meets every contract that there ever was, and needs few of them twice.
    if (this.#read.size > MOST_KEPT) this.#read.clear();
    return remember(this.#read, `${reading} ${mode} ${oid} ${path}`, read) as Promise<T>;
  }
}
