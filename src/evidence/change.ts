import type { Repository } from "../git/repository.ts";
import type { Span } from "../git/span.ts";
import { addressesOf } from "../model/declarations.ts";
import type { FileChange, Write } from "../model/files.ts";
import type { Context } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { ResultsSource } from "../model/results.ts";
import type { Layout } from "../plans/layout.ts";
import type { Relocation } from "../plans/spec/source.ts";

/** One change to judge. Commits are object ids. */
export interface Request {
  base: string;
  head: string;
  /** A scratch commit on top of `head` that holds the uncommitted work. */
  workTree?: string;
  /** The commit whose policy applies, or a policy in its place. The base tip's by default. */
  policy?: string | Policy;
  task?: string;
  relocation?: Relocation;
  context?: Context;
  /** Test results, which are those of the change as it ends. */
  results?: ResultsSource;
  /** The head's branch as git knows it. It may name the task, but only the context's branch can skip a change. */
  branch?: string;
  /** In the Action: the path of the running workflow in this repository, or null where it is another repository's. */
  workflow?: string | null;
  /** A squash or rebase has replaced the commits that were written. */
  commitsLost?: boolean;
  /** What the caller has to add to the report's notes. */
  notes?: readonly string[];
}

export interface ChangeCommit {
  /** Undefined for uncommitted work. */
  oid: string | undefined;
  subject: string;
  trailers: string;
  writes: Write[];
  /** For a merge: where it settled a conflict with the base branch's version, which is nobody's write. */
  takenFromBase?: FileChange[];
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
  /** The commit just before the work started. Branches that were merged together can have one each. */
  beforeWork: (string | undefined)[];
  /** The files that the change wrote before any of its work. */
  writtenEarly: ReadonlySet<string>;
}

/** A change with the repository that holds it. */
export interface OpenChange extends Change {
  repo: Repository;
}

export function buildChange(request: Request, span: Span, layout: Layout): Change {
  const commits: ChangeCommit[] = [];
  const beforeWork: (string | undefined)[] = [];
  const writtenEarly = new Set<string>();
  const withWork = new Set<string>();

  for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
    const writes = layout.classify(changes);
    commits.push({ oid: oid === request.workTree ? undefined : oid, subject, trailers, writes, takenFromBase });
    const followsWork = parents.some((parent) => withWork.has(parent));
    if (followsWork || writes.some(({ kind }) => kind === "product")) {
      withWork.add(oid);
      if (!followsWork) beforeWork.push(parents[0]);
    } else {
      for (const { path } of writes) writtenEarly.add(path);
    }
  }
  const net = new Map<string, Write>();
  const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : undefined;
  for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
  const context = withRequesters(request.context ?? {}, span);
  return { request, context, policy: layout.policy, layout, span, net, commits, beforeWork, writtenEarly };
}

/** Copilot makes whoever asked for a pull request its commits' co-author, and GitHub does not count their approval. */
function withRequesters(context: Context, { commits }: Span): Context {
  if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
  const own = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress));
  const logins = own
    .flatMap(addressesOf)
    .flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
  return { ...context, coAuthors: [...(context.coAuthors ?? []), ...logins] };
}

export function uncommittedWrites({ commits }: Change): Write[] {
  return commits.flatMap(({ oid, writes }) => (oid === undefined ? writes : []));
}
