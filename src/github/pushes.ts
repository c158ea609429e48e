import * as z from "zod/mini";
import { policyOrFaultAt } from "../engine/policy-file.ts";
import type { Request } from "../change/change.ts";
import type { Repository } from "../git/repository.ts";
import { remember, unique } from "../model/collections.ts";
import { loginKey } from "../model/policy/policy.ts";
import { Refusal } from "../model/refusal.ts";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { type PullRequest, userSchema } from "./pull-request.ts";

/** The login that GitHub itself shows for an unknown account. */
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";

const pushSchema = z.object({ after: z.string(), timestamp: z.string(), activity_type: z.string(), actor: userSchema });
type Push = z.infer<typeof pushSchema>;

const knownPushes = new WeakMap<PullRequest, Promise<Push[]>>();

/** The pushes to a pull request's branch since it was created, newest first. None where the token may not see them. */
export function listPushes(api: Api, pull: PullRequest): Promise<Push[]> {
  return remember(knownPushes, pull, async () => {
    const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
    if (repo === undefined || pull.head.ref === undefined) return [];
    // A bot reuses one name for many branches, so stop at the creation before this pull request. A later creation only
    // restored the branch.
    const isFirst = ({ activity_type: type, timestamp }: Push): boolean =>
      type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
    const branch = { owner, repo, ref: `refs/heads/${pull.head.ref}` };
    const pushes = (await ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst))) ?? [];
    return pushes.slice(0, pushes.findIndex(isFirst) + 1 || undefined);
  });
}

/** Whether the policy would skip the change because of its author. Only then does it matter who else pushed. */
export async function doPushersMatter(repo: Repository, { base, policy = base, context }: Request): Promise<boolean> {
  const inUse = typeof policy === "string" ? await policyOrFaultAt(repo, policy) : policy;
  // A change that mends a broken policy is judged under an earlier one, which may skip it.
  if (inUse instanceof Refusal) return true;
  const { exempt, governs } = inUse;
  const author = loginKey(context?.author ?? "");
  return exempt.authors.includes(author) || (governs.authors.length > 0 && !governs.authors.includes(author));
}

/** The request, with all who pushed to the pull request up to `head`. */
export async function withPushers(api: Api, pull: PullRequest, head: string, request: Request): Promise<Request> {
  const pushes = await listPushes(api, pull);
  const last = pushes.findIndex(({ after }) => after === head);
  const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
  const having = (pushers: string[] | undefined, ...notes: string[]): Request => ({
    ...request,
    context: { ...request.context, pushers: pushers && unique(pushers) },
    notes: [...(request.notes ?? []), ...notes],
  });
  if (last >= 0) return having(logins);
  // An audit must not fail a change just because GitHub no longer lists its branch's pushes.
  if (pull.merged_at) return having(undefined, `${NOT_SHOWN}, so the gate assumes that only its author pushed.`);
  return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}
