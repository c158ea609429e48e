import type { OpenChange } from "../change/change.ts";
import type { InnerChange } from "../change/commits.ts";
import { wasSeenAt } from "../change/seen.ts";
import { filterAsync, unique } from "../model/collections.ts";
import type { Contract } from "../model/contract.ts";
import { exactPaths } from "../model/paths/pattern.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import { Refusal, unlessRefused } from "../model/refusal.ts";
import { type Amendment, type InForce, type LockReason, type Trust, isBelow, lowerTrust } from "../model/resolution.ts";
import { toNfc } from "../model/text.ts";
import type { Edition, Revisions, TaskProgress } from "../plans/source.ts";
import { type Approvals, approvalsOf } from "./approve.ts";
import type { Found } from "./catalogues.ts";
import { namesLiveTask } from "./choose.ts";
import { type Difference, findDifferences, findEarlyWidening } from "./compare.ts";
import { LATEST, freeze } from "./freeze.ts";

export interface Settled {
  /** Undefined where the task has no contract. */
  inForce?: InForce & TaskProgress;
  amendments: Amendment[];
  notes: string[];
}

interface Circumstances {
  planOnly?: boolean;
  /** Use the contract as it would be merged, even where the check would use the frozen version. */
  followsAmendments?: boolean;
  /** Set if the contract arrived in a separate change that was merged into this one. */
  inner?: InnerChange;
}

/** Which version of a task's contract the change is judged against, and how far it can be trusted. */
export async function findInForce(
  change: OpenChange,
  found: Found,
  { planOnly = false, followsAmendments = false, inner }: Circumstances = {},
): Promise<Settled> {
  const { catalogue, task } = found;
  const { policy, context } = change;
  const { growsWithWork } = catalogue.conventions;
  const approvals = await approvalsOf(change, found);
  const isApproved = approvals.counted.length > 0;
  const mayAmend = isApproved || policy.minTrust === "declared";

  const options = { outset: inner?.outset ?? change.outset, planOnly };
  let revisions = await catalogue.revisionsOf(task, options);
  // A live task that the change names stays in force, even if the change replaces it.
  const endsNamedTask = revisions.ends && !mayAmend && (await namesLiveTask(change, found, revisions.ends.task));
  if (endsNamedTask && !planOnly) revisions = await catalogue.revisionsOf(task, { ...options, keepsOldTask: true });

  const frozen = freeze(revisions.parts, planOnly, context.baseGuarded === false ? "sequenced" : "base");
  const endsLiveTask = revisions.ends !== undefined && (await catalogue.liveAmong([task])).length > 0;
  const isTidiedAway = planOnly && revisions.ends !== undefined && !task.isKept && !endsLiveTask;
  const all = isTidiedAway ? [] : findDifferences(revisions, frozen.edition, planOnly);
  const differences = growsWithWork ? all.flatMap((one) => withoutFreeFiles(one, change)) : all;
  const followsHead = planOnly || mayAmend;
  const mild = isApproved ? "approved" : "tolerated";
  const status = endsNamedTask || !(followsHead || growsWithWork) ? "refused" : mild;
  const amendments: Amendment[] = [
    ...differences.map((difference) => ({ ...difference, status, endsNamedTask })),
    ...(endsLiveTask ? replacement(revisions) : []).map((one) => ({
      ...one,
      status: endsNamedTask ? status : mild,
      endsNamedTask,
    })),
    ...(planOnly ? [] : findEarlyWidening(revisions, frozen.edition)).map((one) => ({ ...one, status: mild })),
  ] as Amendment[];

  // A change that finishes its task may delete the contract. It is still judged against it.
  const usesHead = planOnly || ((followsHead || (followsAmendments && !endsNamedTask)) && task.isKept);
  const edition = usesHead ? LATEST : frozen.edition;
  const contract = usesHead ? revisions.read(LATEST) : readFrozen(revisions, frozen.edition, differences, policy);
  if (!contract) return { amendments, notes: approvals.notes };

  const progress = await revisions.progress(contract, edition);
  const isAmended = differences.length > 0;
  const proposed = usesHead || !isAmended ? undefined : unlessRefused(() => revisions.read(LATEST));
  const unapproved = [
    isAmended && (isApproved || !growsWithWork) && (planOnly ? "sequenced" : "declared"),
    // Nobody planned a follow-up to finished work, so its trust is capped.
    progress.isFinished && "sequenced",
  ].reduce<Trust>((trust, cap) => (cap ? lowerTrust(trust, cap as Trust) : trust), frozen.trust);
  // The approver saw the head. A frozen version that the head has deleted gains no trust from that.
  const approved = usesHead ? "approved" : lowerTrust("approved", frozen.trust);
  const trust = isApproved && unapproved !== "base" ? approved : unapproved;
  const signedOff = revisions.parts.flatMap(({ amendedBy, isChanged, base, latest }) =>
    isApproved && isChanged && amendedBy === "edit" ? ((latest ?? base)?.path ?? []) : [],
  );
  const inForce: InForce & TaskProgress = {
    ...progress,
    ...(await findUnlocks(change, contract, lockReasonOf(contract, progress, unapproved), approvals, trust)),
    ...{ contract, proposed, amendments, trust },
    isFrozen: !usesHead,
    frozenTrust: frozen.trust,
    isAuthorsOwn: frozen.isAuthorsOwn,
    approvedBy: unique(approvals.counted.map(({ login }) => login)),
    staleAnchors: [...(progress.staleAnchors ?? []), ...signedOff, ...rehashed(contract, proposed, differences)],
    squashedIn: inner?.squash?.oid,
  };
  return { inForce, amendments, notes: [...approvals.notes, ...revisions.notes] };
}

