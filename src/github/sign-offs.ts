import * as z from "zod/mini";
import { once } from "../model/collections.ts";
import type { Acceptance, Approval, Waiver } from "../model/policy/context.ts";
import { ApiError } from "./api-error.ts";
import type { Api } from "./api.ts";
import { type Command, corrected, readCommand } from "./comment-command.ts";
import { type Comment, listComments, wasEdited } from "./comments.ts";
import { type Moment, readMoments } from "./pull-events.ts";
import { type PullRequest, userSchema } from "./pull-request.ts";
import { listPushes } from "./pushes.ts";
import { hasWriteAccess } from "./write-access.ts";

const DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];
const NOUNS = { accept: "acceptance", waive: "waiver" };

const reviewSchema = z.object({
  user: userSchema,
  state: z.string(),
  commit_id: z.nullish(z.string()),
  submitted_at: z.nullish(z.string()),
});
type Review = z.infer<typeof reviewSchema>;
type User = NonNullable<Review["user"]>;

type Dated<T> = T & { at?: string };

/** What people with write access approved, accepted and waived, and why any other attempt does not count. */
export interface SignOffs {
  given: { approvals: Dated<Approval>[]; acceptances: Dated<Acceptance>[]; waivers: Dated<Waiver>[] };
  notes: string[];
  /** The requests that failed. If there are any, a valid sign-off may have been missed. */
  faults: ApiError[];
}

/**
 * Never throws for an API error: what cannot be read is not counted, and gets a note. Nothing given after the merge
 * counts.
 */
export async function readSignOffs(api: Api, pull: PullRequest, isBaseGuarded: boolean): Promise<SignOffs> {
  const given: SignOffs["given"] = { approvals: [], acceptances: [], waivers: [] };
  const notes: string[] = [];
  const faults: ApiError[] = [];
  const unread = (what: string) => (error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    faults.push(error);
    return `${what} could not be read: ${error.message}. ${error.fix}`;
  };
  const itemsOf = <T>(listing: PromiseSettledResult<T[]>, what: string): T[] => {
    if (listing.status === "rejected") notes.push(unread(`No ${what} counts, because the list`)(listing.reason));
    return listing.status === "fulfilled" ? listing.value : [];
  };
  const objectionTo = async ({ login, type }: User): Promise<string | undefined> => {
    if (type === "Bot") return "they are a bot.";
    const explain = (canWrite: boolean): string | undefined => (canWrite ? undefined : "they have no write access.");
    return hasWriteAccess(api, login).then(explain, unread("their access"));
  };
  const flawOfReview = async (review: Review): Promise<string | undefined> => {
    if (!review.commit_id) return "the commit that they approved is gone.";
    return isBaseGuarded ? undefined : doubtAboutCommit(api, pull, review).catch(unread("the branch's pushes"));
  };
  // The events cost a request, which is made only for a sign-off that has no other flaw.
  const moments = once(() => readMoments(api, pull));
  const momentOrFlaw = (at: string | undefined, cure: string): Promise<Moment | string> =>
    moments().then((momentAt) => {
      const moment = momentAt(Date.parse(at ?? ""));
      // Against another base the same commit is a different change, with files that the approver never saw in the diff.
      return moment.isRetargetedSince ? `the pull request has been given another base branch since. ${cure}` : moment;
    }, unread("the pull request's events"));

  const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
  for (const review of itemsOf(reviews, "approval")) {
    const { user, commit_id: commit } = review;
    const at = review.submitted_at ?? undefined;
    if (!user) continue;
    const found =
      (await objectionTo(user)) ?? (await flawOfReview(review)) ?? (await momentOrFlaw(at, "Approve again."));
    if (typeof found === "string") notes.push(`The approval by ${user.login} does not count: ${found}`);
    else given.approvals.push({ login: user.login, commit: commit ?? "", at, whileDraft: found.whileDraft });
  }

  // Only each person's last command is explained, since they have already retyped any earlier mistake.
  const refused = new Map<string, string>();
  for (const comment of itemsOf(comments, "acceptance or waiver")) {
    const { user, body, created_at: at } = comment;
    const command = readCommand(body);
    if (!user || !command || !isInTime(at, pull)) continue;
    const { verb, commit, paths, reason } = command;
    const { login } = user;
    const findFlaw = (): Promise<string | undefined> =>
      flawOfCommand(api, comment, command).then((flaw) => flaw && withCure(flaw, command, pull), unread("its edits"));
    // A typing mistake is reported first, as it needs no request. Checking for edits needs one per comment, so it comes
    // after write access.
    const found =
      (command.mistake !== undefined && user.type !== "Bot" ? withCure(command.mistake, command, pull) : undefined) ??
      (await objectionTo(user)) ??
      (await findFlaw()) ??
      (await momentOrFlaw(at, "Post a new comment."));
    refused.delete(login);
    if (typeof found === "string")
      refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${found}`);
    else if (verb === "waive") given.waivers.push({ login, commit, reason, at });
    else given.acceptances.push({ login, commit, paths, reason, at, whileDraft: found.whileDraft });
  }
  return { given, notes: [...notes, ...refused.values()], faults };
}

/** Why a comment cannot be taken for its author's own command, whoever they are. */
export async function flawOfCommand(api: Api, comment: Comment, { mistake }: Command): Promise<string | undefined> {
  // Anyone with write access can edit another's comment, and it keeps its author's name.
  if (await wasEdited(api, comment)) return "the comment was edited.";
  if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
  return mistake;
}

function withCure(flaw: string, command: Command, { head }: PullRequest): string {
  const line = corrected(command, head.sha);
  return `${flaw} Post a new comment${line === undefined ? "." : `: ${line}`}`;
}

/**
 * After a rebase that keeps the diff, GitHub moves an approval to the new head. That head has the base's contract,
 * which the reviewer may not have seen and, on an unguarded base, the author may have written.
 */
async function doubtAboutCommit(api: Api, pull: PullRequest, review: Review): Promise<string | undefined> {
  const arrival = (await listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
  // An audit must not fail a change just because GitHub no longer lists its branch's pushes.
  if (!arrival && pull.merged_at) return undefined;
  if (!arrival)
    return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
  if (Date.parse(arrival.timestamp) <= Date.parse(review.submitted_at ?? "")) return undefined;
  return "nobody guards the base branch, and GitHub moved the approval to a commit that was pushed after it. Approve again.";
}

/** The approvals that stand: each user's last decisive review. */
async function listApprovals(api: Api, pull: PullRequest): Promise<Review[]> {
  const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
  const lastByUser = new Map<string, Review>();
  for (const review of await api.list(route, { pull_number: pull.number }, reviewSchema)) {
    const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, pull);
    if (review.user && counts) lastByUser.set(review.user.login, review);
  }
  return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}

function isInTime(time: string | null | undefined, { merged_at: mergedAt }: PullRequest): boolean {
  return !mergedAt || Date.parse(time ?? "") <= Date.parse(mergedAt);
}
