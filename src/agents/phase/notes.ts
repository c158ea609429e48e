import { type Change, uncommittedWrites } from "../../evidence/change.ts";
import { isProduct } from "../../model/files.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { Resolution } from "../../model/resolution.ts";
import { listed } from "../../model/text.ts";
import type { Leftovers } from "./leftovers.ts";
import type { PhaseRecord } from "./run-log.ts";

export function needsScope({ powers, allow }: Role): boolean {
  return powers.kinds.includes("test") || allow.patterns.length > 0;
}

/** Where the pull request's check will ask more of the contract than this phase did. */
export function notesOnContract(change: Change, resolution: Resolution | undefined, role: Role): string[] {
  if (!needsScope(role)) return [];
  const { inForce: [inForce] = [], amendments = [], absence } = resolution ?? {};
  if (!inForce) return [`Only the role and the protected files were checked. ${absence?.message ?? ""}`];
  const { dod, planPath } = inForce.contract;
  const amended = amendments.flatMap(({ path, status }) => (status === "refused" ? path : []));
  const uncommitted = uncommittedWrites(change).flatMap(({ path }) =>
    [dod.path, planPath].includes(path) && !amended.includes(path) ? path : [],
  );
  return [
    ...about(amended, "Changed since it was frozen", "The pull request's check needs it restored or approved."),
    ...about(uncommitted, "Not committed", "The pull request's check needs the contract committed before the work."),
  ];
}

/** What an earlier phase left, which this one is not blamed for and does not commit. */
export function notesOnDirt(
  change: Change,
  { status, writes }: PhaseRecord,
  leftovers: Leftovers,
  commit = false,
): string[] {
  const own = new Set(writes);
  const rejected = [...leftovers.keys()].filter((path) => !own.has(path));
  const dirt = uncommittedWrites(change).flatMap(({ path, kind }) =>
    isProduct(kind) && !own.has(path) && !leftovers.has(path) ? path : [],
  );
  return [
    ...about(rejected, "Rejected in an earlier phase, and still there", "The pull request's check will see it."),
    ...(commit && status === "ok" ? about(dirt, "Changed before this phase", "--commit leaves that to you.") : []),
    ...(commit && status !== "ok" ? ["--commit made no commit."] : []),
  ];
}

function about(names: readonly string[], what: string, consequence: string): string[] {
  return names.length > 0 ? [`${what}: ${listed(names)}. ${consequence}`] : [];
}
