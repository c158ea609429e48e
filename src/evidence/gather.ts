import { unique } from "../model/collections.ts";
import { MODE, type Write, isProduct, isRegularFile } from "../model/files.ts";
import type { Location } from "../model/finding.ts";
import { enforceLimit } from "../model/limits.ts";
import { decodeText, toNfc } from "../model/text.ts";
import type { Ground } from "../model/write-scope.ts";
import { type TerminalRow, lastTerminalRow } from "../plans/mnm/verdict-log.ts";
import { findBrokenAnchors } from "./anchors.ts";
import type { Change, OpenChange } from "./change.ts";
import type { Facts, Held } from "./facts.ts";
import type { TiedResults } from "./results/tie.ts";
import { attributeCommits } from "./roles.ts";
import { traceContracts } from "./trace.ts";
import { versionsOf } from "./versions.ts";

/** What a rule may ask for besides. Each is gathered only for a rule that is on. */
const GATHERERS = {
  commits: attributeCommits,
  grounds: findGrounds,
  traces: traceContracts,
  brokenAnchors: findBrokenAnchors,
  lastRuns: readLastRuns,
  weakenedTests: async (change, facts) => (await import("./substance.ts")).findWeakenedTests(change, facts),
  hollowWork: async (change, facts) => (await import("./substance.ts")).findHollowWork(change, facts),
  weakerChecks: async (change) => (await import("./substance.ts")).findWeakerChecks(change),
  results: readResults,
} satisfies Record<string, (change: OpenChange, facts: Facts) => unknown>;

const READ_CODE = ["weakenedTests", "hollowWork", "weakerChecks"] as const;

export type Need = keyof typeof GATHERERS;
export type Evidence<Needs extends Need = Need> = Facts & {
  [One in Needs]: Awaited<ReturnType<(typeof GATHERERS)[One]>>;
};

export async function gather<Needs extends Need>(
  change: OpenChange,
  facts: Facts,
  needs: readonly Needs[],
): Promise<Evidence<Needs>> {
  const gathered: Partial<Record<Need, unknown>> = {};
  const reading = READ_CODE.filter((need) => (needs as readonly Need[]).includes(need));
  if (reading.length > 0) {
    const { READS } = await import("./substance.ts");
    // So that the files of all are fetched in one batch.
    await versionsOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
  }
  // In turn, so that of two faults the same one is always reported.
  for (const need of unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
  return { ...facts, ...gathered } as Evidence<Needs>;
}

/** Why each product file that a contract answers for may be written, or may not. */
function findGrounds({ net }: Change, { contracts, planOnly }: Facts): (Held & { product: GroundedWrite[] })[] {
  return contracts.map((held) => {
    const anchored = new Set(held.contract.anchoredTests);
    const product: GroundedWrite[] = [];
    for (const write of net.values()) {
      if (isProduct(write.kind) && (!planOnly || anchored.has(toNfc(write.path))))
        product.push({ write, ground: held.scope.groundFor(write.path, write.oldMode === MODE.absent) });
    }
    return { ...held, product };
  });
}

interface GroundedWrite {
  write: Write;
  ground: Ground;
}

async function readLastRuns({ repo, span }: OpenChange, { contracts }: Facts): Promise<(TerminalRow & Location)[]> {
  const runs: (TerminalRow & Location)[] = [];
  for (const { logPath: path, dodHashes } of contracts.map(({ contract }) => contract)) {
    const log = await repo.entryAt(span.result, path);
    if (!log || !isRegularFile(log.mode)) continue;
    enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
    const row = lastTerminalRow(decodeText(await repo.readBlob(log.oid)), dodHashes);
    if (row) runs.push({ ...row, path });
  }
  return runs;
}

/** The tests of a plan-only change are meant to fail, so its results are not read. */
async function readResults(
  change: OpenChange,
  { contracts: [held], planOnly }: Facts,
): Promise<TiedResults | undefined> {
  if (!held || planOnly) return undefined;
  const results = await change.request.results?.read();
  return results && (await import("./results/tie.ts")).tieResults(change, held.contract, results);
}
