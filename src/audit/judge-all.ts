import v8 from "node:v8";
import pLimit from "p-limit";
import type { Report } from "../engine/report.ts";
import { errorReport } from "../engine/verdict.ts";
import type { Change, ChangeInfo } from "./model.ts";
import { type AuditOptions, isInShard } from "./options.ts";

const CHANGES_AT_ONCE = 4;

/** A change that is yet to be judged. Judging may add to `info`. */
export interface Case {
  info: Omit<ChangeInfo, "order">;
  /** Decides its shard. */
  key: number;
  judge(): Promise<Report>;
}

/** Judges this shard's share of the cases, which come oldest first. One that fails to be judged stops no other. */
export async function judgeAll(cases: readonly Case[], options: AuditOptions): Promise<Change[]> {
  // V8 lets garbage reach four times the live heap, and the larger the process, the slower it is to start git.
  if (!options.isGuest) v8.setFlagsFromString("--heap-growing-percent=25");
  const share = [...cases.entries()].filter(([, { key }]) => isInShard(key, options.shard));
  let done = 0;
  return pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
    const report = await one.judge().catch(errorReport);
    options.onProgress(++done, share.length);
    const { name, ...rest } = one.info;
    return { change: { name, order, ...rest }, ...report };
  });
}
