import * as z from "zod/mini";
import { CHECK_EVENTS } from "../github/check-events.ts";
import { readCommand } from "../github/comment-command.ts";
import { commentSchema } from "../github/comments.ts";
import type { Trigger } from "./trigger.ts";

export function fromCommentEvent(payload: unknown): Trigger {
  const commentEvent = z.object({
    action: z.optional(z.string()),
    issue: z.object({ number: z.int(), pull_request: z.optional(z.unknown()) }),
    comment: z.optional(z.looseObject({ body: z.nullish(z.string()) })),
    changes: z.optional(z.object({ body: z.optional(z.object({ from: z.string() })) })),
  });
  const { action, issue, comment, changes } = commentEvent.parse(payload);
  if (!issue.pull_request) return { kind: "none", reason: "The comment is on an issue, not on a pull request." };
  if (comment && !readCommand(comment.body) && !readCommand(changes?.body?.from))
    return { kind: "none", reason: "The comment is not a command: it does not begin with /mnm." };
  const standing = action === "deleted" ? undefined : commentSchema.safeParse(comment).data;
  return { kind: "pull", number: issue.number, outdates: CHECK_EVENTS, comment: standing, isSignOff: true };
}
