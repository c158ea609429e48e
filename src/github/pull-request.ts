import * as z from "zod/mini";
import type { Context } from "../model/policy/context.ts";
import type { Api } from "./api.ts";

export const PULLS = "/repos/{owner}/{repo}/pulls";

export const commitId = z.string().check(z.regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
export const userSchema = z.nullish(z.object({ login: z.string(), type: z.optional(z.string()) }));

/** What the gate needs of a pull request. The API and the event payloads share this shape. */
export const pullRequestSchema = z.object({
  number: z.int(),
  title: z.optional(z.string()),
  user: userSchema,
  body: z.nullish(z.string()),
  draft: z.optional(z.boolean()),
  labels: z.optional(z.array(z.object({ name: z.string() }))),
  head: z.object({
    sha: commitId,
    ref: z.optional(z.string()),
    repo: z.nullish(z.object({ full_name: z.optional(z.string()) })),
  }),
  base: z.object({
    sha: z.optional(commitId),
    ref: z.string(),
    repo: z.nullish(z.object({ default_branch: z.optional(z.string()) })),
  }),
  created_at: z.optional(z.string()),
  updated_at: z.optional(z.string()),
  merged_at: z.nullish(z.string()),
  merge_commit_sha: z.nullish(z.string()),
});
export type PullRequest = z.infer<typeof pullRequestSchema>;

export function contextOf({ user, head, labels, body, draft }: PullRequest): Context {
  return { author: user?.login, branch: head.ref, labels: labels?.map(({ name }) => name), body, draft };
}

export function getPullRequest(api: Api, number: number): Promise<PullRequest> {
  return api.request(`GET ${PULLS}/{pull_number}`, { pull_number: number }, pullRequestSchema);
}

/** `head`, as OWNER:BRANCH, narrows the list to those from one branch. */
export function listOpenPulls(api: Api, head?: string): Promise<PullRequest[]> {
  return api.list(`GET ${PULLS}`, { state: "open", head }, pullRequestSchema);
}
