import type { Repository } from "../git/repository.ts";
import { filterAsync, groupBy } from "../model/collections.ts";
import type { Contract } from "../model/contract.ts";
import { MODE, caseKey, isRegularFile } from "../model/files.ts";
import { hashMatches } from "../model/hashes.ts";
import { enforceLimit } from "../model/limits.ts";
import { objectionTo } from "../model/policy/governance.ts";
import { toNfc } from "../model/text.ts";
import type { Change, OpenChange } from "../change/change.ts";
import { wasSeenAt } from "../change/seen.ts";
import type { Facts } from "./facts.ts";

export interface BrokenAnchor {
  /** The file at fault. It may differ from the anchored path in letter case. */
  path: string;
  anchorsPath: string;
  fault: "gone" | "no-file" | "changed";
  /** The live task that anchored it, where that is not the contract in force. */
  task?: string;
}

type Check = Omit<BrokenAnchor, "fault"> & { sha: string };

/**
 * Checks the anchors of the contracts in force, and any anchored test of a live task that the change edits without an
 * approval.
 */
export async function findBrokenAnchors(change: OpenChange, facts: Facts): Promise<BrokenAnchor[]> {
  // Other work may change a finished task's files, so a follow-up is checked only for the files that it changes itself.
  const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, isFinished, staleAnchors }) =>
    checksOf(contract).filter(({ path }) => (!isFinished || change.net.has(path)) && !staleAnchors.includes(path)),
  );
  const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
  const reported = new Set(broken.map(({ path }) => path));
  const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) =>
    reported.has(toNfc(path)) ? [] : { path, sha: anchor.sha, anchorsPath, task },
  );
  const unsigned = await filterAsync(pinned, async ({ path }) => !(await isSignedOff(change, path)));
  return [...broken, ...(await failuresAmong(change.repo, change.span.result, unsigned))];
}

export function checksOf({ anchors }: Contract): Check[] {
  return (
    anchors?.entries.flatMap(({ path, sha, outside }) => (outside ? [] : { path, sha, anchorsPath: anchors.path })) ??
    []
  );
}

export async function failuresAmong(
  repo: Repository,
  commit: string,
  checks: readonly Check[],
): Promise<BrokenAnchor[]> {
  const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
  const blobs = entries.flatMap((entry) => (entry && isRegularFile(entry.mode) ? entry.oid : []));
  await repo.prefetch(blobs);
  const sizes = await Promise.all(blobs.map((oid) => repo.blobSize(oid)));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });

  const broken: BrokenAnchor[] = [];
  for (const [index, { sha, ...check }] of checks.entries()) {
    const entry = entries[index];
    if (!entry) broken.push({ ...check, fault: "gone" });
    else if (!isRegularFile(entry.mode)) broken.push({ ...check, fault: "no-file" });
    else if (!hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({ ...check, fault: "changed" });
  }
  return broken;
}

/** A file that differs from an anchored one only in letter case would overwrite it on macOS and Windows. */
function twinsOf(checks: readonly Check[], { net, layout }: Change): Check[] {
  const byCase = groupBy(checks, ({ path }) => caseKey(path));
  return [...(checks.length > 0 ? net.values() : [])].flatMap(({ path, newMode }) => {
    const alike = newMode === MODE.absent ? undefined : byCase.get(caseKey(path));
    const isTwin = alike?.every((check) => check.path !== toNfc(path)) && !layout.isTwin(path);
    return isTwin && alike?.[0] ? { ...alike[0], path } : [];
  });
}

/** Whether an approver saw the file as the head has it. */
async function isSignedOff(change: OpenChange, path: string): Promise<boolean> {
  const { repo, policy, context } = change;
  const approvals = context.approvals?.filter(({ login }) => objectionTo(login, policy, context) === undefined) ?? [];
  const commits = await Promise.all(approvals.map(({ commit }) => repo.findCommit(commit)));
  return wasSeenAt(
    change,
    commits.filter((commit) => commit !== undefined),
    path,
  );
}
