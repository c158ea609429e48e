import type { Contract } from "../model/contract.ts";
import { isProduct } from "../model/files.ts";
import type { InForce, Resolution } from "../model/resolution.ts";
import { WriteScope } from "../model/write-scope.ts";
import type { Change } from "../change/change.ts";

/** A contract in force, with what it lets the change write. */
export interface ScopedTask extends InForce {
  scope: WriteScope;
}

/** What every rule sees. */
export interface Facts extends Omit<Resolution, "inForce">, Pick<Change, "policy" | "layout" | "net"> {
  contracts: ScopedTask[];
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
  const own = inForce.filter(({ linked }) => !linked);
  const needsLabels = ({ contract, linked }: InForce): boolean =>
    (linked ? inForce : own).length > 1 && (!resolution.planOnly || contract.conventions.growsWithWork);
  return {
    ...{ ...resolution, policy, layout, net, isSkipped },
    contracts: inForce.map((one) => {
      const contract = needsLabels(one) ? withLabels(one.contract) : one.contract;
      return { ...one, contract, scope: new WriteScope(contract, { policy, changed }) };
    }),
    draft: context.draft ?? false,
    mergeBase: span.mergeBase,
    isUnstarted: commits.every(
      ({ isUncommitted, writes }) => isUncommitted || !writes.some(({ kind }) => isProduct(kind)),
    ),
    selection: Object.entries({ task: request.task, ...request.relocation }).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, value],
    ),
    orderKnown: !request.commitsLost,
  };
}

function withLabels(contract: Contract): Contract {
  return { ...contract, criteria: contract.criteria.map((one) => ({ ...one, label: `${contract.task}/${one.id}` })) };
}
