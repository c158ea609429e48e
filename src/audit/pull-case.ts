import type { LimitFunction } from "p-limit";
import type { Gate } from "../engine/gate.ts";
import type { Report } from "../engine/report.ts";
import type { Request } from "../evidence/change.ts";
import type { ThinClone } from "../git/thin-clone.ts";
import type { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import type { Branch } from "../github/branches.ts";
import { isGuarded } from "../github/judge-pull-request.ts";
import { type PullRequest, contextOf } from "../github/pull-request.ts";
import { type SignOffs, readSignOffs } from "../github/sign-offs.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import type { Case } from "./judge-all.ts";
import type { Arrival } from "./merged-pull.ts";
import type { AuditOptions } from "./options.ts";

/** What the pull requests of one audit share. */
export interface PullAudit {
  api: Api;
  clone: ThinClone;
  gate: Gate;
  options: AuditOptions;
  trunk: Required<Pick<Branch, "name" | "tip">>;
  branches: ReadonlyMap<string, Branch>;
  /** Deepening changes the history under any git that is running, so git work takes turns. */
  inTurn: LimitFunction;
  /** Once set, nothing more is asked of the API. */
  rateLimit?: ApiError;
}

/** `arrival` is how a merged one landed, or why that could not be told. */
export function caseOfPull(audit: PullAudit, pull: PullRequest, arrival?: Arrival | Refusal): Case {
  const known = arrival instanceof Refusal ? undefined : arrival;
  const info: Case["info"] = {
    name: `#${pull.number}`,
    route: pull.merged_at ? (known?.route ?? "merge") : "open",
    pullRequest: pull.number,
    commit: pull.merged_at ? (pull.merge_commit_sha ?? null) : null,
    title: pull.title ?? "",
    author: pull.user?.login ?? "ghost",
    date: pull.merged_at ?? pull.updated_at ?? "",
    url: `${audit.api.host.webUrl}/pull/${pull.number}`,
    orderChecked: !known?.commitsLost,
    waivedAt: null,
    approvedAt: null,
  };

  const judge = async (): Promise<Report> => {
    if (arrival instanceof Refusal) throw arrival;
    const request = await audit.inTurn(() => requestOf(audit, pull, arrival));
    const unsigned = await audit.inTurn(() => audit.gate.judge(request));
    // Most changes need no approval, and a workflow's token has a thousand requests an hour.
    if (unsigned.verdict === "skipped" || (unsigned.verdict === "pass" && unsigned.trust === "base")) return unsigned;

    const { approvals, waivers, notes } = await signOffsOf(audit, pull);
    const report = await audit.inTurn(async () => {
      for (const { commit } of approvals) await fetchApproved(audit, commit);
      const context = { ...request.context, approvals, waivers };
      return audit.gate.judge({ ...request, context, notes: [...(request.notes ?? []), ...notes] });
    });
    info.waivedAt =
      waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
    info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
    return report;
  };
  return { key: pull.number, info, judge };
}

async function requestOf(
  { gate: { repo }, trunk, branches, options }: PullAudit,
  pull: PullRequest,
  arrival?: Arrival,
): Promise<Request> {
  const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
  const base = arrival?.base ?? branch.tip;
  const head = arrival?.head ?? (await repo.findCommit(pull.head.sha));
  if (base === undefined || head === undefined) {
    const message = `The ${base === undefined ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
    throw refusal(message, "Run the audit again, or retarget the pull request.");
  }
  const policyThen = async (mergedAt: string): Promise<string> => {
    if (branch.name === trunk.name) return base;
    for (;;) {
      const [then] = await repo.git.lines([
        "rev-list",
        "--first-parent",
        "-1",
        `--before=${mergedAt}`,
        trunk.tip,
        "--",
      ]);
      if (then !== undefined || repo.shallowCommits().size === 0 || !(await repo.upstream?.deepen()))
        return then ?? trunk.tip;
    }
  };
  return {
    base,
    head,
    policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
    relocation: options.relocation,
    context: { ...contextOf(pull), baseGuarded: isGuarded(branch, trunk) },
    commitsLost: arrival?.commitsLost,
    notes: arrival?.note === undefined ? [] : [arrival.note],
  };
}

/** An audit must not call a change failed for want of an approval that it could not read. */
async function signOffsOf(audit: PullAudit, pull: PullRequest): Promise<SignOffs> {
  if (audit.rateLimit) throw audit.rateLimit;
  const signOffs = await readSignOffs(audit.api, pull.number, pull.merged_at ?? undefined);
  audit.rateLimit ??= signOffs.faults.find(({ fault }) => fault === "rate-limited");
  // Someone who has since left is not found, and that is an answer.
  const fault = signOffs.faults.find((error) => error.fault !== "not-found");
  if (fault) throw fault;
  return signOffs;
}

async function fetchApproved({ clone }: PullAudit, commit: string): Promise<void> {
  if (await clone.repo.findCommit(commit)) return;
  // The gate notes an approval whose commit it cannot read.
  await clone.fetchAlone(commit).catch(() => undefined);
}
