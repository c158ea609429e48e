import type { Context } from "./context.ts";
import { type Policy, loginKey } from "./policy.ts";

export interface Skip {
  reason: string;
  /** Only the author is authenticated. Whoever opens a change chooses its branch, labels and paths. */
  byAuthor: boolean;
}

interface Traits {
  isAllExempt: boolean;
  /** Its commits' addresses, or its task, make it a governed change. */
  isClaimed: boolean;
}

/** Why the policy leaves this change alone, if it does. */
export function skipFor(policy: Policy, context: Context, { isAllExempt, isClaimed }: Traits): Skip | undefined {
  // Agents push to other people's pull requests too.
  const writers = context.author ? [context.author, ...(context.pushers ?? [])].map(loginKey) : undefined;
  if (writers?.every((login) => policy.exempt.authors.includes(login))) {
    return { reason: `The policy exempts the author ${context.author ?? ""}.`, byAuthor: true };
  }
  const { authors, branches, labels, committers, tasks } = policy.governs;
  const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
  // What is unknown is governed, so that leaving out the context never skips a change.
  const isGoverned =
    isClaimed ||
    (authors.length === 0 && !governsByChoice) ||
    (authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true)) ||
    (branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch))) ||
    (labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true));
  if (!isGoverned)
    return { reason: "Nothing under the policy's governs matches this change.", byAuthor: !governsByChoice };
  if (isAllExempt) {
    return { reason: "The policy exempts every path that changed.", byAuthor: false };
  }
  return undefined;
}

/** Why this person may not approve, accept or waive the change, if so. */
export function objectionTo(login: string, policy: Policy, context: Context): string | undefined {
  if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) {
    return "they are its author, and the policy does not set self-approval";
  }
  if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) {
    return "they asked for it, which makes them its author too, and the policy does not set self-approval";
  }
  if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) {
    return "they are not among the policy's approvers";
  }
  return undefined;
}

/** Who can approve, to stand in a sentence. */
export function describeApprovers({ approvers }: Policy): string {
  return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}
