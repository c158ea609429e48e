// Contracts that the forge links to a change. Each has one version, so nothing is chosen, frozen or compared.
import { hasScope } from "../model/contract.ts";
import { objectionTo, requiresContract } from "../model/policy/governance.ts";
import { loginKey } from "../model/policy/policy.ts";
import { type InForce, type Resolution, newTask } from "../model/resolution.ts";
import type { LinkedTask, LoadedChange } from "../plans/source.ts";

export interface Links {
  inForce: InForce[];
  notes: string[];
}

export async function findLinks(change: LoadedChange): Promise<Links> {
  const { tasks = [], notes = [] } = (await change.linked?.(change)) ?? {};
  return { inForce: tasks.map((task) => inForceOf(task, change)), notes };
}

/** Whether an approver's linked contract gives the scope, in which case there is no need to guess the change's task. */
export function setsTheTask({ inForce }: Links): boolean {
  return inForce.some(({ contract, trust }) => trust === "approved" && hasScope(contract));
}

/** Adds the linked contracts to the change's own. One that has a scope satisfies a policy that requires a contract. */
export function withLinks<Own extends Pick<Resolution, "inForce" | "absence" | "notes">>(
  own: Own,
  links: Links,
  { policy }: LoadedChange,
): Own {
  const hasLiveScope = [...own.inForce, ...links.inForce].some((one) => !one.isFinished && hasScope(one.contract));
  const setAside = links.inForce.filter(({ isFinished }) => isFinished && hasLiveScope);
  const binding = links.inForce.filter((one) => !setAside.includes(one));
  const scoped = binding.filter(({ contract }) => hasScope(contract));
  const isRequired = requiresContract(policy);
  const needsTrust = isRequired && own.inForce.length === 0 && !setsTheTask(links);
  const linked = binding.map((one) => ({
    ...one,
    linked: { onlyWarns: !isRequired && one.trust === "declared", needsTrust: needsTrust && scoped.includes(one) },
  }));

  const [unscoped] = binding;
  const orElse = unscoped ? ` Or list the paths in ${unscoped.contract.path}, under the heading "Write scope".` : "";
  const isMet = scoped.length > 0 && !own.absence?.isMisnamed;
  return {
    ...own,
    inForce: [...own.inForce, ...linked],
    absence: own.absence && !isMet ? { ...own.absence, fix: own.absence.fix + orElse } : undefined,
    notes: [
      ...own.notes,
      ...links.notes,
      ...setAside.map(({ contract }) => `The closed ${contract.path} is left out, since the change has a live task.`),
    ],
  };
}

function inForceOf({ contract, editor, isFinished }: LinkedTask, { request, policy }: LoadedChange): InForce {
  // Use the request's own context, which does not count whoever asked an agent for the change as an author. Their issue
  // is the agent's assignment.
  const { author, coAuthors } = request.context ?? {};
  const { login, canWrite } = editor;
  const isAuthorsOwn = [author, ...(coAuthors ?? [])].some((one) => one && loginKey(one) === loginKey(login ?? ""));
  const isApproved = login !== undefined && canWrite && !isAuthorsOwn && objectionTo(login, policy, {}) === undefined;
  // Nobody planned a follow-up to finished work, so its trust is capped.
  const trust = !isApproved ? "declared" : isFinished ? "sequenced" : "approved";
  return {
    ...newTask(contract),
    ...{ trust, frozenTrust: trust, isAuthorsOwn, isFinished, wasFinishedAtStart: isFinished },
    lockReason: "linked",
  };
}
