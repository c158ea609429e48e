import fs from "node:fs";
import path from "node:path";
import { refusal } from "../model/refusal.ts";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";
import { scratchCommit } from "./synthetic.ts";

/** Stops the hooks that a checkout or a change of the index would run: those in files, and those in git's configuration. */
export const WITHOUT_HOOKS = {
  "core.hooksPath": "/dev/null",
  "hook.post-checkout.enabled": "false",
  "hook.post-index-change.enabled": "false",
  "hook.reference-transaction.enabled": "false",
};

// These settings stop git from writing beside the user's index, and from trusting a cache that could hide an edit.
const SNAPSHOT_CONFIG = {
  "core.splitIndex": "false",
  "core.fsmonitor": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "core.safecrlf": "false",
  "core.looseCompression": "0",
  ...WITHOUT_HOOKS,
};

export function requireWorkTree(repo: Repository): string {
  if (repo.places.workTree !== undefined) return repo.places.workTree;
  throw refusal("This repository has no working tree.", "Name a commit with --head REF.");
}

/** git on a private copy of the index. */
export function withPrivateIndex(repo: Repository): Git {
  requireWorkTree(repo);
  const original = path.join(repo.places.gitDir, "index");
  const copy = path.join(fs.mkdtempSync(path.join(repo.places.scratch, "index-")), "index");
  // git uses the index file's timestamp to detect edits made in the same second, so the copy must keep it.
  if (fs.existsSync(original)) fs.cpSync(original, copy, { preserveTimestamps: true });
  return repo.git.with({ config: SNAPSHOT_CONFIG, env: { GIT_INDEX_FILE: copy } });
}

/** The tree that committing everything would give: untracked files included, ignored ones not. */
export async function snapshotTree(index: Git): Promise<string> {
  await index.output(["add", "--all", "--sparse"]);
  return (await index.output(["write-tree"])).trim();
}

/**
 * Commits the uncommitted work on top of `head`, or returns `head` if there is none. The paths in `aside` are left out.
 */
export async function commitOfWorkTree(repo: Repository, head: string, aside: readonly string[] = []): Promise<string> {
  const index = withPrivateIndex(repo);
  let tree = await snapshotTree(index);
  if (aside.length > 0) {
    const reset = ["reset", "--quiet", head, "--pathspec-from-file=-", "--pathspec-file-nul"];
    await index.output(reset, { input: aside.join("\0") });
    tree = (await index.output(["write-tree"])).trim();
  }
  // During a merge the working tree holds the other branch's changes, which are not this change's writes.
  const merging = commitsIn(repo, "MERGE_HEAD");
  if (merging.length === 0 && tree === (await repo.treeOf(head))) return head;
  return scratchCommit(repo, { tree, parents: [head, ...merging], message: "Uncommitted work" });
}

// The files that git keeps while an operation is unfinished. `git am` comes first, since it shares its folder with a
// kind of rebase.
const OPERATIONS = [
  ["rebase-apply/applying", "git am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
  ["SQUASH_MSG", "squash merge"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
  ["sequencer", "cherry-pick or revert"],
  ["BISECT_LOG", "bisection"],
] as const;

/** Work that git has begun and left for the user to finish. */
export interface OpenOperation {
  name: string;
  /** The commits that are being merged into HEAD. */
  merging: string[];
  /** The branch's tip when the rebase started, and the last of its commits that the rebase has reached. */
  rebase?: { tip: string; reached?: string };
  conflicts: ReadonlySet<string>;
}

export async function findOpenOperation(repo: Repository): Promise<OpenOperation | undefined> {
  const unmerged = (await repo.git.output(["ls-files", "--unmerged", "-z"])).split("\0").filter(Boolean);
  const conflicts = new Set(unmerged.map((entry) => entry.slice(entry.indexOf("\t") + 1)));
  for (const [mark, name] of OPERATIONS) {
    // With reftables, some of these are refs and not files.
    const isOpen =
      fs.existsSync(path.join(repo.places.gitDir, mark)) ||
      (/^(CHERRY|REVERT)/.test(mark) && (await repo.findCommit(mark)));
    if (!isOpen) continue;
    const [tip] = commitsIn(repo, `${mark}/orig-head`);
    const reached = [...commitsIn(repo, `${mark}/done`), ...commitsIn(repo, `${mark}/original-commit`)].at(-1);
    const merging = name === "squash merge" ? commitsIn(repo, mark).slice(0, 1) : commitsIn(repo, "MERGE_HEAD");
    return { name, merging, rebase: tip === undefined ? undefined : { tip, reached }, conflicts };
  }
  return conflicts.size > 0 ? { name: "conflict", merging: [], conflicts } : undefined;
}

/** The commits that one of git's own files lists, each alone on its line or after a word such as "pick". */
function commitsIn({ places }: Repository, name: string): string[] {
  const file = path.join(places.gitDir, name);
  const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  return text.match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
}
