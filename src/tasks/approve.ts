import type { OpenChange } from "../change/change.ts";
import { isSameVersion } from "../model/files.ts";
import { objectionTo } from "../model/policy/governance.ts";
import { shortOid } from "../model/text.ts";
import type { Found } from "./catalogues.ts";

export interface Approvals {
  counted: { login: string; commit: string }[];
  /** Explains each approval that does not count. */
  notes: string[];
}

/** An approval counts for a contract if the approved commit had the contract's documents as the head has them. */
export async function approvalsOf(change: OpenChange, found: Found): Promise<Approvals> {
  const { repo, span, policy, context } = change;
  const objectionToCommit = async (commit: string): Promise<string | undefined> => {
    const edited = await firstDifference(found, commit, span.head);
    if (edited !== undefined) return `${edited} has changed since the approved commit ${shortOid(commit)}`;
    // Files that the change leaves alone come from the base branch. If that is unguarded, the author could have pushed
    // them unseen.
    const unseen = context.baseGuarded === false ? await firstDifference(found, span.head, span.result) : undefined;
    return unseen && `${unseen} has changed on a base branch that nobody guards, so merge that in and ask again`;
  };

  const approvals: Approvals = { counted: [], notes: [] };
  for (const { login, commit: revision } of context.approvals ?? []) {
    const commit = await repo.findCommit(revision);
    const objection =
      objectionTo(login, policy, context) ??
      (commit === undefined
        ? `the approved commit ${revision} is not in the repository`
        : await objectionToCommit(commit));
    if (objection !== undefined) approvals.notes.push(`The approval by ${login} does not count: ${objection}.`);
    else if (commit !== undefined) approvals.counted.push({ login, commit });
  }
  return approvals;
}

async function firstDifference({ catalogue, task }: Found, one: string, other: string): Promise<string | undefined> {
  const [these, those] = [await catalogue.documentsAt(task, one), await catalogue.documentsAt(task, other)];
  return [...these].find(([name, revision]) => !isSameVersion(revision, those.get(name)))?.[0];
}
