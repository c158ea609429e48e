import { unique } from "../base/collections.ts";
import { trailerValues } from "../contract/declarations.ts";
import { type Write, isProduct } from "../contract/layout.ts";
import type { Role, RoleMap } from "../policy/roles.ts";

export interface ChangeCommit {
  /** Undefined for uncommitted work. */
  oid: string | undefined;
  subject: string;
  trailers: string;
  writes: Write[];
}

export interface Violation {
  write: Write;
  role: Role;
  stated: boolean;
}

export interface AttributedCommit extends ChangeCommit {
  role: Role;
  stated: boolean;
  unknownRoles: string[];
  violations: Violation[];
}

export interface Authority {
  roles: RoleMap;
  /** The roles that the policy's identities holds the author to. */
  held?: readonly Role[];
  /** Whether plan and code may share a commit that states no role. */
  mayMix: boolean;
}

export function attribute(commit: ChangeCommit, { roles, held, mayMix }: Authority): AttributedCommit {
  const names = unique(trailerValues(commit.trailers, "Mnm-Role"));
  const stated = names
    .flatMap((name) => roles.find(name) ?? [])
    .filter((role) => role !== roles.orchestrator || held?.includes(role));
  const inferred = roles.infer(commit.writes, held);
  // A trailer only narrows: unless the policy grants the stated role, the writes must also pass without it.
  const isGranted = stated.some((role) => held?.includes(role));
  const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);

  const violations = commit.writes.flatMap((write): Violation | never[] => {
    const broken = stated.find((role) => !role.mayWrite(write));
    if (broken) return { write, role: broken, stated: true };
    const isExcused = isGranted || (mixes && !isProduct(write.kind) && roles.planner.mayWrite(write));
    return isExcused || inferred.mayWrite(write) ? [] : { write, role: inferred, stated: false };
  });
  return {
    ...commit,
    role: stated[0] ?? inferred,
    stated: stated.length > 0,
    unknownRoles: names.filter((name) => !roles.find(name)),
    violations,
  };
}
