import * as z from "zod/mini";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { userSchema } from "./pull-request.ts";

export const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";

export const commentSchema = z.object({
  id: z.number(),
  node_id: z.optional(z.string()),
  user: userSchema,
  body: z.nullish(z.string()),
  created_at: z.string(),
  updated_at: z.string(),
  performed_via_github_app: z.nullish(z.object({})),
});
export type Comment = z.infer<typeof commentSchema>;

const LAST_EDIT = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
const lastEditSchema = z.object({ node: z.object({ lastEditedAt: z.nullable(z.string()) }) });

/**
 * Hiding a comment also changes its `updated_at`, and only GraphQL can tell that from an edit. If GraphQL does not
 * answer, assume an edit.
 */
export async function wasEdited(api: Api, { node_id: id, created_at, updated_at }: Comment): Promise<boolean> {
  if (created_at === updated_at) return false;
  const reply =
    id === undefined ? id : await ifInReach(api.query("a comment's edits", LAST_EDIT, { id }, lastEditSchema));
  return reply?.node.lastEditedAt !== null;
}

export function listComments(api: Api, number: number): Promise<Comment[]> {
  return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}
