import fs from "node:fs";
import path from "node:path";
import type { Git } from "../../git/git.ts";
import type { Repository } from "../../git/repository.ts";
import { snapshotTree, withPrivateIndex } from "../../git/work-tree.ts";
import { findHiddenFiles, freezeExcludes } from "./hidden-files.ts";

export interface Snapshot {
  tree: string;
  /** Undefined before the first commit. */
  head: string | undefined;
}

/** Snapshots of the working tree by content, on one private index that the command cannot reach through git. */
export class Snapshots {
  private constructor(
    readonly index: Git,
    readonly excludes: string,
  ) {}

  static async begin(repo: Repository): Promise<Snapshots> {
    const index = withPrivateIndex(repo);
    const entries = (await index.output(["ls-files", "-v", "-z"])).split("\0");
    // Either flag makes git pass over an edit. A sparse checkout's absent files keep theirs.
    const assumed = entries.filter((entry) => /^[a-z]/.test(entry));
    const skipped = entries.filter(
      (entry) => /^s/i.test(entry) && fs.existsSync(path.join(index.folder, entry.slice(2))),
    );
    for (const [flag, flagged] of [
      ["--no-assume-unchanged", assumed],
      ["--no-skip-worktree", skipped],
    ] as const) {
      const input = flagged.map((entry) => `${entry.slice(2)}\0`).join("");
      if (input !== "") await index.output(["update-index", flag, "-z", "--stdin"], { input });
    }
    return new Snapshots(index, await freezeExcludes(repo));
  }

  async take(repo: Repository): Promise<Snapshot> {
    const head = (await this.index.attempt(["rev-parse", "--verify", "--quiet", "HEAD"])).stdout.trim();
    let tree = await snapshotTree(this.index);
    const hidden = await findHiddenFiles(repo, this.index, tree, this.excludes);
    if (hidden.length > 0) {
      await this.index.output(["update-index", "--add", "-z", "--stdin"], { input: `${hidden.join("\0")}\0` });
      tree = await snapshotTree(this.index);
    }
    return { tree, head: head === "" ? undefined : head };
  }
}
