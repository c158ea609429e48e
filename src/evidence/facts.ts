import { isProduct } from "../model/files.ts";
import type { InForce, Resolution } from "../model/resolution.ts";
import { WriteScope } from "../model/write-scope.ts";
import type { Change } from "./change.ts";

/** A contract in force, with what it lets the change write. */
export interface Held extends InForce {
  scope: WriteScope;
}

/** What every rule sees. */
export interface Facts extends Omit<Resolution, "inForce">, Pick<Change, "policy" | "layout" | "net"> {
  /** At most one, unless the change is plan-only. */
  contracts: Held[];
  draft: boolean;
  mergeBase: string;
  /** No commit of the change holds work yet. */
  isUnstarted: boolean;
  /** The flags with which a command finds the same contract. */
  selection: string[];
  /** False where a squash or rebase has lost the commits, and with them the order of the work. */
  orderKnown: boolean;
  /** The policy leaves the change alone, apart from the rules that always hold. */
  isSkipped: boolean;
}

export function factsOf(change: Change, { inForce, ...resolution }: Resolution, isSkipped = false): Facts {
  const { policy, layout, net, context, request, span, commits } = change;
  const changed = [...net.keys()];
  return {
    ...{ ...resolution, policy, layout, net, isSkipped },
    contracts: inForce.map((one) => ({ ...one, scope: new WriteScope(one.contract, policy, changed) })),
    draft: context.draft ?? false,
    mergeBase: span.mergeBase,
    isUnstarted: commits.every(({ oid, writes }) => oid === undefined || !writes.some(({ kind }) => isProduct(kind))),
    selection: Object.entries({ task: request.task, ...request.relocation }).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, value],
    ),
    orderKnown: !request.commitsLost,
  };
}
