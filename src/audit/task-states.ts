import { findArrivals } from "../engine/arrivals.ts";
import { surveyPlans } from "../engine/frameworks.ts";
import type { Gate } from "../engine/gate.ts";
import { surveyTasks } from "../engine/task-states.ts";
import { checksOf, failuresAmong } from "../evidence/anchors.ts";
import type { OpenChange } from "../evidence/change.ts";
import { Presence } from "../evidence/presence.ts";
import type { Contract } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { Criterion } from "../model/dod.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { timeOf } from "./details.ts";
import type { TaskState } from "./model.ts";
import type { AuditOptions } from "./options.ts";

/** Every contract at `tip`, with what is still owed and what has decayed. */
export async function readTaskStates(gate: Gate, tip: string, options: AuditOptions): Promise<TaskState[]> {
  const change = await gate.open({
    base: tip,
    head: tip,
    policy: options.replay?.policy,
    relocation: options.relocation,
  });
  const tasks = await surveyTasks(change, async (place, contract) => {
    const written = await change.askTasks(({ timeline }) => timeline.writtenSinceDod(place));
    return {
      vanished: await findVanished(change, contract, written),
      brokenAnchors: (await failuresAmong(change.repo, change.span.base, checksOf(contract))).map(({ path }) => path),
    };
  });
  const surveyed = await surveyPlans(change);
  const live = tasks.filter((one) => !one.fault && !one.finished);
  const arrivals = await findArrivals(
    change,
    live,
    surveyed.filter(({ inForce }) => !inForce.finished),
  );
  const debtOf = (one: { owed: Criterion[] }): Pick<TaskState, "pending" | "owed" | "since"> => {
    const arrival = arrivals.get(one);
    return {
      pending: one.owed.map(({ id }) => id),
      owed: one.owed.map(({ id, text }) => ({ id, text })),
      since: arrival === undefined ? undefined : timeOf(arrival),
    };
  };
  const plans = surveyed.map((plan): TaskState => ({
    task: plan.inForce.contract.task,
    folder: plan.inForce.contract.folder,
    state: plan.inForce.finished ? "spent" : "pending",
    ...debtOf(plan),
    vanished: [],
    brokenAnchors: [],
    fault: null,
  }));
  const own = tasks.map((one): TaskState => {
    const named = { task: one.task, folder: one.place.folder };
    if (one.fault)
      return {
        ...named,
        state: "unreadable",
        pending: [],
        vanished: [],
        brokenAnchors: [],
        fault: one.fault.toFinding(),
      };
    return { ...named, state: one.finished ? "spent" : "pending", ...debtOf(one), ...one.detail, fault: null };
  });
  return [...own, ...plans];
}

/** A mapped file that is absent has vanished only if the branch wrote to it since the DoD. Otherwise it is yet to come. */
async function findVanished(
  change: OpenChange,
  contract: Contract,
  written: () => string[],
): Promise<TaskState["vanished"]> {
  const presence = new Presence(change, contract);
  const doomed = new Matcher(contract.plan?.filesToDelete ?? []);
  const vanished: TaskState["vanished"] = [];
  for (const { criterion, files } of mapCriteria(contract)) {
    for (const entry of files) {
      const isExpected = !entry.negated && !entry.alternatives.every(({ path }) => doomed.matches(path));
      if (!isExpected || (await presence.has(entry))) continue;
      const matcher = new Matcher([entry]);
      if (written().some((path) => matcher.matches(path))) vanished.push({ criterion: criterion.id, path: entry.text });
    }
  }
  return vanished;
}
