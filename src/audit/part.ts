import v8 from "node:v8";
import pLimit from "p-limit";
import type { Gate } from "../engine/gate.ts";
import { errorReport } from "../engine/verdict.ts";
import { asRefusal } from "../model/refusal.ts";
import { type Judged, timeOf } from "./details.ts";
import type { AuditPart, Change, ChangeInfo } from "./model.ts";
import type { AuditOptions } from "./options.ts";
import { dayOf } from "./report/outline.ts";
import { readTaskStates } from "./task-states.ts";

const CHANGES_AT_ONCE = 4;

/** A change that is yet to be judged. Judging may add to `info`. */
export interface PendingChange {
  info: Omit<ChangeInfo, "order">;
  /** Decides its shard. It is stable between jobs, so that a pull request opened meanwhile moves no other. */
  key: number;
  judge(): Promise<Judged>;
}

/**
 * Judges this shard's share of the changes, oldest first. A change that cannot be judged does not stop the others. The
 * first shard also reads the contracts at `tip`.
 */
export async function judgePart(
  gate: Gate,
  tip: string,
  pending: PendingChange[],
  options: AuditOptions,
): Promise<AuditPart> {
  // V8 lets garbage reach four times the live heap, and the larger the process, the slower it is to start git.
  if (!options.isGuest) v8.setFlagsFromString("--heap-growing-percent=25");
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  const share = [...pending.entries()].filter(([, { key }]) => key % count === index - 1);
  let done = 0;
  const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]): Promise<Change> => {
    const { report, about } = await one.judge().catch((error: unknown): Judged => ({ report: errorReport(error) }));
    options.onProgress(++done, share.length);
    const { name, ...rest } = one.info;
    return { change: { name, order, ...rest, ...about }, ...report };
  });
  const part = { ...emptyPart(options), tip, changes };
  try {
    return index === 1 ? { ...part, contracts: await readTaskStates(gate, tip, options) } : part;
  } catch (error) {
    return { ...part, gaps: [gapOf("The branch's contracts were not read.", error)] };
  }
}

export function emptyPart({ target, replay, shard }: AuditOptions): AuditPart {
  const scope = { target: target.words, replayedPolicy: replay?.digest ?? null, shard: shard ?? null };
  // SOURCE_DATE_EPOCH is the usual way to ask a tool for reproducible output.
  const fixed = Number(process.env.SOURCE_DATE_EPOCH);
  const madeOn = dayOf(timeOf(fixed > 0 ? fixed : Date.now() / 1000));
  return { schema: 1, madeOn, ...scope, gaps: [], tip: null, contracts: [], changes: [] };
}

export function gapOf(what: string, error: unknown): string {
  const { message, fix, location } = asRefusal(error);
  const where = location.path === undefined ? "" : `${location.path}:${location.line ?? 1}: `;
  return `${what} ${where}${message.replace(/\.?$/, ".")} ${fix}`;
}