/** A plan in prose allows tests and its tool's own files anyway, so adding one of those is not an amendment. */
function withoutFreeFiles(difference: Difference, { layout, policy }: OpenChange): Difference[] {
  const added = difference.added.filter((path) => layout.kindOf(path) === "product" || policy.protected.matches(path));
  const isEmptied = difference.added.length > 0 && added.length + difference.removed.length === 0;
  return isEmptied ? [] : [{ ...difference, added }];
}

function replacement({ ends }: Revisions): Difference[] {
  if (ends?.successor === undefined) return [];
  return [
    { path: ends.path, kind: "replaced", added: [`the task ${ends.successor}`], removed: [`the task ${ends.task}`] },
  ];
}

function readFrozen(
  revisions: Revisions,
  edition: Edition,
  differences: readonly Difference[],
  policy: Policy,
): Contract | undefined {
  try {
    return revisions.read(edition, { isFrozen: true });
  } catch (error) {
    if (!(error instanceof Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
    // Someone who has fixed the file at the head needs to be told that the fault is in the frozen version.
    const message = `In the frozen version of this file, which is in force: ${error.message}`;
    const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${describeApprovers(policy)}.`;
    throw new Refusal(error.rule, message, fix, error.location);
  }
}

/**
 * The amended documents whose hash was anchored again, as `amend` does. They are reported as amendments, and not as
 * broken anchors too.
 */
function rehashed(contract: Contract, proposed: Contract | undefined, differences: readonly Difference[]): string[] {
  const hashIn = (one: Contract | undefined, file: string): string | undefined =>
    one?.anchors?.entries.find(({ path }) => path === file)?.sha;
  return differences.flatMap(({ path }) => {
    const hash = hashIn(proposed, path);
    return hash !== undefined && hash !== hashIn(contract, path) ? path : [];
  });
}

/** Why the contract would not unlock protected files if nobody approved this change. */
function lockReasonOf({ conventions }: Contract, progress: TaskProgress, trust: Trust): LockReason | undefined {
  if (progress.wasFinishedAtStart) return "task-finished";
  // A prose plan unlocks a protected file only after an approval, since whoever merges it does not expect it to grant
  // that.
  if (conventions.growsWithWork) return "needs-approval";
  if (progress.hasUsedUnlocks) return "work-landed";
  return isBelow(trust, "approved") ? "unmerged" : undefined;
}

/** An approval in the same change unlocks a protected file only with the content that the approver saw. */
async function findUnlocks(
  change: OpenChange,
  { scope }: Contract,
  lockReason: LockReason | undefined,
  { counted }: Approvals,
  trust: Trust,
): Promise<Pick<InForce, "lockReason" | "approvedFiles">> {
  if (!lockReason || lockReason === "task-finished" || counted.length === 0 || isBelow(trust, "approved"))
    return { lockReason, approvedFiles: [] };
  const named = exactPaths(scope.allowlist);
  const files = [...change.net.keys()].filter(
    (path) => named.has(toNfc(path)) && change.policy.protected.matches(path),
  );
  const commits = counted.map(({ commit }) => commit);
  const approvedFiles = await filterAsync(files, (path) => wasSeenAt(change, commits, path));
  return { lockReason: "changed-since-approval", approvedFiles };
}
