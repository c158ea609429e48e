import { posix } from "node:path";
import { asRefusal } from "../model/refusal.ts";
import type { Contract } from "../model/contract.ts";
import { mapCriteria } from "../model/mapping.ts";
import { findInForce } from "../tasks/in-force.ts";
import { type Slot, listFolders, prefetchContracts, relocatedSlot, slotIn } from "../tasks/slot.ts";
import { findBrokenAnchors } from "../evidence/anchor-check.ts";
import { Presence } from "../evidence/presence.ts";
import type { Gate } from "../engine/gate.ts";
import type { Scene } from "../engine/scene.ts";
import { Matcher } from "../model/paths/matcher.ts";
import type { Standing } from "./model.ts";
import type { AuditOptions } from "./options.ts";

/** Every contract at `tip`, with what is still owed and what has decayed. */
export async function readStanding(gate: Gate, tip: string, { replay, relocation }: AuditOptions): Promise<Standing[]> {
  const scene = await gate.survey({ base: tip, head: tip, policy: replay?.policy, relocation });
  const relocated = await relocatedSlot(scene);
  await prefetchContracts(scene, relocated);
  const standing: Standing[] = [];
  for (const slot of relocated ? [relocated] : (await listFolders(scene)).map(slotIn)) {
    const blank = {
      task: posix.basename(slot.folder),
      folder: slot.folder,
      state: "unreadable" as const,
      pending: [],
      vanished: [],
      brokenAnchors: [],
      fault: null,
    };
    const found = await inspect(scene, slot).catch((error: unknown) => ({
      fault: asRefusal(error).toFinding(),
    }));
    if (found) standing.push({ ...blank, ...found });
  }
  return standing;
}

async function inspect(scene: Scene, slot: Slot): Promise<Partial<Standing> | undefined> {
  const { contract, delivered, spent } = await findInForce(scene, slot, false);
  if (!contract) return undefined;
  const owed = spent
    ? []
    : mapCriteria(contract).filter(({ criterion, verifyOnly }) => !verifyOnly && !delivered.has(criterion));
  return {
    task: contract.task,
    state: spent ? "spent" : "pending",
    pending: owed.map(({ criterion }) => criterion.id),
    vanished: await findVanished(scene, contract),
    brokenAnchors: (await findBrokenAnchors(scene, contract)).map(({ anchor }) => anchor.path),
  };
}

/** A mapped file that is absent has vanished only if the branch wrote to it since the DoD. Otherwise it is yet to come. */
async function findVanished(scene: Scene, contract: Contract): Promise<Standing["vanished"]> {
  const { mainline, span } = scene;
  const presence = new Presence(scene, contract);
  const doomed = new Matcher(contract.plan?.filesToDelete ?? []);
  const vanished: Standing["vanished"] = [];
  for (const { criterion, files } of mapCriteria(contract)) {
    for (const entry of files) {
      if (
        entry.negated ||
        entry.alternatives.every(({ path }) => doomed.matches(path)) ||
        (await presence.atHead(entry))
      )
        continue;
      const matcher = new Matcher([entry]);
      const { landings } = await mainline.since(span.base, contract.dod.path);
      if (landings.some(({ paths }) => paths.some((path) => matcher.matches(path))))
        vanished.push({ criterion: criterion.id, path: entry.text });
    }
  }
  return vanished;
}
