// What the order of a change's commits shows: where its work began, and what came to it from other changes.
import type { FileChange, Write } from "../model/files.ts";

export interface ChangeCommit {
  oid: string;
  parents: readonly string[];
  /** A scratch commit that holds the uncommitted work. */
  isUncommitted: boolean;
  subject: string;
  committerAddress: string;
  trailers: string;
  writes: Write[];
  /** For a merge: the conflicts that it resolved by taking the base branch's version. These do not count as writes. */
  takenFromBase?: FileChange[];
}

/** How things stood when the work began. */
export interface Outset {
  /** The commit just before the work. There is one for each branch that was merged in, and none if there is no work. */
  commits: (string | undefined)[];
  /** The files that were written before any work, each with its first version. */
  written: ReadonlyMap<string, Write>;
}

/** Here and in the functions below, `commits` must be oldest first. */
export function outsetOf(commits: readonly ChangeCommit[]): Outset {
  const starts: Outset["commits"] = [];
  const written = new Map<string, Write>();
  const withWork = new Set<string>();
  for (const { oid, parents, writes } of commits) {
    const followsWork = parents.some((parent) => withWork.has(parent));
    if (followsWork || writes.some(({ kind }) => kind === "product")) {
      withWork.add(oid);
      if (!followsWork) starts.push(parents[0]);
    } else {
      for (const write of writes) if (!written.has(write.path)) written.set(write.path, write);
    }
  }
  return { commits: starts, written };
}

/** A change that was judged on its own, and then landed on this one's branch, as a task does on a release branch. */
export interface InnerChange {
  outset: Outset;
  /** Its one commit, where it was squashed. */
  squash?: ChangeCommit;
}

const SQUASH_SUBJECT = /\([#!]\d+\)$|^Squashed commit of/;

/**
 * Finds the merge or squash that first brought in one of these files. Undefined if an ordinary commit of the change
 * did.
 */
export function innerChangeOf(commits: readonly ChangeCommit[], paths: readonly string[]): InnerChange | undefined {
  const first = commits.find(({ writes }) => writes.some(({ path }) => paths.includes(path)));
  if (!first) return undefined;
  const asLanded = ({ oid }: ChangeCommit): Outset => ({
    commits: [oid],
    written: new Map(first.writes.map((write) => [write.path, write])),
  });
  if (first.parents.length === 1 && SQUASH_SUBJECT.test(first.subject))
    return { outset: asLanded(first), squash: first };

  const isOnMainLine = ancestry(commits, [commits.at(-1)?.oid ?? ""], 1).has(first.oid);
  const merge = isOnMainLine ? undefined : mergeThatBrought(commits, first);
  if (!merge) return undefined;
  const [before, brought] = [ancestry(commits, merge.parents.slice(0, 1)), ancestry(commits, merge.parents.slice(1))];
  const outset = outsetOf(commits.filter(({ oid }) => brought.has(oid) && !before.has(oid)));
  return { outset: outset.commits.length > 0 ? outset : { commits: [merge.oid], written: outset.written } };
}

function mergeThatBrought(commits: readonly ChangeCommit[], brought: ChangeCommit): ChangeCommit | undefined {
  const holders = new Set([brought.oid]);
  return commits.find(({ oid, parents: [main = "", ...merged] }) => {
    if (holders.has(main)) holders.add(oid);
    return !holders.has(oid) && merged.some((parent) => holders.has(parent));
  });
}

/** The tips and their ancestors, following only the first `width` parents of each commit. */
function ancestry(commits: readonly ChangeCommit[], tips: readonly string[], width = Infinity): Set<string> {
  const reached = new Set(tips);
  for (const { oid, parents } of commits.toReversed())
    if (reached.has(oid)) for (const parent of parents.slice(0, width)) reached.add(parent);
  return reached;
}

export function uncommittedWrites({ commits }: { commits: readonly ChangeCommit[] }): Write[] {
  return commits.flatMap(({ isUncommitted, writes }) => (isUncommitted ? writes : []));
}
