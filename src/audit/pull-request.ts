import { isDeepStrictEqual } from "node:util";
import type { LimitFunction } from "p-limit";
import type { Gate } from "../engine/gate.ts";
import type { Request } from "../change/change.ts";
import { describeCommits } from "../git/changes.ts";
import type { Commit } from "../git/raw-output.ts";
import { readDeepEnough } from "../git/shallow.ts";
import { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import { type Branch, isGuarded } from "../github/branches.ts";
import { readLinkedIssues } from "../github/issues.ts";
import { type PullRequest, contextOf } from "../github/pull-request.ts";
import { doPushersMatter, withPushers } from "../github/pushes.ts";
import { fetchSignedOff } from "../github/session.ts";
import { type SignOffs, readSignOffs } from "../github/sign-offs.ts";
import { once } from "../model/collections.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import { type Judged, judgeInDetail } from "./details.ts";
import type { MergedPull } from "./merged-pull.ts";
import type { AuditOptions } from "./options.ts";
import type { PendingChange } from "./part.ts";

/** What the pull requests of one audit share. */
export interface PullAudit {
  api: Api;
  gate: Gate;
  options: AuditOptions;
  trunk: Required<Pick<Branch, "name" | "tip">>;
  branches: ReadonlyMap<string, Branch>;
  /** Fetching more history would disturb any running git process, so git work is done one piece at a time. */
  inTurn: LimitFunction;
  /** Once set, nothing more is asked of the API. */
  rateLimit?: ApiError;
}

/** `merged` is how it landed, or why that could not be told. */
export function pendingPull(audit: PullAudit, pull: PullRequest, merged?: MergedPull | Refusal): PendingChange {
  const known = merged instanceof Refusal ? undefined : merged;
  const info: PendingChange["info"] = {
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

  const judge = async (): Promise<Judged> => {
    if (merged instanceof Refusal) throw merged;
    const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
    const request = (await audit.inTurn(() => doPushersMatter(audit.gate.repo, opened)))
      ? await withinRateLimit(audit, () => withPushers(audit.api, pull, pull.head.sha, opened))
      : opened;
    const unsigned = await audit.inTurn(() => judgeInDetail(audit.gate, request));
    const { verdict, trust } = unsigned.report;
    // Approvals are read only if they could matter, since a workflow's token has only a thousand requests an hour.
    if (verdict === "skipped" || (verdict === "pass" && trust === "base")) return unsigned;

    const { given, notes } = await withinRateLimit(audit, () => signOffsOf(audit.api, pull, request));
    const { approvals, acceptances, waivers } = given;
    const signed = await audit.inTurn(async () => {
      const context = { ...request.context, ...given };
      await fetchSignedOff(audit.gate.repo, audit.api.host, context);
      return judgeInDetail(audit.gate, { ...request, context, notes: [...(request.notes ?? []), ...notes] });
    });
    const { report } = signed;
    info.waivedAt =
      waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
    info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
    info.acceptedAt = report.acceptances.map(({ login, commit, by, paths }) => {
      const candidates = by === "review" ? approvals : acceptances.filter((one) => isDeepStrictEqual(one.paths, paths));
      return candidates.find((one) => one.login === login && one.commit === commit)?.at ?? info.date;
    });
    return signed;
  };
  return { key: pull.number, info, judge };
}

async function requestOf(audit: PullAudit, pull: PullRequest, merged?: MergedPull): Promise<Request> {
  const { gate, trunk, branches, options } = audit;
  const { repo } = gate;
  const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
  const base = merged?.base ?? branch.tip;
  const head = merged?.head ?? (await repo.findCommit(pull.head.sha));
  if (base === undefined || head === undefined) {
    const message = `The ${base === undefined ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
    throw refusal(message, "Run the audit again, or retarget the pull request.");
  }
  const policyThen = async (mergedAt: string): Promise<string> => {
    if (branch.name === trunk.name) return base;
    const read = (): Promise<Commit[]> =>
      describeCommits(repo, ["--first-parent", "-1", `--before=${mergedAt}`, trunk.tip]);
    const [then] = await readDeepEnough(repo, read, (found) => found.length === 0);
    return then?.oid ?? trunk.tip;
  };
  return {
    base,
    head,
    policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
    relocation: options.relocation,
    context: { ...contextOf(pull), baseGuarded: isGuarded(branch, trunk) },
    readIssues:
      audit.api.host.token === undefined
        ? undefined
        : once(() => withinRateLimit(audit, () => readLinkedIssues(audit.api, pull))),
    commitsLost: merged?.commitsLost,
    notes: merged?.note === undefined ? [] : [merged.note],
  };
}

async function withinRateLimit<T>(audit: PullAudit, ask: () => Promise<T>): Promise<T> {
  if (audit.rateLimit) throw audit.rateLimit;
  try {
    return await ask();
  } catch (error) {
    if (error instanceof ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
    throw error;
  }
}

/** An audit must not call a change failed for want of an approval that it could not read. */
async function signOffsOf(api: Api, pull: PullRequest, { context }: Request): Promise<SignOffs> {
  const signOffs = await readSignOffs(api, pull, context?.baseGuarded === true);
  // GitHub answers "not found" for someone who has left, which is not a failure to read.
  const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
  const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
  if (worst) throw worst;
  return signOffs;
}
