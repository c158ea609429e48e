// What front ends may ask about tasks.
import { factsOf } from "../evidence/facts.ts";
import type { Contract } from "../model/contract.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import { NO_TASK, newTask } from "../model/resolution.ts";
import type { LoadedChange } from "../plans/source.ts";
import { RULES, type RuleId } from "../rules/all.ts";
import type { Found } from "../tasks/catalogues.ts";
import { chooseTasks } from "../tasks/choose.ts";
import { STANCES } from "../tasks/stance.ts";
import { applyRules } from "./findings.ts";
import type { Finding } from "./report.ts";

export { type Found, cataloguesOf } from "../tasks/catalogues.ts";
export { concernsTask, namesLiveTask } from "../tasks/choose.ts";
export { findInForce } from "../tasks/in-force.ts";
export { type ListedTask, type ReadableTask, findArrivals, listProgress, listTasks } from "../tasks/list.ts";

interface AtHand {
  /** Where every task is finished, take the latest. */
  orLatest?: boolean;
  /** What to say where there is no task, in place of the usual advice. */
  fix?: string;
}

/** The tasks that the next write would be held to, and why that is only a guess, if it is. */
export async function tasksAtHand(
  change: LoadedChange,
  { orLatest, fix }: AtHand = {},
): Promise<{ tasks: [Found, ...Found[]]; guess?: string }> {
  const choice = await chooseTasks(change, STANCES.question);
  const { catalogue } = choice;
  if (!("absence" in choice))
    return { tasks: choice.tasks.map((task) => ({ catalogue, task })) as [Found, ...Found[]], guess: choice.guess };
  const { absence } = choice;
  if (absence.isMisnamed) throw new Refusal("task-ambiguous", absence.message, absence.fix);
  const task = orLatest ? catalogue.latest?.() : undefined;
  if (task) return { tasks: [{ catalogue, task }] };
  throw refusal(absence.message, (absence.canStart ? fix : undefined) ?? absence.fix);
}

/** Runs some of the rules on a contract, as if it arrived in a plan-only change. */
export async function judgeContract(
  change: LoadedChange,
  contract: Contract,
  ids: readonly RuleId[],
): Promise<Finding[]> {
  const facts = factsOf(change, { ...NO_TASK, planOnly: true, inForce: [newTask(contract)] });
  const rules = RULES.filter(({ id }) => ids.includes(id));
  return (await applyRules(rules, change, facts)).findings;
}
