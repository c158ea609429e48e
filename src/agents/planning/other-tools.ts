// What the commands that edit a contract say of a planning tool's plans, which only that tool edits.
import { listTasks } from "../../engine/tasks.ts";
import { unique } from "../../model/collections.ts";
import type { Contract } from "../../model/contract.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { refusal } from "../../model/refusal.ts";
import { isSameName } from "../../model/text.ts";
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import { type LoadedChange, readsOtherPlans } from "../../plans/source.ts";

export const HOW_PLANS_END = "A planning tool's plan ends when its steps are ticked, or when the tool archives it.";

/** `fix` says what to do instead. */
export async function refuseNamesOfPlans(change: LoadedChange, names: readonly string[], fix: string): Promise<void> {
  for (const { task, tool = "", plan } of names.length > 0 ? await plansOfTools(change) : []) {
    if (names.some((name) => isSameName(name, task)))
      throw refusal(`${task} is planned with ${tool}, so nothing was changed.`, fix, { path: plan?.path });
  }
}

export async function warnOfHidingPlans(change: LoadedChange): Promise<string[]> {
  if (change.policy.source.file.plans) return [];
  const names = unique((await plansOfTools(change)).flatMap(({ tool }) => (tool === "markdown" ? [] : tool))).join(
    ", ",
  );
  if (names === "") return [];
  return [
    `Warning: once the base has ${ROOT_FOLDER}/, plans of ${names} are read only if ${POLICY_PATH} says plans: [${names}]`,
  ];
}

async function plansOfTools(change: LoadedChange): Promise<Contract[]> {
  const tasks = readsOtherPlans(change) ? await listTasks(change) : [];
  return tasks.flatMap((one) =>
    one.task.isKept && !one.fault && one.inForce.contract.tool ? one.inForce.contract : [],
  );
}
