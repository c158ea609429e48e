import { unique } from "../model/collections.ts";
import { isRegularFile } from "../model/files.ts";
import type { Location } from "../model/finding.ts";
import { enforceLimit, limitOf } from "../model/limits.ts";
import { decodeText } from "../model/text.ts";
import { type TerminalRow, lastTerminalRow } from "../plans/mnm/verdict-log.ts";
import { findGeneratedInPlans, findUnaccounted } from "./admissions.ts";
import { findBrokenAnchors } from "./anchors.ts";
import { findAllAdmitting } from "./breadth.ts";
import type { OpenChange } from "../change/change.ts";
import type { FalseClaim } from "./claims.ts";
import type { Facts } from "./facts.ts";
import type { OldTests } from "./results/old-tests.ts";
import type { TiedResults } from "./results/tie.ts";
import { attributeCommits } from "./roles.ts";
import { findUnprovenSteps } from "./steps.ts";
import { traceContracts } from "./trace.ts";
import { readerOf } from "./versions.ts";

/** The further evidence that a rule may ask for. Each is gathered only if an enabled rule needs it. */
const GATHERERS = {
  commits: attributeCommits,
  unaccounted: findUnaccounted,
  allAdmitting: findAllAdmitting,
  generatedInPlans: findGeneratedInPlans,
  unprovenSteps: findUnprovenSteps,
  traces: traceContracts,
  brokenAnchors: findBrokenAnchors,
  lastRuns: readLastRuns,
  weakenedTests: async (change, facts) => (await import("./substance.ts")).findWeakenedTests(change, facts),
  hollowTests: async (change) => (await import("./hollow-tests.ts")).findHollowTests(change),
  hollowWork: async (change, facts) => (await import("./substance.ts")).findHollowWork(change, facts),
  weakerChecks: async (change) => (await import("./substance.ts")).findWeakerChecks(change),
  fakedCode: async (change) => (await import("./substance.ts")).findFakedCode(change),
  falseClaims: checkDescription,
  results: readResults,
  oldTests: readOldTests,
} satisfies Record<string, (change: OpenChange, facts: Facts) => unknown>;

const READ_CODE = ["weakenedTests", "hollowWork", "weakerChecks", "fakedCode"] as const;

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
    // Fetch the files for all gatherers in one batch.
    await readerOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
  }
  // The gatherers run one after another, so that if two fail, the same one is always reported.
  for (const need of unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
  return { ...facts, ...gathered } as Evidence<Needs>;
}

async function readLastRuns({ repo, span }: OpenChange, { contracts }: Facts): Promise<(TerminalRow & Location)[]> {
  const runs: (TerminalRow & Location)[] = [];
  for (const { logPath: path, digests } of contracts.map(({ contract }) => contract)) {
    if (path === undefined) continue;
    const log = await repo.entryAt(span.result, path);
    if (!log || !isRegularFile(log.mode)) continue;
    enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
    const row = lastTerminalRow(decodeText(await repo.readBlob(log.oid)), digests);
    if (row) runs.push({ ...row, path });
  }
  return runs;
}

/**
 * A quick test before the claim reader is loaded. Every claim has a file's name, a folder, or a word for tests, docs or
 * code.
 */
const MAY_CLAIM = /\w\.[a-z]|\w\/|test|\bdoc|no code|file|licen[cs]e|codeowners|\s\.\w/i;

/** A plan-only change is skipped, since its description is about the work that is still to come. */
async function checkDescription(change: OpenChange, { planOnly }: Facts): Promise<FalseClaim[]> {
  const description = change.context.body ?? "";
  if (planOnly || description.length > limitOf("descriptionLength") || !MAY_CLAIM.test(description)) return [];
  return (await import("./claims.ts")).findFalseClaims(change, description);
}

/** The tests of a plan-only change are meant to fail, so its results are not read. */
async function readResults(change: OpenChange, { contracts, planOnly }: Facts): Promise<TiedResults | undefined> {
  if (contracts.length === 0 || planOnly) return undefined;
  const results = await change.request.results?.read();
  const read = contracts.map(({ contract }) => contract);
  return results && (await import("./results/tie.ts")).tieResults(change, read, results);
}

async function readOldTests(change: OpenChange, { planOnly }: Facts): Promise<OldTests | undefined> {
  const cases = planOnly ? undefined : await change.request.results?.readOld?.();
  return cases && (await import("./results/old-tests.ts")).compareOldTests(change, cases);
}
