import pLimit from "p-limit";
import { Gate } from "../engine/gate.ts";
import { blobsOf, describeCommits, readLog } from "../git/changes.ts";
import type { Commit } from "../git/raw-output.ts";
import type { Repository } from "../git/repository.ts";
import { readDeepEnough } from "../git/shallow.ts";
import { ThinClone } from "../git/thin-clone.ts";
import { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import { type Branch, getBaseBranch, getBranch, getDefaultBranch } from "../github/branches.ts";
import { PULLS, type PullRequest, getPullRequest, listOpenPulls, pullRequestSchema } from "../github/pull-request.ts";
import { refOf } from "../github/session.ts";
import { unique } from "../model/collections.ts";
import { Refusal, asRefusal, refusal } from "../model/refusal.ts";
import { byCodeUnit, shortOid } from "../model/text.ts";
import { pendingCommit } from "./local.ts";
import { type MergedPull, findHowMerged } from "./merged-pull.ts";
import type { AuditPart } from "./model.ts";
import type { AuditOptions, Target } from "./options.ts";
import { type PendingChange, emptyPart, gapOf, judgePart } from "./part.ts";
import { type PullAudit, pendingPull } from "./pull-request.ts";

const RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";

/** Audits pull requests, or with no such target the default branch's contracts, in one temporary repository. */
export async function auditOnGitHub(api: Api, options: AuditOptions, temp?: string): Promise<AuditPart> {
  const repository = { name: `${api.host.owner}/${api.host.repo}`, url: api.host.webUrl };
  let clone: ThinClone | undefined;
  try {
    const pulls = await listPulls(api, options.target);
    const trunkName = pulls[0]?.base.repo?.default_branch ?? (await getDefaultBranch(api));
    clone = await ThinClone.create(api.host, pulls[0]?.head.sha ?? (await getBranch(api, trunkName)).tip, temp);
    const branches = await fetchBranches(api, clone, trunkName, pulls);
    const audit: PullAudit = {
      api,
      gate: new Gate(clone.repo, { listsFiles: false }),
      options,
      ...branches,
      inTurn: pLimit(1),
    };
    const part = {
      repository,
      ...(await judgePart(audit.gate, audit.trunk.tip, await listChanges(audit, pulls), options)),
    };
    return audit.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)] } : part;
  } catch (error) {
    if (error instanceof ApiError && error.fault === "rate-limited")
      return { repository, ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
    throw error;
  } finally {
    await clone?.repo.close();
  }
}

/** The target's pull requests, oldest first. */
async function listPulls(api: Api, target: Target): Promise<PullRequest[]> {
  if (target.kind === "pull") return [await getPullRequest(api, target.number)];
  if (target.kind === "open") return inOrder(await listOpenPulls(api));
  if (target.kind !== "since") return [];

  const isBefore = (time?: string | null): boolean => Date.parse(time ?? "") < Date.parse(target.since);
  // A merge counts as an update. So the list can stop at the first pull request that was last updated before the date.
  const order = { state: "closed", sort: "updated", direction: "desc" };
  const closed = await api.list(`GET ${PULLS}`, order, pullRequestSchema, ({ updated_at: updatedAt }) =>
    isBefore(updatedAt),
  );
  return inOrder(closed.filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}

/** One that is updated while the pages are read can come twice. */
function inOrder(pulls: readonly PullRequest[]): PullRequest[] {
  const distinct = new Map(pulls.map((pull) => [pull.number, pull]));
  return [...distinct.values()].sort((a, b) => byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}

/** Fetches the default branch, and the head and the base of each pull request. */
async function fetchBranches(
  api: Api,
  clone: ThinClone,
  trunkName: string,
  pulls: PullRequest[],
): Promise<Pick<PullAudit, "trunk" | "branches">> {
  const branches = new Map<string, Branch>([[trunkName, { name: trunkName }]]);
  for (const name of unique(pulls.map(({ base }) => base.ref)))
    if (name !== trunkName) branches.set(name, await getBaseBranch(api, name));

  const wanted = pulls.flatMap((pull) => [
    pull.head.sha,
    (pull.merged_at ? pull.merge_commit_sha : undefined) ?? refOf({ name: pull.base.ref }),
  ]);
  const tips = new Map(await clone.fetchAvailable(unique([refOf({ name: trunkName }), ...wanted])));
  for (const branch of branches.values()) branch.tip = tips.get(refOf(branch));
  const tip = branches.get(trunkName)?.tip;
  if (tip === undefined) throw refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
  return { trunk: { name: trunkName, tip }, branches };
}

async function listChanges(audit: PullAudit, pulls: readonly PullRequest[]): Promise<PendingChange[]> {
  const { gate, options, trunk } = audit;
  const { repo } = gate;
  const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
  const window =
    options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
  const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
  const windowBase = window.length > 0 ? (window[0]?.parents.slice(0, 1) ?? []) : [trunk.tip];
  await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);

  const merges = new Map<PullRequest, MergedPull | Refusal>();
  for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(asRefusal));
  const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));

  const throughPulls = new Set([
    ...merged.map(({ merge_commit_sha: commit }) => commit),
    ...[...merges.values()].flatMap((merge) => (merge instanceof Refusal ? [] : merge.landed)),
  ]);
  const pushes = window.flatMap((commit, index) =>
    throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index),
  );
  return inLandingOrder([...pending, ...pushes], window);
}

/** Fetches in one request the blobs that the audited commits wrote, so that judging them needs few more. */
async function prefetchWrites(repo: Repository, heads: readonly string[], bases: readonly string[]): Promise<void> {
  // Stop at the commits where a shallow clone is cut, since each of them seems to add every file.
  const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
  const input = `${[...heads, ...stops].join("\n")}\n`;
  const commits = await readLog(repo, ["--diff-merges=first-parent", "--stdin"], { input });
  await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(blobsOf)));
}

function directPush({ gate, options, api, inTurn }: PullAudit, commit: Commit, key: number): PendingChange {
  const landed = pendingCommit(gate, commit, key, options);
  const url = `${api.host.webUrl}/commit/${commit.oid}`;
  // GitHub has said that no pull request brought it, whatever its subject claims.
  Object.assign(landed.info, { name: shortOid(commit.oid), route: "direct-push", pullRequest: null, url });
  return { ...landed, judge: () => inTurn(() => landed.judge()) };
}

/**
 * The default branch's first-parent commits since a date, oldest first. Every commit after the oldest such one is
 * included, since a commit can be pushed long after its own date.
 */
async function landingsSince(repo: Repository, tip: string, since: string, merged: PullRequest[]): Promise<Commit[]> {
  const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
  const isRecent = ({ oid, committedAt }: Commit): boolean =>
    mergeCommits.has(oid) || committedAt * 1000 >= Date.parse(since);
  const read = async (): Promise<Commit[]> => {
    const commits = await describeCommits(repo, ["--first-parent", tip]);
    return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
  };
  return readDeepEnough(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}

/** By place on the default branch. A pull request into another branch follows the one that was merged before it. */
function inLandingOrder(pending: readonly PendingChange[], window: readonly Commit[]): PendingChange[] {
  const places = new Map(window.map(({ oid }, index) => [oid, index]));
  let place = -1;
  return pending
    .map((one) => ({ one, place: (place = places.get(one.info.commit ?? "") ?? place) }))
    .sort((a, b) => a.place - b.place)
    .map(({ one }) => one);
}
