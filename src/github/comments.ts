import * as z from "zod/mini";
import type { Api } from "./api.ts";
import { userSchema } from "./pull-request.ts";

export const commentSchema = z.object({
  id: z.number(),
  user: userSchema,
  body: z.nullish(z.string()),
  created_at: z.string(),
  updated_at: z.string(),
});
export type Comment = z.infer<typeof commentSchema>;

export function listComments(api: Api, number: number): Promise<Comment[]> {
  return api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { issue_number: number }, commentSchema);
}
