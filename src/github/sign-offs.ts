import * as z from "zod/mini";
import { remember } from "../model/collections.ts";
import type { Approval, Waiver } from "../model/policy/context.ts";
import { ApiError } from "./api-error.ts";
import type { Api } from "./api.ts";
import { commitId, listComments, userSchema } from "./pull-request.ts";

const WAIVE_COMMAND = /^\/mnm\s+waive(?:\s+(\S+))?(?:\s+([^]*))?$/i;
const DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];

const reviewSchema = z.object({
  user: userSchema,
  state: z.string(),
  commit_id: z.nullish(z.string()),
  submitted_at: z.nullish(z.string()),
});
type Review = z.infer<typeof reviewSchema>;

const knownAccess = new WeakMap<Api, Map<string, Promise<boolean>>>();

type Dated<T> = T & { at?: string };

/** The approvals and waivers that people with write access gave, and why any other does not count. */
export interface SignOffs {
  approvals: Dated<Approval>[];
  waivers: Dated<Waiver>[];
  notes: string[];
  /** What could not be read. Something that was not counted may then have been due. */
  faults: ApiError[];
}

/** Never throws for the API: what cannot be read is not counted, and says why. `until` is the time of the merge. */
export async function readSignOffs(api: Api, number: number, until?: string): Promise<SignOffs> {
  const found: SignOffs = { approvals: [], waivers: [], notes: [], faults: [] };
  const asFault = (error: unknown): string => {
    if (!(error instanceof ApiError)) throw error;
    found.faults.push(error);
    return `${error.message}. ${error.fix}`;
  };
  const itemsOf = <T>(listing: PromiseSettledResult<T[]>, what: string): T[] => {
    if (listing.status === "rejected")
      found.notes.push(`No ${what} counts, because the list could not be read: ${asFault(listing.reason)}`);
    return listing.status === "fulfilled" ? listing.value : [];
  };
  const counts = async (what: string, user: NonNullable<Review["user"]>, flaw?: string): Promise<boolean> => {
    const objection =
      (user.type === "Bot" ? "they are a bot." : flaw) ??
      (await hasWriteAccess(api, user.login).then(
        (canWrite) => (canWrite ? undefined : "they have no write access."),
        (error: unknown) => `their access could not be read: ${asFault(error)}`,
      ));
    if (objection !== undefined) found.notes.push(`The ${what} by ${user.login} does not count: ${objection}`);
    return objection === undefined;
  };

  const [reviews, comments] = await Promise.allSettled([listApprovals(api, number, until), listComments(api, number)]);
  for (const { user, commit_id: commit, submitted_at: at } of itemsOf(reviews, "approval")) {
    if (user && (await counts("approval", user, commit ? undefined : "the commit that they approved is gone."))) {
      found.approvals.push({ login: user.login, commit: commit ?? "", at: at ?? undefined });
    }
  }
  for (const { user, body, created_at: at, updated_at: editedAt } of itemsOf(comments, "waiver")) {
    const [command, written = "", reason = ""] = WAIVE_COMMAND.exec(body?.trim() ?? "") ?? [];
    if (!user || command === undefined || !isInTime(at, until)) continue;
    const commit = written.replaceAll("`", "").toLowerCase();
    if (await counts("waiver", user, flawOfWaiver(commit, at !== editedAt)))
      found.waivers.push({ login: user.login, commit, reason, at });
  }
  return found;
}

function flawOfWaiver(commit: string, isEdited: boolean): string | undefined {
  // Anyone with write access can edit another's comment, and it keeps its author's name.
  if (isEdited) return "the comment was edited. Post a new one.";
  // A later commit can be made to share a short prefix.
  return commitId.safeParse(commit).success ? undefined : "it does not give the head commit's full SHA.";
}

/** The approvals that stand: each user's last decisive review, as of `until` where that is given. */
async function listApprovals(api: Api, number: number, until?: string): Promise<Review[]> {
  const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
  const lastByUser = new Map<string, Review>();
  for (const review of await api.list(route, { pull_number: number }, reviewSchema)) {
    const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, until);
    if (review.user && counts) lastByUser.set(review.user.login, review);
  }
  return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}

function isInTime(time: string | null | undefined, until?: string): boolean {
  return until === undefined || Date.parse(time ?? "") <= Date.parse(until);
}

/** Asked once for each person. A review's `author_association` would not do: it is no level of access. */
function hasWriteAccess(api: Api, login: string): Promise<boolean> {
  const answers = remember(knownAccess, api, () => new Map<string, Promise<boolean>>());
  return remember(answers, login, async () => {
    try {
      const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
      const { permission } = await api.request(route, { username: login }, z.object({ permission: z.string() }));
      return ["admin", "maintain", "write"].includes(permission);
    } catch (error) {
      answers.delete(login);
      throw error;
    }
  });
}
