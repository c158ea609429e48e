import * as z from "zod/mini";
import type { Api } from "./api.ts";
import { userSchema } from "./pull-request.ts";

export const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";

export const commentSchema = z.object({
  id: z.number(),
  user: userSchema,
  body: z.nullish(z.string()),
  created_at: z.string(),
  updated_at: z.string(),
  performed_via_github_app: z.nullish(z.object({})),
});
export type Comment = z.infer<typeof commentSchema>;

export function listComments(api: Api, number: number): Promise<Comment[]> {
  return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}
