import { readStack } from "../agents/planning/stack.ts";
import { viewContract } from "../engine/contract-view.ts";
import { type LocalChange, judgeLocal } from "../engine/local.ts";
import { textsOf } from "../model/contract.ts";
import { asRefusal } from "../model/refusal.ts";
import { mostUseful } from "../report/selection.ts";
import { claimsOf, isLive } from "./claims.ts";
import { type Workspace, choiceOf, findPlan, listPlans, readPlanEntry } from "./plans.ts";

/** An agent's context is small. */
const MOST_FINDINGS = 100;

export async function projectInfo(workspace: Workspace, role?: string): Promise<object> {
  const { policy, request } = workspace.change;
  return {
    root: workspace.project.root,
    branch: request.branch ?? null,
    base: request.base,
    role: role ?? null,
    roles: policy.roles.all.map(({ name, remit }) => ({ name, mayWrite: remit })),
    policy: { mode: policy.mode, minTrust: policy.minTrust, protected: textsOf(policy.protected.patterns) },
    stack: readStack(workspace.project),
    plans: (await listPlans(workspace)).map(({ name }) => name),
  };
}

/** One that cannot be read is listed with its fault, and hides no other. */
export async function describePlans(workspace: Workspace): Promise<object> {
  const { change } = workspace;
  const { claims } = claimsOf(change.repo).read();
  const plans: object[] = [];
  for (const plan of await listPlans(workspace)) {
    const claim = claims.find(({ key }) => key === plan.key);
    const lease = claim && isLive(claim) ? { holder: claim.holder, expiresAt: claim.expiresAt } : null;
    const about = {
      name: plan.name,
      path: plan.path,
      lane: plan.lane ?? null,
      source: plan.tool,
      claim: lease,
    };
    try {
      const { inForce, isFinished } = await readPlanEntry(workspace, plan);
      const { contract } = inForce;
      const isDone =
        plan.lane === "review-needed" || (claim?.completed === true && claim.digest === contract.digests[0]);
      const isSpent = !plan.lane && isFinished;
      const state = lease ? "claimed" : isDone ? "completed" : isSpent ? "spent" : "open";
      plans.push({ ...about, state, scope: textsOf(contract.scope.allowlist) });
    } catch (error) {
      plans.push({ ...about, state: "unreadable", fault: asRefusal(error).toFinding() });
    }
  }
  return { plans };
}

export async function describePlan(workspace: Workspace, { name }: { name: string }): Promise<object> {
  const plan = await findPlan(workspace, name);
  const { inForce } = await readPlanEntry(workspace, plan);
  const textOf = (path: string): string | undefined => workspace.project.text(path, "dodBytes");
  const titled = (path: string): string => `<!-- ${path} -->\n${textOf(path) ?? ""}`;
  const text = plan.tool ? inForce.contract.documents.map(titled).join("\n") : textOf(plan.path);
  return { name: plan.name, ...viewContract(inForce), text };
}

/** The change under the named plan or, with no name, the one that is claimed in this worktree, or the gate's own choice. */
export async function changeUnder(
  workspace: Workspace,
  name: string | undefined,
  holder: string,
): Promise<LocalChange> {
  const { change, project, local } = workspace;
  const { claims } = claimsOf(change.repo).read();
  const here = claims.filter((claim) => isLive(claim) && claim.worktree === project.root);
  const held = here.length > 1 ? here.filter((claim) => claim.holder === holder) : here;
  const plan =
    name === undefined
      ? (await listPlans(workspace)).find(({ key }) => held.length === 1 && key === held[0]?.key)
      : await findPlan(workspace, name);
  return plan ? { ...local, ...choiceOf(plan, project) } : local;
}

export async function check(change: LocalChange): Promise<object> {
  const report = await judgeLocal(change);
  const findings = mostUseful(report.findings, MOST_FINDINGS);
  const findingsLeftOut = report.findings.length - findings.length;
  const files = report.files.slice(0, MOST_FINDINGS);
  return { ...report, findings, files, events: report.events.slice(0, MOST_FINDINGS), findingsLeftOut };
}
