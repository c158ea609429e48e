import { Layout, type Write } from "../sources/mnm/layout.ts";
import type { Mainline } from "../git/mainline.ts";
import type { Repository } from "../git/repository.ts";
import type { Span } from "../git/span.ts";
import type { Context } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { ChangeCommit } from "../rules/attribution.ts";
import type { Request } from "./request.ts";
import type { StoredFiles } from "./stored-files.ts";

export interface Sources {
  repo: Repository;
  files: StoredFiles;
  mainline: Mainline;
}

/** A change under its policy, before any contract is read. */
export interface Scene extends Sources {
  request: Request;
  context: Context;
  policy: Policy;
  layout: Layout;
  span: Span;
  net: ReadonlyMap<string, Write>;
  commits: ChangeCommit[];
  /** The commit just before each first implementation commit. Branches merged together can have one each. */
  eves: (string | undefined)[];
  /** The planning files that the change wrote before any of its implementation. */
  writtenEarly: ReadonlySet<string>;
  notes: string[];
}

export function setScene(sources: Sources, request: Request, span: Span, policy: Policy): Scene {
  const layout = new Layout(policy.tests, request.relocation);
  const commits: ChangeCommit[] = [];
  const eves: (string | undefined)[] = [];
  const writtenEarly = new Set<string>();
  const withWork = new Set<string>();

  for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
    const writes = layout.classify(changes);
    commits.push({ oid: oid === request.workTree ? undefined : oid, subject, trailers, writes, takenFromBase });
    const followsWork = parents.some((parent) => withWork.has(parent));
    if (followsWork || writes.some(({ kind }) => kind === "product")) {
      withWork.add(oid);
      if (!followsWork) eves.push(parents[0]);
    } else {
      for (const { path } of writes) writtenEarly.add(path);
    }
  }
  const net = new Map<string, Write>();
  const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : undefined;
  for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
  const notes = [...(request.notes ?? [])];
  return {
    ...sources,
    request,
    context: request.context ?? {},
    policy,
    layout,
    span,
    net,
    commits,
    eves,
    writtenEarly,
    notes,
  };
}

export function uncommittedWrites({ commits }: Scene): Write[] {
  return commits.flatMap(({ oid, writes }) => (oid === undefined ? writes : []));
}
