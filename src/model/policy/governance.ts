import type { Context } from "./context.ts";
import { type Level, type Policy, loginKey } from "./policy.ts";

/** The level of `contract-missing`. The policy of an open change already holds the default for planning tools. */
export function contractLevel(policy: Policy): Level {
  return policy.rules["contract-missing"] ?? "error";
}

/** False where contracts are optional, so that a change with none can pass. */
export function requiresContract(policy: Policy): boolean {
  return contractLevel(policy) === "error";
}

/** Agents push to other people's pull requests too, so the pushers count with the author. */
function writersOf({ author, pushers }: Context): string[] {
  return author ? [author, ...(pushers ?? [])] : [];
}

export function isAuthorExempt(policy: Policy, context: Context): boolean {
  const writers = writersOf(context);
  return writers.length > 0 && writers.every((login) => policy.exempt.authors.includes(loginKey(login)));
}

/** Whether `governs` lists a sign that whoever opens a change can choose. Only the author is authenticated. */
export function governsByChoice({ governs: { branches, labels, committers, tasks } }: Policy): boolean {
  return branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
}

export function governsEveryone(policy: Policy): boolean {
  return policy.governs.authors.length === 0 && !governsByChoice(policy);
}

/** The sign under `governs` that the change shows, to follow "because". `addresses` are those in its commits. */
export function signOf(
  { governs }: Policy,
  context: Context,
  addresses: readonly string[],
  isFromGit = false,
): string | undefined {
  const { author, branch, labels } = context;
  const login = writersOf(context).find((one) => governs.authors.includes(loginKey(one)));
  if (login !== undefined) return login === author ? `its author is ${login}` : `${login} pushed to it`;
  if (branch && governs.branches.matches(branch)) return `its branch is ${branch}`;
  const label = labels?.find((one) => governs.labels.includes(loginKey(one)));
  if (label !== undefined) return `it has the label ${label}`;
  const address = addresses.find((one) => governs.committers.matches(one));
  if (address !== undefined) return `a commit's author or co-author is ${address}`;
  // An audit of a range goes by the signs that git shows, unless the policy lists none of those.
  const listsShownSign =
    governs.authors.length + governs.committers.patterns.length + (branch ? governs.branches.patterns.length : 0) > 0;
  if (isFromGit && listsShownSign) return undefined;
  // What is unknown is governed, so that leaving out the context never skips a change.
  if (governs.authors.length > 0 && !author) return "its author is not known here";
  if (governs.branches.patterns.length > 0 && !branch) return "its branch is not known here";
  return governs.labels.length > 0 && !labels ? "its labels are not known here" : undefined;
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
