import { unique } from "../model/collections.ts";
import { trailerValues } from "../model/declarations.ts";
import { type PathKind, type Write, isProduct } from "../model/files.ts";
import { loginKey } from "../model/policy/policy.ts";
import type { Role, RoleMap } from "../model/policy/roles.ts";
import type { Change } from "../change/change.ts";
import type { ChangeCommit } from "../change/commits.ts";
import type { Facts } from "./facts.ts";

export interface Violation {
  write: Write;
  role: Role;
  stated: boolean;
}

export interface AttributedCommit extends Omit<ChangeCommit, "oid"> {
  /** Undefined for uncommitted work. */
  oid: string | undefined;
  role: Role;
  stated: boolean;
  unknownRoles: string[];
  violations: Violation[];
}

interface Authority {
  roles: RoleMap;
  /** The roles that the policy's `identities` allows the author. */
  held?: readonly Role[];
  /** Whether plan and code may share a commit that states no role. */
  mayMix: boolean;
}

export function attributeCommits(
  { commits, context, policy }: Change,
  { contracts, orderKnown }: Facts,
): AttributedCommit[] {
  const authority = {
    roles: policy.roles,
    held: context.author ? policy.identities.get(loginKey(context.author)) : undefined,
    mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0),
  };
  // A squash holds the work of every role, and its commits were judged before they were squashed.
  const squashes = new Set(contracts.map(({ squashedIn }) => squashedIn));
  return orderKnown ? commits.flatMap((commit) => (squashes.has(commit.oid) ? [] : attribute(commit, authority))) : [];
}

function attribute(commit: ChangeCommit, { roles, held, mayMix }: Authority): AttributedCommit {
  const names = unique(trailerValues(commit.trailers, "Mnm-Role"));
  const stated = names
    .flatMap((name) => roles.find(name) ?? [])
    .filter((role) => role !== roles.orchestrator || held?.includes(role));
  const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : new Set<Write>();
  const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
  const inferred = roles.infer(judged, held);
  // A trailer cannot widen what a commit may write. Unless the policy grants the stated role, the writes must also fit
  // the inferred one.
  const isGranted = stated.some((role) => held?.includes(role));
  const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);

  const violations = judged.flatMap((write): Violation | never[] => {
    const broken = stated.find((role) => !role.mayWrite(write));
    if (broken) return { write, role: broken, stated: true };
    const isExcused = isGranted || (mixes && !isProduct(write.kind) && roles.planner.mayWrite(write));
    return isExcused || inferred.mayWrite(write) ? [] : { write, role: inferred, stated: false };
  });
  return {
    ...commit,
    oid: commit.isUncommitted ? undefined : commit.oid,
    role: stated[0] ?? inferred,
    stated: stated.length > 0,
    unknownRoles: names.filter((name) => !roles.find(name)),
    violations,
  };
}

/** One commit may bring a contract with the tests that it anchors: the planner's and the test author's work together. */
function testsAnchoredWithPlan(
  writes: readonly Write[],
  { planner, testAuthor }: RoleMap,
  held?: readonly Role[],
): Set<Write> {
  const has = (wanted: PathKind): boolean => writes.some(({ kind }) => kind === wanted);
  const isGranted = [planner, testAuthor].every((role) => held?.includes(role) ?? true);
  if (!isGranted || has("product") || !has("planning") || !has("test-record")) return new Set();
  return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}
