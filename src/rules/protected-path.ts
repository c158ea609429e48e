import type { ScopedTask } from "../evidence/facts.ts";
import { EXIT, type Explanation } from "../model/finding.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { LockReason } from "../model/resolution.ts";
import { atEntry, defineRule, leniencyFor } from "./rule.ts";
import { entryFor } from "./wording.ts";

const UNLISTED = "This is a protected file. Only a merged or approved plan that lists its exact path unlocks it.";

export const protectedPath = defineRule({
  id: "protected-path",
  severity: "error",
  exit: EXIT.scope,
  summary: "A protected file was changed or unlocked without approval",
  reviewAccepts: true,
  acceptedFor: () => "content",
  alwaysHolds: true,
  *judgeChange(evidence) {
    const { policy, net, newUnlocks, contracts } = evidence;
    // With no plan, a review is the whole cure, so the finding does not send the author off to write one.
    const byReview = policy.reviewAccepts &&
      contracts.length === 0 && {
        message: "This is a protected file, so a change to it needs a reviewer.",
        fix: `Undo this change, or get an approval from ${describeApprovers(policy)}.`,
      };
    for (const path of net.keys())
      if (isLocked(path, policy, contracts)) yield { path, ...(byReview || explain(path, policy, contracts)) };
    for (const [path, entry] of newUnlocks) {
      if (net.has(path)) continue;
      yield {
        ...atEntry(entry),
        path,
        message: `Once merged, this entry would unlock the protected file ${path}.`,
        fix: `Get an approval from ${describeApprovers(policy)}, or remove the entry.`,
        atMost: evidence.planOnly ? undefined : leniencyFor(evidence),
      };
    }
  },
  judgeWrite({ path }, { policy, tasks }) {
    // The next write makes a version that no approver has seen.
    const unseen = tasks.map((task) => ({ ...task, approvedFiles: [] }));
    if (!isLocked(path, policy, unseen)) return undefined;
    return { ...explain(path, policy, tasks), entry: undefined, pattern: policy.protected.decidedBy(path) };
  },
});

export function isLocked(path: string, policy: Policy, tasks: readonly ScopedTask[]): boolean {
  const unlocks = ({ scope, lockReason, approvedFiles }: ScopedTask): boolean =>
    scope.names(path) && (!lockReason || approvedFiles.includes(path));
  return policy.protected.matches(path) && !tasks.some(unlocks);
}

function explain(path: string, policy: Policy, all: readonly ScopedTask[]): Explanation & { entry?: string } {
  const approval = `an approval from ${describeApprovers(policy)}`;
  const listing = all.find(({ scope }) => scope.names(path));
  if (listing?.lockReason) {
    const [cause, fix] = explainLock(listing.lockReason, approval);
    return {
      message: `This is a protected file. The ${listing.linked ? listing.contract.path : "plan"} lists it, but ${cause}.`,
      fix,
    };
  }
  const task = all.find(({ linked }) => !linked);
  if (!task)
    return {
      message: UNLISTED,
      fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`,
    };
  if (task.contract.scope.strictness !== "exact")
    return { message: UNLISTED, fix: `Undo this change, or name it in the plan and get ${approval}.` };
  const fix = `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`;
  return { message: UNLISTED, fix, entry: entryFor(path) };
}

function explainLock(reason: LockReason, approval: string): [cause: string, fix: string] {
  const undoOrApprove = `Undo this change, or get ${approval}.`;
  switch (reason) {
    case "task-finished":
      return [
        "the task is finished and unlocks nothing",
        `Write a new contract that lists the exact path, and get ${approval}.`,
      ];
    case "work-landed":
      return [
        "its work seems to be merged: by now the base branch has changed a file for each of its criteria",
        undoOrApprove,
      ];
    case "needs-approval":
      return ["a plan of this kind unlocks it only with an approval", undoOrApprove];
    case "changed-since-approval":
      return ["this version of it is not the one that was approved", undoOrApprove];
    case "linked":
      return ["an issue unlocks no protected file", undoOrApprove];
    case "unmerged":
      return [
        "nobody has approved or merged that plan",
        `Get ${approval}, or merge the plan into a guarded branch first.`,
      ];
  }
}
