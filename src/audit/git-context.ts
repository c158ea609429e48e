// What git shows of who made a change, in the terms that a policy's `governs` and `exempt` use.
import type { Commit } from "../git/raw-output.ts";
import { groupBy, unique } from "../model/collections.ts";
import { mergedBranch } from "../model/declarations.ts";
import type { Context } from "../model/policy/context.ts";

/** GitHub's and GitLab's private addresses hold the login. Bots use theirs as their name too. */
function loginOf({ author, authorAddress }: Commit): string {
  return /^(?:\d+[+-])?(.+)@users\.noreply\./i.exec(authorAddress)?.[1] ?? author;
}

/** `commits` are the change's own, oldest first. Whoever wrote most of them stands for a pull request's author. */
export function contextFromGit(landing: Commit, commits: readonly Commit[]): Context {
  const logins = commits.filter(({ parents }) => parents.length < 2).map(loginOf);
  const branch = landing.parents.length > 1 ? mergedBranch(landing.subject) : undefined;
  return { author: commonest(logins) ?? loginOf(landing), pushers: unique(logins), branch };
}

/** The last of them wins a tie, since the plan comes before the work. */
export function commonest(names: readonly string[]): string | undefined {
  const groups = [...groupBy(names.toReversed(), (name) => name)];
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
