import type { Gate } from "../engine/gate.ts";
import { findArrivals, listProgress } from "../engine/tasks.ts";
import { checksOf, failuresAmong } from "../evidence/anchors.ts";
import type { OpenChange } from "../change/change.ts";
import { Presence } from "../evidence/presence.ts";
import type { Contract } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { asRefusal } from "../model/refusal.ts";
import { timeOf } from "./details.ts";
import type { TaskState } from "./model.ts";
import type { AuditOptions } from "./options.ts";

/** Every contract at `tip`, with what it still owes, its vanished files and its broken anchors. */
export async function readTaskStates(gate: Gate, tip: string, options: AuditOptions): Promise<TaskState[]> {
  const change = await gate.open({
    base: tip,
    head: tip,
    policy: options.replay?.policy,
    relocation: options.relocation,
  });
  const tasks = await listProgress(change);
  const arrivals = await findArrivals(
    change,
    tasks.filter((one) => !one.fault && !one.isFinished),
  );
  const states: TaskState[] = [];
  for (const one of tasks) {
    const blank = { task: one.id, folder: one.task.folder, pending: [], vanished: [], brokenAnchors: [] };
    try {
      if (one.fault) throw one.fault;
      const contract = one.inForce?.contract;
      const [written, arrival] = [await one.catalogue.writtenSince?.(one.task), arrivals.get(one)];
      const broken = contract ? await failuresAmong(change.repo, change.span.base, checksOf(contract)) : [];
      states.push({
        ...blank,
        state: one.isFinished ? "spent" : "pending",
        pending: one.owed.map(({ id }) => id),
        owed: one.owed.map(({ id, text }) => ({ id, text })),
        since: arrival === undefined ? undefined : timeOf(arrival),
        vanished: written && contract ? await findVanished(change, contract, written) : [],
        brokenAnchors: broken.map(({ path }) => path),
        fault: null,
      });
    } catch (error) {
      states.push({ ...blank, state: "unreadable", fault: asRefusal(error).toFinding() });
    }
  }
  return states;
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
