import { posix } from "node:path";
import type { Gate } from "../engine/gate.ts";
import { checksOf, failuresAmong } from "../evidence/anchors.ts";
import type { OpenChange } from "../evidence/change.ts";
import { Presence } from "../evidence/presence.ts";
import type { Contract } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { asRefusal } from "../model/refusal.ts";
import { byCodeUnit } from "../model/text.ts";
import type { Place } from "../sources/source.ts";
import { candidates } from "../tasks/choose.ts";
import { findInForce } from "../tasks/in-force.ts";
import type { LoadedChange } from "../tasks/load.ts";
import { NOW } from "../tasks/timeline.ts";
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
  const places = await change.askTasks((history) => {
    const all = candidates(history);
    history.timeline.expect(all.map((place) => history.timeline.filesAt(place, NOW)));
    return all;
  });
  const states: TaskState[] = [];
  for (const place of places.sort((a, b) => byCodeUnit(a.folder, b.folder))) {
    const { folder } = place;
    const blank = { task: posix.basename(folder), folder, state: "unreadable" as const };
    const found = await inspect(change, place).catch((error: unknown) => ({ fault: asRefusal(error).toFinding() }));
    states.push({ ...blank, pending: [], vanished: [], brokenAnchors: [], fault: null, ...found });
  }
  return states;
}

async function inspect(change: LoadedChange, place: Place): Promise<Partial<TaskState>> {
  const { inForce, written } = await change.askTasks((history) => ({
    ...findInForce(history, place),
    written: history.timeline.writtenSinceDod(place),
  }));
  if (!inForce) return {};
  const { contract, delivered, finished } = inForce;
  const owed = mapCriteria(contract).filter(
    ({ criterion, verifyOnly }) => !verifyOnly && !delivered.includes(criterion.id),
  );
  return {
    task: contract.task,
    state: finished ? "spent" : "pending",
    pending: finished ? [] : owed.map(({ criterion }) => criterion.id),
    vanished: await findVanished(change, contract, written),
    brokenAnchors: (await failuresAmong(change.repo, change.span.base, checksOf(contract))).map(({ path }) => path),
  };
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
