import pLimit from "p-limit";
import { Gate } from "../engine/gate.ts";
import { type CommitInfo, describeCommits } from "../git/commit-info.ts";
import type { Repository } from "../git/repository.ts";
import { ThinClone } from "../git/thin-clone.ts";
import { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import { type Branch, getBranch, getDefaultBranch } from "../github/branches.ts";
import type { PullRequest } from "../github/pull-request.ts";
import { unique } from "../model/collections.ts";
import { Refusal, asRefusal, refusal } from "../model/refusal.ts";
import { shortOid } from "../model/text.ts";
import { type Case, judgeAll } from "./judge-all.ts";
import { caseOfCommit } from "./landed-commit.ts";
import { type Arrival, findArrival } from "./merged-pull.ts";
import type { AuditPart } from "./model.ts";
import type { AuditOptions } from "./options.ts";
import { emptyPart, gapOf, partWith } from "./part.ts";
import { type PullAudit, caseOfPull } from "./pull-case.ts";
import { listPulls } from "./pull-list.ts";
import { fetchAvailable, prefetchWrites } from "./shared-fetch.ts";

const RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";

/** Audits pull requests, or with no such target the default branch's contracts, in one temporary repository. */
export async function auditOnGitHub(api: Api, options: AuditOptions, temp?: string): Promise<AuditPart> {
  const clone = await ThinClone.create(api.host, temp);
  try {
    const { audit, pulls } = await prepare(api, clone, options);
    const changes = await judgeAll(await listCases(audit, pulls), options);
    const part = await partWith(audit.gate, audit.trunk.tip, changes, options);
    return audit.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)] } : part;
  } catch (error) {
    if (error instanceof ApiError && error.fault === "rate-limited")
      return { ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
    throw error;
  } finally {
    await clone.repo.close();
  }
}

async function prepare(
  api: Api,
  clone: ThinClone,
  options: AuditOptions,
): Promise<{ audit: PullAudit; pulls: PullRequest[] }> {
  const { target } = options;
  const pulls = target.kind === "contracts" || target.kind === "range" ? [] : await listPulls(api, target);
  const trunkName = pulls[0]?.base.repo?.default_branch ?? (await getDefaultBranch(api));
  const branches = new Map<string, Branch>([[trunkName, { name: trunkName }]]);
  for (const name of unique(pulls.map(({ base }) => base.ref)))
    if (name !== trunkName) branches.set(name, await getBranch(api, name));

  const refOf = (name: string): string => `refs/heads/${name}`;
  const tips = await fetchAvailable(clone, [
    refOf(trunkName),
    ...pulls.flatMap((pull) => [
      pull.head.sha,
      (pull.merged_at ? pull.merge_commit_sha : undefined) ?? refOf(pull.base.ref),
    ]),
  ]);
  for (const branch of branches.values()) branch.tip = tips.get(refOf(branch.name));
  const tip = tips.get(refOf(trunkName));
  if (tip === undefined) throw refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
  const audit = {
    api,
    clone,
    gate: new Gate(clone.repo),
    options,
    trunk: { name: trunkName, tip },
    branches,
    inTurn: pLimit(1),
  };
  return { audit, pulls };
}

async function listCases(audit: PullAudit, pulls: readonly PullRequest[]): Promise<Case[]> {
  const { gate, options, trunk } = audit;
  const { repo } = gate;
  const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
  const window =
    options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
  const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
  const windowBase = window.length > 0 ? (window[0]?.parents.slice(0, 1) ?? []) : [trunk.tip];
  await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);

  const arrivals = new Map<PullRequest, Arrival | Refusal>();
  for (const pull of merged) arrivals.set(pull, await findArrival(repo, pull).catch(asRefusal));
  const cases = pulls.map((pull) => caseOfPull(audit, pull, arrivals.get(pull)));

  const throughPulls = new Set([
    ...merged.map(({ merge_commit_sha: commit }) => commit),
    ...[...arrivals.values()].flatMap((arrival) => (arrival instanceof Refusal ? [] : arrival.landed)),
  ]);
  const pushes = window.flatMap((commit, index) =>
    throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index),
  );
  return inLandingOrder([...cases, ...pushes], window);
}

function directPush({ gate, options, api, inTurn }: PullAudit, commit: CommitInfo, key: number): Case {
  const landed = caseOfCommit(gate, commit, key, options);
  const url = `${api.host.webUrl}/commit/${commit.oid}`;
  // GitHub has said that no pull request brought it, whatever its subject claims.
  const info = { ...landed.info, name: shortOid(commit.oid), route: "direct-push" as const, pullRequest: null, url };
  return { key, info, judge: () => inTurn(() => landed.judge()) };
}

/**
 * The default branch's first-parent commits since a date, oldest first. All that stand above the oldest such
 * commit are taken, since a commit can be pushed long after the date that it bears.
 */
async function landingsSince(
  repo: Repository,
  tip: string,
  since: string,
  merged: readonly PullRequest[],
): Promise<CommitInfo[]> {
  const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
  const isRecent = ({ oid, date }: CommitInfo): boolean =>
    mergeCommits.has(oid) || Date.parse(date) >= Date.parse(since);
  for (;;) {
    const commits = (await describeCommits(repo, ["--first-parent", tip])).reverse();
    const start = commits.findIndex(isRecent);
    const isCut = start === 0 && repo.shallowCommits().has(commits[0]?.oid ?? "");
    if (!isCut || !(await repo.upstream?.deepen())) return start < 0 ? [] : commits.slice(start);
  }
}

/** By place on the default branch. A pull request into another branch follows the one that was merged before it. */
function inLandingOrder(cases: readonly Case[], window: readonly CommitInfo[]): Case[] {
  const places = new Map(window.map(({ oid }, index) => [oid, index]));
  let place = -1;
  return cases
    .map((one) => ({ one, place: (place = places.get(one.info.commit ?? "") ?? place) }))
    .sort((a, b) => a.place - b.place)
    .map(({ one }) => one);
}
