import type { Repository } from "../git/repository.ts";
import type { Span } from "../git/span.ts";
import { addressesOf, declared, nameInBranch } from "../model/declarations.ts";
import type { Write } from "../model/files.ts";
import type { Context, Issue } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { ResultsSource } from "../model/results.ts";
import { type ChangeCommit, type Outset, outsetOf } from "./commits.ts";
import type { Layout } from "./layout.ts";

/** Paths from the repository's root that stand in for a contract's usual ones. */
export interface Relocation {
  dod?: string;
  plan?: string;
  spec?: string;
}

export interface LinkedIssues {
  issues: Issue[];
  /** Notes about the issues that could not be read. */
  notes: string[];
}

/** One change to judge. Commits are object ids. */
export interface Request {
  base: string;
  head: string;
  /** The base's name, for the report alone. */
  baseBranch?: string;
  /** A scratch commit on top of `head` that holds the uncommitted work. */
  workTree?: string;
  /** The commit to read the policy from, or the policy itself. By default it is read from the base's tip. */
  policy?: string | Policy;
  task?: string;
  relocation?: Relocation;
  context?: Context;
  /** Asks the forge for the linked issues, where the context has none. It is called only if they matter. */
  readIssues?: () => Promise<LinkedIssues>;
  /** Test results for the final state of the change. */
  results?: ResultsSource;
  /**
   * The head's branch as git knows it. It may name the task, but only the context's branch can exempt a change from the
   * policy.
   */
  branch?: string;
  /** In the Action: the path of the running workflow in this repository, or null where it is another repository's. */
  workflow?: string | null;
  /**
   * Treat all of the base's tasks as unfinished, since the clone lacks the history to tell. Only the hook sets this.
   */
  takesTasksForOpen?: boolean;
  /** A squash or rebase has replaced the commits that were written. */
  commitsLost?: boolean;
  /** The context holds only what git shows, as in the audit of a range. */
  isFromGit?: boolean;
  /** What the caller has to add to the report's notes. */
  notes?: readonly string[];
}

/** A change under its policy, before any contract is read. */
export interface Change {
  request: Request;
  context: Context;
  policy: Policy;
  layout: Layout;
  span: Span;
  net: ReadonlyMap<string, Write>;
  commits: ChangeCommit[];
  outset: Outset;
}

/** A change with the repository that holds it. */
export interface OpenChange extends Change {
  repo: Repository;
}

export function buildChange(request: Request, span: Span, layout: Layout): Change {
  const commits = span.commits.map((commit): ChangeCommit => {
    const { oid, parents, subject, committerAddress, trailers, takenFromBase } = commit;
    const [isUncommitted, writes] = [oid === request.workTree, layout.classify(commit.writes)];
    return { oid, parents, isUncommitted, subject, committerAddress, trailers, writes, takenFromBase };
  });
  const net = new Map<string, Write>();
  const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : undefined;
  for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
  const context = withRequesters(request.context ?? {}, span);
  return { request, context, policy: layout.policy, layout, span, net, commits, outset: outsetOf(commits) };
}

/**
 * Copilot records whoever asked for a pull request as its commits' co-author. GitHub does not count that person's
 * approval, so we treat them as an author too.
 */
function withRequesters(context: Context, { commits }: Span): Context {
  if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
  const own = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress));
  const logins = own
    .flatMap(addressesOf)
    .flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
  return { ...context, coAuthors: [...(context.coAuthors ?? []), ...logins] };
}

/** The tasks that the change names: with the flag or else in its trailers and its description. */
export function declaredNames({ request, commits, context }: Change): string[] {
  return request.task === undefined ? declared("Mnm-Task", commits, context.body) : [request.task];
}

export function branchNames({ request, context }: Change): string[] {
  return nameInBranch(context.branch ?? request.branch);
}
