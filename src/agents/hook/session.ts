import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { diffTrees } from "../../git/changes.ts";
import { branchOf } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";
import { snapshotTree, withPrivateIndex } from "../../git/work-tree.ts";
import { MODE, type TreeEntry, isSameVersion } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { DAY_MS } from "../../model/time.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { statePath } from "../state-path.ts";

const KEPT_FOR_MS = 30 * DAY_MS;

/** The working tree at the start of a session. It records hashes, since a file's date can be set to anything. */
const outsetSchema = z.object({
  head: z.string(),
  /** Each branch's tip, for an agent that goes on to another. */
  tips: z.array(z.tuple([z.string(), z.string()])),
  dirt: z.array(z.tuple([z.string(), z.object({ mode: z.string(), oid: z.string() })])),
});
type Outset = z.infer<typeof outsetSchema>;

/** What is remembered of one agent's session, in the git folder. */
export class Session {
  readonly #file: string;

  /** Calls with no id share one session. */
  constructor(
    gitDir: string,
    readonly id?: string,
  ) {
    const name = sha256(id ?? "").slice(0, 32);
    this.#file = statePath(gitDir, path.join("sessions", name));
  }

  /**
   * A session that is resumed or compacted starts again with the same id. It keeps its first record, so earlier writes
   * still count.
   */
  async begin(repo: Repository): Promise<void> {
    if (this.id !== undefined && this.#outset()) return;
    const [commit, tree, refs] = await Promise.all([
      repo.findCommit("HEAD"),
      snapshotTree(withPrivateIndex(repo)),
      repo.git.lines(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]),
    ]);
    const head = commit ?? (await repo.git.output(["hash-object", "-t", "tree", "--stdin"])).trim();
    const outset: Outset = {
      head,
      tips: refs.map((line) => line.split(" ") as [string, string]),
      dirt: (await diffTrees(repo, head, tree)).map(({ path, newMode: mode, newOid: oid }) => [path, { mode, oid }]),
    };
    writeAtomically(`${this.#file}.json`, JSON.stringify(outset));
    this.#forgetOld();
  }

  /** Says whether a file in `commit` differs from what the session found. Undefined where its start was not seen. */
  async comparer(repo: Repository, commit: string): Promise<((file: string) => Promise<boolean>) | undefined> {
    const outset = this.#outset();
    if (!outset) return undefined;
    const found = new Map(outset.tips).get((await branchOf(repo, "HEAD")) ?? "") ?? outset.head;
    const dirt = new Map<string, TreeEntry>(outset.dirt);
    return async (file) => {
      const before = dirt.get(file) ?? (await repo.fileAt(found, file));
      return !isSameVersion(before?.mode === MODE.absent ? undefined : before, await repo.fileAt(commit, file));
    };
  }

  /** Whether the last stop was sent back, for a client that does not track that. Reading it clears it. */
  takeSentBack(): boolean {
    const wasSentBack = fs.existsSync(`${this.#file}.back`);
    if (wasSentBack) fs.rmSync(`${this.#file}.back`, { force: true });
    return wasSentBack;
  }

  /** Returns false if the note cannot be written. */
  noteSentBack(): boolean {
    try {
      writeAtomically(`${this.#file}.back`, "");
      return true;
    } catch {
      return false;
    }
  }

  #outset(): Outset | undefined {
    try {
      return outsetSchema.parse(JSON.parse(fs.readFileSync(`${this.#file}.json`, "utf8")));
    } catch {
      return undefined;
    }
  }

  #forgetOld(): void {
    const folder = path.dirname(this.#file);
    for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
      const written = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - written > KEPT_FOR_MS) fs.rmSync(file, { force: true });
    }
  }
}
