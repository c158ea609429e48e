// Whether a change only takes back one landing on the base branch.
import type { OpenChange } from "../change/change.ts";
import { diffTrees } from "../git/changes.ts";
import { remember } from "../model/collections.ts";
import { type Write, isProduct } from "../model/files.ts";
import { readerOf } from "./versions.ts";

/** How far back a landing is looked for: among the last that touched a file, within the base's last commits. */
const MOST_CANDIDATES = 5;
const MOST_COMMITS = 500;
const ANSWERS = new WeakMap<OpenChange, Promise<boolean>>();

/**
 * The reverted landing must include product code. Otherwise a change could delete tests by "reverting" the commit that
 * added them.
 */
export function isExactRevert(change: OpenChange): Promise<boolean> {
  return remember(ANSWERS, change, async () => {
    const { repo, span, layout } = change;
    const own = [...change.net.values()].filter(({ kind }) => isProduct(kind));
    const product = own.find(({ kind }) => kind === "product");
    if (!product) return false;
    const git = repo.upstream?.offline ?? repo.git;
    const oldest = await repo.findCommit(`${span.mergeBase}~${MOST_COMMITS}`);
    const range = oldest ? `${oldest}..${span.mergeBase}` : span.mergeBase;
    const list = ["rev-list", "--first-parent", `-${MOST_CANDIDATES}`, range, "--", product.path];
    for (const landing of (await git.attempt(list)).stdout.split("\n").filter(Boolean)) {
      const parent = await repo.findCommit(`${landing}^`);
      if (!parent || !(await touchesAll(change, parent, landing, own))) continue;
      const landed = layout.classify(await diffTrees(repo, parent, landing)).filter(({ kind }) => isProduct(kind));
      if (landed.length === own.length && (await undoes(change, landed))) return true;
    }
    return false;
  });
}

/** A quick test that rejects most candidates without starting a git process. */
async function touchesAll({ repo }: OpenChange, parent: string, landing: string, writes: Write[]): Promise<boolean> {
  for (const { path } of writes) {
    const [before, after] = await Promise.all([repo.entryAt(parent, path), repo.entryAt(landing, path)]);
    if (before?.oid === after?.oid && before?.mode === after?.mode) return false;
  }
  return true;
}

/** A file that has been edited since the landing is compared by the lines that each change adds and removes. */
async function undoes(change: OpenChange, landed: readonly Write[]): Promise<boolean> {
  for (const write of landed) {
    const own = change.net.get(write.path);
    if (!own) return false;
    if (own.oldOid === write.newOid && own.newOid === write.oldOid) continue;
    const [then, now] = await readerOf(change).read([write, own]);
    if (!then || !now || then.unread || now.unread) return false;
    const linesOf = (...texts: string[]): string => texts.join("\n").split("\n").filter(Boolean).sort().join("\n");
    if (linesOf(then.before, now.before) !== linesOf(then.after, now.after)) return false;
  }
  return true;
}
