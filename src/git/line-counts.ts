import { Fields } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { isolatedGit } from "./synthetic.ts";

/** git treats a larger file as binary, and so neither loads nor compares it. */
const LARGEST_COUNTED = "8m";
/**
 * Finding renames compares each added file with each deleted one. Past this many files, git finds only the obvious
 * renames.
 */
const MOST_COMPARED_MOVES = 200;

export type LineCount = { added: number; removed: number } | { binary: true };

export interface LineCounts {
  /** A moved file's edit is counted under its new path. */
  lines: Map<string, LineCount>;
  /** The old path of each moved file, by its new one. */
  moves: Map<string, string>;
}

/** The lines added and removed in each changed file. It fetches nothing, so the blobs must be at hand. */
export async function countLines(repo: Repository, from: string, to: string): Promise<LineCounts> {
  const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
  const options = ["--numstat", "-r", "-z", "--find-renames", `-l${MOST_COMPARED_MOVES}`, "--ignore-submodules=none"];
  const fields = new Fields(await git.output(["diff-tree", ...options, from, to, "--"]));
  const counts: LineCounts = { lines: new Map(), moves: new Map() };
  while (!fields.done) {
    const added = fields.next(undefined, "\t");
    const removed = fields.next(undefined, "\t");
    let path = fields.next();
    // For a move, git leaves the path empty and then gives the old one and the new one.
    if (path === "") {
      const old = fields.next();
      path = fields.next();
      counts.moves.set(path, old);
    }
    counts.lines.set(path, added === "-" ? { binary: true } : { added: Number(added), removed: Number(removed) });
  }
  return counts;
}
