// What the commands that edit a contract say of a planning tool's plans, which only that tool edits.
import { findProse, surveyPlans } from "../../engine/frameworks.ts";
import { describeApprovers } from "../../model/policy/governance.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { refusal } from "../../model/refusal.ts";
import { isSameName } from "../../model/text.ts";
import { ROOT_FOLDER } from "../../plans/mnm/source.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { STANCES } from "../../tasks/stance.ts";

export const HOW_PLANS_END = "A planning tool's plan ends when its steps are ticked, or when the tool archives it.";

export async function refuseToEditPlan(change: LoadedChange): Promise<void> {
  const prose = await findProse(change, STANCES.question);
  if (prose?.absence) throw refusal(prose.absence.message, prose.absence.fix);
  const contract = prose?.inForce[0]?.contract;
  if (!contract?.prose) return;
  throw refusal(
    `${contract.task} is planned with ${contract.prose.source}, whose files mnm-gate does not write.`,
    `Edit the plan, and name each further path in the step that writes it. Once work has begun, that counts with an approval from ${describeApprovers(change.policy)}.`,
    { path: contract.planPath },
  );
}

/** `fix` says what to do instead. */
export async function refuseNamesOfPlans(change: LoadedChange, names: readonly string[], fix: string): Promise<void> {
  for (const { source, inForce } of names.length > 0 ? await surveyPlans(change) : []) {
    const { task, planPath } = inForce.contract;
    if (names.some((name) => isSameName(name, task)))
      throw refusal(`${task} is planned with ${source}, so nothing was changed.`, fix, { path: planPath });
  }
}

export async function warnOfHidingPlans(change: LoadedChange): Promise<string[]> {
  if (change.policy.source.file.plans) return [];
  const names = [...new Set((await surveyPlans(change)).map(({ source }) => source))].join(", ");
  if (names === "") return [];
  return [
    `Warning: once the base has ${ROOT_FOLDER}/, plans of ${names} are read only if ${POLICY_PATH} says plans: [${names}]`,
  ];
}
