import type { Api } from "../github/api.ts";
import { type PullRequest, getPullRequest, pullRequestSchema } from "../github/pull-request.ts";
import { byCodeUnit } from "../model/text.ts";
import type { GitHubTarget } from "./options.ts";

const LIST = "GET /repos/{owner}/{repo}/pulls";

/** The target's pull requests, oldest first. */
export async function listPulls(api: Api, target: GitHubTarget): Promise<PullRequest[]> {
  if (target.kind === "pull") return [await getPullRequest(api, target.number)];
  if (target.kind === "open") return inOrder(await api.list(LIST, { state: "open" }, pullRequestSchema));

  const isBefore = (time?: string | null): boolean => Date.parse(time ?? "") < Date.parse(target.since);
  // A merge is an update, so no pull request past the first that was last updated earlier can have been merged later.
  const order = { state: "closed", sort: "updated", direction: "desc" };
  const closed = await api.list(LIST, order, pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt));
  return inOrder(closed.filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}

/** One that is updated while the pages are read can come twice. */
function inOrder(pulls: readonly PullRequest[]): PullRequest[] {
  const distinct = new Map(pulls.map((pull) => [pull.number, pull]));
  return [...distinct.values()].sort((a, b) => byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
