import type { Contract } from "../model/contract.ts";
import { criterionFinder } from "../model/criteria.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { Refusal, unlessRefused } from "../model/refusal.ts";
import { type Amendment, type InForce, lowerTrust } from "../model/resolution.ts";
import type { Part, Place, TaskFiles } from "../plans/source.ts";
import { type Difference, findDifferences } from "./amendments.ts";
import { approvalsOf } from "./approvals.ts";
import { namesLiveTask } from "./choose.ts";
import type { TaskHistory } from "./history.ts";
import { NOW, type Tasks } from "./timeline.ts";
import { protectedEntries } from "./unlocks.ts";
import { type Frozen, type Versions, freeze, notesOnLeftovers, versionsOf, withoutLeftovers } from "./versions.ts";

export interface Found {
  /** Undefined where the place holds no DoD. */
  inForce?: InForce;
  amendments: Amendment[];
  notes: string[];
}

interface Circumstances {
  planOnly?: boolean;
  /** Take the contract as it would land, where the check would hold to the frozen version. */
  followsAmendments?: boolean;
}

/** Which version of a place's contract the change is judged against, and how far it can be trusted. */
export function findInForce(
  history: TaskHistory,
  place: Place,
  { planOnly = false, followsAmendments = false }: Circumstances = {},
): Found {
  const { tasks } = history;
  const { policy } = tasks.change;
  const { approvedBy, notes } = approvalsOf(tasks, place);
  const isApproved = approvedBy.length > 0;
  const mayAmend = isApproved || policy.minTrust === "declared";

  const found = versionsOf(history, place);
  const endsTask = found.base.dod !== undefined && (found.isNewTask || !found.merged.dod);
  // A live task that the change goes by stays in force, whatever is put in its place.
  const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
  const versions = withoutLeftovers(history, isSwap && !planOnly ? { ...found, isNewTask: false } : found);
  const frozen = freeze(tasks, versions, planOnly);
  const differences = findDifferences(tasks, versions, frozen, planOnly);
  const followsHead = planOnly || mayAmend;
  const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
  const amendments = differences.map((difference): Amendment => ({ ...difference, status, endsNamedTask: isSwap }));
  if (endsTask && versions.isNewTask && history.isLive(place))
    amendments.push({
      ...replacement(tasks, versions),
      status: isApproved || isSwap ? status : "tolerated",
      endsNamedTask: isSwap,
    });

  // A change that finishes its task may delete the contract. It is still judged against it.
  const usesHead = planOnly || ((followsHead || (followsAmendments && !isSwap)) && versions.latest.dod !== undefined);
  const files = usesHead ? versions.latest : frozen.files;
  const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
  // A plan may be merged ahead of its DoD, and must be readable when the DoD comes.
  if (!contract && planOnly) tasks.reader.plan(files);
  if (!contract) return { amendments, notes };

  const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== undefined;
  const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
  const amended =
    differences.length === 0 ? frozen.trust : lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
  // Nobody planned a follow-up to finished work.
  const unapproved = life.finished ? lowerTrust(amended, "sequenced") : amended;
  // An approver saw the head, and not a frozen version that the head has deleted.
  const approved = usesHead ? "approved" : lowerTrust("approved", frozen.trust);
  return {
    inForce: {
      ...life,
      contract,
      proposed:
        usesHead || differences.length === 0
          ? undefined
          : unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
      trust: isApproved && unapproved !== "base" ? approved : unapproved,
      frozenTrust: frozen.trust,
      approvedBy,
      lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
      outgrown: (["dod", "plan"] as const).flatMap((part) => {
        const isSigned = versions.changed.includes(part)
          ? isApproved
          : isOnBase && landedAfterAnchors(history, place, part);
        return isSigned ? (files[part]?.path ?? []) : [];
      }),
    },
    amendments,
    notes: [...notes, ...notesOnLeftovers(versions)],
  };
}

function landedAfterAnchors({ timeline }: TaskHistory, place: Place, part: Part): boolean {
  const [file = Infinity, anchors = Infinity] = [part, "anchors" as const].map(
    (one) => timeline.lastEdit(place, one, NOW)?.time,
  );
  return file < anchors;
}

type Life = Pick<InForce, "delivered" | "finished" | "spent" | "lapsed">;

export const NEW_TASK: Life = { delivered: [], finished: false, spent: false, lapsed: false };

function lifeOf(history: TaskHistory, contract: Contract, files: TaskFiles): Life {
  const progress = history.progressOf(files);
  const find = criterionFinder(contract.dod.criteria);
  const finished = progress.isFinishedBy(NOW);
  const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
  return {
    delivered: progress.deliveredBy(NOW).flatMap((id) => find(id)?.id ?? []),
    finished,
    spent: finished && progress.isFinishedBy(history.fork),
    lapsed: finished || (hasUnlocks && history.isUsedUp(files, NOW)),
  };
}

function replacement({ reader }: Tasks, { place, base, merged }: Versions): Difference {
  const [removed = [], added = []] = [base, merged].map((files) => [`the task ${reader.idOf(files) ?? ""}`]);
  return { path: merged.dod?.path ?? place.paths.dod, kind: "replaced", added, removed };
}

function readFrozen(
  { reader, change: { policy, request } }: Tasks,
  { base, latest }: Versions,
  { files, early }: Frozen,
  differences: readonly Difference[],
): Contract | undefined {
  // Anchors that came with or after the work are checked, but they anchor no test: the work had started.
  const cameLate = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid;
  const anchors = cameLate && !request.commitsLost ? undefined : files.anchors;
  const additions = { beforeWork: request.commitsLost ? latest.anchors : early.anchors, afterWork: latest.anchors };
  try {
    return reader.contract({ ...files, anchors, manifest: latest.manifest ?? files.manifest }, policy, additions);
  } catch (error) {
    if (!(error instanceof Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
    // Whoever has mended a file at the head must learn that the fault is in the version before.
    const message = `In the frozen version of this file, which is in force: ${error.message}`;
    const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${describeApprovers(policy)}.`;
    throw new Refusal(error.rule, message, fix, error.location);
  }
}
