import { Refusal } from "../model/refusal.ts";
import { counted, decodeText, toNfc } from "../model/text.ts";
import { type Contract, listsPaths } from "../model/contract.ts";
import { isProduct } from "../sources/mnm/layout.ts";
import { lastTerminalRow } from "../sources/mnm/verdict-log.ts";
import { MODE, isRegularFile } from "../git/tree.ts";
import type { ContractEvidence } from "../rules/evidence.ts";
import { WriteScope } from "../rules/write-scope.ts";
import type { InForce } from "../tasks/in-force.ts";
import type { Scene } from "../engine/scene.ts";
import { findBrokenAnchors } from "./anchor-check.ts";
import { traceCriteria } from "./trace.ts";

export async function gatherContractEvidence(
  scene: Scene,
  contract: Contract,
  inForce: InForce,
  planOnly: boolean,
): Promise<ContractEvidence> {
  const { trust, frozenTrust, approvedBy, spent, lapsed, delivered, sides } = inForce;
  if (!planOnly) requireScope(contract);
  const writes = [...scene.net.values()].filter(
    ({ path, kind }) => isProduct(kind) && (!planOnly || contract.anchoredTests.has(toNfc(path))),
  );
  const scope = new WriteScope(
    contract,
    { trust, spent, lapsed },
    scene.policy,
    writes.map(({ path }) => path),
  );

  if (!contract.plan) scene.notes.push(`The task ${contract.task} has no plan, so traceability was not checked.`);
  const outside = contract.anchors.filter((anchor) => anchor.outside).length;
  if (outside > 0) scene.notes.push(`Not checked: ${counted(outside, "anchor")} outside the repository.`);
  return {
    contract,
    scope,
    trust,
    frozenTrust,
    approvedBy,
    product: writes.map((write) => ({ write, ground: scope.groundFor(write.path, write.oldMode === MODE.absent) })),
    trace: await traceCriteria(scene, contract, delivered, planOnly),
    brokenAnchors: await findBrokenAnchors(scene, contract),
    lastRun: await readLastRun(scene, contract, sides.slot.log),
  };
}

export function requireScope({ dod, plan, needsPlan }: Contract): void {
  if (plan || needsPlan || listsPaths(dod.scope)) return;
  const inert = dod.inertLines.find(({ section }) => section === "scope");
  throw new Refusal(
    "contract-malformed",
    `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` "${inert.text}" names no path.` : ""}`,
    'List the paths that the work may write under a heading "## Write scope", one bullet each, or add a plan.',
    { path: dod.path, line: inert?.line ?? 1 },
  );
}

async function readLastRun(
  { files, span }: Scene,
  contract: Contract,
  path: string,
): Promise<ContractEvidence["lastRun"]> {
  const log = await files.find(span.head, path);
  if (!log || !isRegularFile(log.mode)) return undefined;
  const row = lastTerminalRow(decodeText(await files.bytes(log, "logBytes")), contract.dodHashes);
  return row && { ...row, path };
}
