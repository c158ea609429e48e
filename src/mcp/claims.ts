import * as z from "zod/mini";
import { statePath } from "../agents/state-path.ts";
import { StateFile } from "../agents/state.ts";
import { requireScope } from "../engine/judge.ts";
import { judgeLocal } from "../engine/local.ts";
import type { Repository } from "../git/repository.ts";
import { textsOf } from "../model/contract.ts";
import { parsePattern } from "../model/paths/pattern.ts";
import { ScopeLists, sharedEntries } from "../model/paths/shared-scope.ts";
import { type Refusal, refusal } from "../model/refusal.ts";
import { listed } from "../model/text.ts";
import { renderText } from "../report/text.ts";
import { LANES } from "../plans/spec/lanes.ts";
import { type PlanEntry, type WritingWorkspace, choiceOf, findPlan, moveTo, readPlanEntry } from "./plans.ts";

const claimSchema = z.object({
  key: z.string(),
  name: z.string(),
  holder: z.string(),
  worktree: z.string(),
  /** The DoD's SHA-256. */
  digest: z.string(),
  /** Lists of patterns that must all allow a path. */
  scope: z.array(z.array(z.string())),
  /** The lane that a spec goes back to when it is released. */
  cameFrom: z.optional(z.enum(LANES)),
  expiresAt: z.string(),
  /** Other worktrees still see a finished plan as open, so its record stays. */
  completed: z.optional(z.boolean()),
});
type Claim = z.infer<typeof claimSchema>;

const claimsSchema = z.object({ schema: z.literal(1), claims: z.array(claimSchema) });
type Claims = z.infer<typeof claimsSchema>;

/** In the folder that all of a repository's worktrees share. */
export function claimsOf({ places }: Repository): StateFile<Claims> {
  return new StateFile<Claims>(statePath(places.commonDir, "claims.json"), claimsSchema, { schema: 1, claims: [] });
}

export function isLive({ completed, expiresAt }: Claim): boolean {
  return !completed && Date.parse(expiresAt) > Date.now();
}

const MINUTE_MS = 60_000;

/** Takes a lease on a plan, or renews the holder's own. */
export async function claim(
  workspace: WritingWorkspace,
  name: string,
  holder: string,
  minutes: number,
): Promise<object> {
  const plan = await findPlan(workspace, name);
  if (plan.lane === "review-needed")
    throw refusal(`${plan.name} is finished and waits for review.`, "Claim another plan.");
  const { change, project } = workspace;
  const { contract } = (await readPlanEntry(workspace, plan)).inForce;
  requireScope(contract);
  if (contract.missingPlan !== undefined)
    throw refusal(`${plan.name} has no plan yet.`, "Have a planner write it first.");
  const scope = [contract.scope.allowlist, contract.scope.stated].map(textsOf);
  const [digest = ""] = contract.digests;

  return claimsOf(change.repo).update((state) => {
    const earlier = state.claims.find(({ key }) => key === plan.key);
    if (earlier && isLive(earlier) && earlier.holder !== holder) throw heldBy(earlier);
    if (earlier?.completed && earlier.digest === digest && earlier.worktree !== project.root) {
      throw refusal(`${plan.name} was completed in ${earlier.worktree}.`, "Claim another plan.");
    }
    const others = state.claims.filter((other) => other !== earlier);
    for (const other of others.filter(isLive)) {
      const shared = sharedEntries(scopeOf(scope), scopeOf(other.scope));
      if (shared.length === 0) continue;
      const message = `${plan.name} may write ${listed(shared)}, and so may ${other.name}, which is claimed until ${other.expiresAt}.`;
      throw refusal(message, "Claim another plan, or wait for that one.");
    }
    const expiresAt = new Date(Date.now() + minutes * MINUTE_MS).toISOString();
    const cameFrom = plan.lane === "in-progress" ? earlier?.cameFrom : plan.lane;
    const path = moveTo("in-progress", plan, project);
    state.claims = [
      ...others,
      { key: plan.key, name: plan.name, holder, worktree: project.root, digest, scope, cameFrom, expiresAt },
    ];
    return { claimed: plan.name, path, holder, expiresAt };
  });
}

export async function release(workspace: WritingWorkspace, name: string, holder: string): Promise<object> {
  const plan = await findPlan(workspace, name);
  return claimsOf(workspace.change.repo).update((state) => {
    const own = ownClaim(state, plan, holder);
    state.claims = state.claims.filter((other) => other !== own);
    return { released: plan.name, path: moveTo(own.cameFrom ?? "features", plan, workspace.project) };
  });
}

/** Runs the gate on the working tree, and ends the claim only if the work passes. */
export async function complete(workspace: WritingWorkspace, name: string, holder: string): Promise<object> {
  const plan = await findPlan(workspace, name);
  const { change, project, local } = workspace;
  const claims = claimsOf(change.repo);
  ownClaim(claims.read(), plan, holder);
  const report = await judgeLocal({ ...local, ...choiceOf(plan, project) });
  if (report.verdict === "fail" || report.verdict === "error") {
    throw new GateRefusal(
      `${plan.name} is not complete, and the claim stays yours.\n\n${renderText(report, { color: false })}`,
    );
  }
  if (report.planOnly || report.changedFiles === 0) {
    throw refusal(
      `No work on ${plan.name} differs from the base branch.`,
      "Do the work on a branch of its own, or release the claim.",
    );
  }
  return claims.update((state) => {
    ownClaim(state, plan, holder).completed = true;
    return {
      completed: plan.name,
      path: moveTo("review-needed", plan, project),
      verdict: report.verdict,
      trust: report.trust,
      next: plan.lane && `The pull request's check must be given this spec: --spec, or the Action's input spec.`,
    };
  });
}

/** Its message is a whole report. */
export class GateRefusal extends Error {}

/** A lease that ran out is still its holder's until another takes the plan. */
function ownClaim({ claims }: Claims, plan: PlanEntry, holder: string): Claim {
  const found = claims.find(({ key, completed }) => key === plan.key && !completed);
  if (found?.holder === holder) return found;
  throw found && isLive(found)
    ? heldBy(found)
    : refusal(`You hold no claim on ${plan.name}.`, "Claim it with plans_claim first.");
}

function scopeOf(lists: readonly string[][]): ScopeLists {
  return new ScopeLists(lists.map((list) => list.map((text) => parsePattern(text))));
}

function heldBy({ name, holder, expiresAt }: Claim): Refusal {
  return refusal(
    `${name} is claimed by ${holder} until ${expiresAt}.`,
    `Claim another plan, or wait for the lease to end. If it is your own from an earlier session, pass agent: "${holder}".`,
  );
}
