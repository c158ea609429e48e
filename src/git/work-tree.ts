import fs from "node:fs";
import path from "node:path";
import { Refusal } from "../model/refusal.ts";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";
import { scratchCommit } from "./synthetic.ts";

// Nothing may be written beside the user's index, and no cache of theirs may hide an edit.
const SNAPSHOT_CONFIG = {
  "core.splitIndex": "false",
  "core.fsmonitor": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "core.safecrlf": "false",
  "core.looseCompression": "0",
  "core.hooksPath": "/dev/null",
};

export function requireWorkTree(repo: Repository): string {
  if (repo.places.workTree !== undefined) return repo.places.workTree;
  throw new Refusal("evidence-incomplete", "This repository has no working tree.", "Name a commit with --head REF.");
}

/** git on a private copy of the index. */
export function withPrivateIndex(repo: Repository): Git {
  requireWorkTree(repo);
  const original = path.join(repo.places.gitDir, "index");
  const copy = path.join(fs.mkdtempSync(path.join(repo.places.scratch, "index-")), "index");
  // git tells an edit made in the same second as the index by the index's own time, so the copy keeps it.
  if (fs.existsSync(original)) fs.cpSync(original, copy, { preserveTimestamps: true });
  return repo.git.with({ config: SNAPSHOT_CONFIG, env: { GIT_INDEX_FILE: copy } });
}

/** The tree that committing everything would give: untracked files included, ignored ones not. */
export async function snapshotTree(index: Git): Promise<string> {
  await index.output(["add", "--all", "--sparse"]);
  return (await index.output(["write-tree"])).trim();
}

/** `head` with the uncommitted work as one last commit, or `head` itself where there is none. */
export async function commitOfWorkTree(repo: Repository, head: string): Promise<string> {
  const tree = await snapshotTree(withPrivateIndex(repo));
  // During a merge the working tree holds the other branch's changes, which are not this change's writes.
  const merging = await repo.findCommit("MERGE_HEAD");
  if (merging === undefined && tree === (await repo.git.output(["rev-parse", `${head}^{tree}`])).trim()) return head;
  return scratchCommit(repo, tree, merging === undefined ? [head] : [head, merging], "Uncommitted work");
}
