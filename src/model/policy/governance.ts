import type { Context } from "./context.ts";
import { type Level, type Policy, loginKey } from "./policy.ts";

/**
 * The level of `contract-missing`. Any default for planning tools was already put into the policy when the change was
 * opened.
 */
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

/**
 * Whether `governs` matches on something that a change's author can choose, such as a branch name. Only logins are
 * authenticated.
 */
export function governsByChoice({ governs: { branches, labels, committers, tasks } }: Policy): boolean {
  return branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
}

export function governsEveryone(policy: Policy): boolean {
  return policy.governs.authors.length === 0 && !governsByChoice(policy);
}

/**
 * Says why `governs` matches the change, as a clause to follow "because". `addresses` are the emails in its commits.
 */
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
  // The audit of a range has only git to go by. If the policy lists signs that git shows and none matched, the change
  // is not governed.
  const listsShownSign =
    governs.authors.length + governs.committers.patterns.length + (branch ? governs.branches.patterns.length : 0) > 0;
  if (isFromGit && listsShownSign) return undefined;
  // If a fact is unknown, the change is governed, so that leaving out the context never skips a change.
  if (governs.authors.length > 0 && !author) return "its author is not known here, and may be an agent";
  if (governs.branches.patterns.length > 0 && !branch) return "its branch is not known here";
  return governs.labels.length > 0 && !labels ? "its labels are not known here" : undefined;
}

/** Why this person may not approve, accept or waive the change. Undefined if they may. */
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

/** Names who can approve, as a phrase for use in a message. */
export function describeApprovers({ approvers }: Policy): string {
  return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}
