import type { Held } from "../evidence/facts.ts";
import { EXIT, type Explanation } from "../model/finding.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import { isBelow } from "../model/resolution.ts";
import { atEntry, defineRule, leniencyFor } from "./rule.ts";
import { entryFor } from "./wording.ts";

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
    for (const path of net.keys())
      if (isLocked(path, policy, contracts)) yield { path, ...explain(path, policy, contracts[0]) };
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
  judgeWrite({ path }, { policy, task }) {
    if (!isLocked(path, policy, task ? [task] : [])) return undefined;
    return { ...explain(path, policy, task), entry: undefined, pattern: policy.protected.decidedBy(path) };
  },
});

export function isLocked(path: string, policy: Policy, contracts: readonly Held[]): boolean {
  const unlocks = ({ scope, trust, spent, lapsed }: Held): boolean =>
    scope.names(path) && !spent && !lapsed && !isBelow(trust, "approved");
  return policy.protected.matches(path) && !contracts.some(unlocks);
}

function explain(path: string, policy: Policy, task?: Held): Explanation & { entry?: string } {
  const approval = `an approval from ${describeApprovers(policy)}`;
  if (task?.contract.prose) {
    const message = "A protected file, which a plan of this kind unlocks only if it names the file and is approved.";
    return {
      message,
      fix: `Undo this change, or ${task.scope.names(path) ? "" : "name it in the plan and "}get ${approval}.`,
    };
  }
  const listedBut = (cause: string, fix: string): Explanation => ({
    message: `A protected file. The plan lists it, but ${cause}.`,
    fix,
  });
  const message = "A protected file: only a merged or approved plan that lists its exact path unlocks it.";
  if (!task)
    return {
      message,
      fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`,
    };
  if (!task.scope.names(path)) {
    return {
      message,
      fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`,
      entry: entryFor(path),
    };
  }
  if (task.spent)
    return listedBut(
      "the task is finished and unlocks nothing",
      `Write a new contract that lists the exact path, and get ${approval}.`,
    );
  if (task.lapsed)
    return listedBut(
      "by now the base branch has changed a file for each of its criteria",
      `Undo this change, or get ${approval}.`,
    );
  return listedBut(
    "nobody has approved or merged that plan",
    `Get ${approval}, or merge the plan into a guarded branch first.`,
  );
}
