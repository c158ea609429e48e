import { createHash } from "node:crypto";
import { unique } from "../model/collections.ts";
import { type FileChange, MODE, type StoredFile, type TreeEntry } from "../model/files.ts";
import { byCodeUnit } from "../model/text.ts";
import { type Pair, blobsOf, diffPairs } from "./changes.ts";
import { Fields } from "./raw-output.ts";
import type { Repository } from "./repository.ts";
import { type Attributes, hashOf, isolatedGit, scratchCommit } from "./synthetic.ts";

/** As many as fit on a command line. */
const MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5_000;
const STAGE = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;

/** The result of git's automatic merge of two commits. Its paths have one character for each byte: see `decoded`. */
interface Merge {
  /** The merged tree, whose files may hold conflict markers. */
  tree: string;
  /** Each conflicting path, with the second commit's version where it has one. */
  conflicts: Map<string, TreeEntry | undefined>;
  /** The files that git moved because the other side renamed their folder. It maps each new path to the old one. */
  moved: Map<string, string>;
}

/** Merges each pair of commits, all in one process. */
export async function mergePairs(repo: Repository, pairs: readonly Pair[], attributes?: Attributes): Promise<Merge[]> {
  if (!pairs[0]) return [];
  if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
  const output = await isolatedGit(repo, pairs[0][0], attributes).output(
    ["merge-tree", "--stdin", "--messages", "--allow-unrelated-histories"],
    { input: pairs.map((pair) => `${pair.join(" ")}\n`).join(""), encoding: "latin1" },
  );
  const fields = new Fields(output);
  return pairs.map(() => readMerge(fields));
}

/** Commits the result of git's automatic merge, with any conflict markers. */
export async function automaticMerge(repo: Repository, ...pair: Pair): Promise<string> {
  const [{ tree }] = (await mergePairs(repo, [pair])) as [Merge];
  return scratchCommit(repo, { tree, parents: pair, message: "Automatic merge" });
}

/**
 * Commits the head merged into the base. Each conflicting path gets the head's version, and is listed in `conflicts`.
 */
export async function mergeIntoBase(repo: Repository, pair: Pair): Promise<{ result: string; conflicts: string[] }> {
  const [base, head] = pair;
  const [{ tree, conflicts, moved }] = (await mergePairs(repo, [pair])) as [Merge];
  const versions: StoredFile[] = [];
  for (const [staged, version] of conflicts) {
    const path = realPath(staged, pair);
    const source = decoded(moved.get(path) ?? path);
    // Prefer the head commit's own file, because after a rename git's staged version can itself hold conflict markers.
    // If the head has no version, a moved file is the base's, and moved only because the head renamed its folder.
    const kept = version
      ? ((await repo.fileAt(head, source)) ?? version)
      : moved.has(path) && (await repo.fileAt(base, source));
    if (kept) versions.push({ ...kept, path });
  }
  await repo.prefetch(versions.flatMap(({ mode, oid }) => (mode === MODE.submodule ? [] : oid)));
  const edits = [...[...conflicts.keys()].map((path) => ({ path, mode: MODE.absent, oid: "" })), ...versions];
  return {
    result: await scratchCommit(repo, { tree, parents: pair, message: "What would land", edits }),
    conflicts: unique([...conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(byCodeUnit),
  };
}

function readMerge(fields: Fields): Merge {
  fields.next(/^[01]$/);
  const merge: Merge = { tree: fields.next(/^[0-9a-f]+$/), conflicts: new Map(), moved: new Map() };
  for (let entry; (entry = fields.next()) !== "";) {
    const [, mode = "", oid = "", stage, path = ""] = STAGE.exec(entry) ?? [];
    merge.conflicts.set(path, stage === "3" ? { mode, oid } : undefined);
  }
  // The messages end with an empty field or, after a conflict in a submodule, with a field of advice.
  for (let count; /^\d+$/.test((count = fields.next()));) {
    const [to = "", from = ""] = Array.from({ length: Number(count) }, () => fields.next());
    if (fields.next() === "CONFLICT (directory rename suggested)") merge.moved.set(to, from);
    fields.next();
  }
  return merge;
}

export function decoded(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** When a file conflicts with a folder or a link, git renames it to `path~commit`. This returns its real path. */
export function realPath(path: string, commits: readonly string[]): string {
  const [, real = path, commit = ""] = /^([^]+)~([0-9a-f]{40,64})$/.exec(path) ?? [];
  return commits.includes(commit) ? real : path;
}

/** The merge bases of each pair. `git merge-base` would take a process for each. */
export async function mergeBasesOf(repo: Repository, pairs: readonly Pair[]): Promise<string[][]> {
  const bases: string[][] = [];
  for (let start = 0; start < pairs.length; start += MOST_PAIRS_AT_ONCE) {
    const ranges = pairs.slice(start, start + MOST_PAIRS_AT_ONCE).map((pair) => pair.join("..."));
    // Each range comes back as its two ends, and then each base after a caret.
    const output = await repo.git.output(["rev-parse", ...ranges, "--"]);
    for (const [, own = ""] of output.matchAll(/\w+\n\w+\n((?:\^\w+\n)*)/g)) bases.push(own.match(/\w+/g) ?? []);
  }
  return bases;
}

/** The blobs that merging may read: those of files that both sides changed, and of files that may be renames. */
async function contestedBlobs(repo: Repository, pairs: readonly Pair[]): Promise<string[]> {
  if (!pairs[0]) return [];
  const emptyTree = createHash(hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
  const bases = (await mergeBasesOf(repo, pairs)).map((found) => (found.length > 0 ? found : [emptyTree]));
  const comparisons = pairs.flatMap((pair, index) =>
    pair.flatMap((side) => (bases[index] ?? []).map((base): Pair => [base, side])),
  );
  const diffs = await diffPairs(repo, comparisons);
  const contested = bases.flatMap(({ length }) => {
    const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
    return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
  });
  // With several merge bases, git first merges them with each other, so those blobs are needed too.
  const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other): Pair => [other, one])));
  return unique([...contested.flatMap(blobsOf), ...(await contestedBlobs(repo, ofBases))]);
}

function contestedIn(side: readonly FileChange[], other: readonly FileChange[]): FileChange[] {
  const isAdded = ({ oldMode }: FileChange): boolean => oldMode === MODE.absent;
  const isDeleted = ({ newMode }: FileChange): boolean => newMode === MODE.absent;
  const elsewhere = new Set(other.map(({ path }) => path));
  const mayHoldRenames = side.some(isAdded) && side.some(isDeleted);
  return side.filter(
    (change) => elsewhere.has(change.path) || (mayHoldRenames && (isAdded(change) || isDeleted(change))),
  );
}
