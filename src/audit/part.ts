import type { Gate } from "../engine/gate.ts";
import { asRefusal } from "../model/refusal.ts";
import type { AuditPart, Change } from "./model.ts";
import { type AuditOptions, describeTarget, isInShard } from "./options.ts";
import { readTaskStates } from "./task-states.ts";

export function emptyPart({ target, replay, shard }: AuditOptions): AuditPart {
  const replayedPolicy = replay?.digest ?? null;
  return {
    schema: 1,
    target: describeTarget(target),
    replayedPolicy,
    shard: shard ?? null,
    gaps: [],
    tip: null,
    contracts: [],
    changes: [],
  };
}

export function gapOf(what: string, error: unknown): string {
  const { message, fix, location } = asRefusal(error);
  const where = location.path === undefined ? "" : `${location.path}:${location.line ?? 1}: `;
  return `${what} ${where}${message.replace(/\.?$/, ".")} ${fix}`;
}

/** The changes, with the contracts as they stand at `tip`. Only the first shard reads those. */
export async function partWith(gate: Gate, tip: string, changes: Change[], options: AuditOptions): Promise<AuditPart> {
  const part = { ...emptyPart(options), tip, changes };
  try {
    return isInShard(0, options.shard) ? { ...part, contracts: await readTaskStates(gate, tip, options) } : part;
  } catch (error) {
    return { ...part, gaps: [gapOf("The branch's contracts were not read.", error)] };
  }
}
