import { Fields } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { isolatedGit } from "./synthetic.ts";

/** git takes a larger file for binary, and so neither loads nor compares it. */
const LARGEST_COUNTED = "8m";

export type LineCount = { added: number; removed: number } | { binary: true };

/** The lines added and removed in each changed file. It fetches nothing, so the blobs must be at hand. */
export async function countLines(repo: Repository, from: string, to: string): Promise<Map<string, LineCount>> {
  const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
  const options = ["--numstat", "-r", "-z", "--no-renames", "--ignore-submodules=none"];
  const fields = new Fields(await git.output(["diff-tree", ...options, from, to, "--"]));
  const counts = new Map<string, LineCount>();
  while (!fields.done) {
    const added = fields.next(undefined, "\t");
    const removed = fields.next(undefined, "\t");
    counts.set(fields.next(), added === "-" ? { binary: true } : { added: Number(added), removed: Number(removed) });
  }
  return counts;
}
