import * as z from "zod/mini";
import type { Api } from "./api.ts";
import { userSchema } from "./pull-request.ts";

const DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];

const reviewSchema = z.object({
  user: userSchema,
  state: z.string(),
  commit_id: z.nullish(z.string()),
  submitted_at: z.nullish(z.string()),
});
export type Review = z.infer<typeof reviewSchema>;

/** The approvals that stand: each user's last decisive review, as of `until` where that is given. */
export async function listApprovals(api: Api, number: number, until?: string): Promise<Review[]> {
  const reviews = await api.list(
    "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews",
    { pull_number: number },
    reviewSchema,
  );
  const lastByUser = new Map<string, Review>();
  for (const review of reviews) {
    const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, until);
    if (review.user && counts) lastByUser.set(review.user.login, review);
  }
  return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}

export function isInTime(time: string | null | undefined, until?: string): boolean {
  return until === undefined || Date.parse(time ?? "") <= Date.parse(until);
}
