import fs from "node:fs";
import * as z from "zod/mini";
import { $ZodError, toDotPath } from "zod/v4/core";
import { CHECK_EVENTS, REVIEW_EVENT } from "../github/check-events.ts";
import { commitId, pullRequestSchema, userSchema } from "../github/pull-request.ts";
import { messageOf, refusal } from "../model/refusal.ts";
import type { PullTrigger, Trigger } from "./trigger.ts";

const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;

/** What can change the verdict on a commit that has been judged before. */
const SAME_HEAD = ["edited", "labeled", "unlabeled", "ready_for_review", "converted_to_draft", "reopened"];

const withRepository = z.object({ repository: z.optional(z.object({ default_branch: z.optional(z.string()) })) });

function fromPullEvent(payload: unknown): PullTrigger {
  const pullEvent = z.object({ action: z.optional(z.string()), pull_request: pullRequestSchema });
  const { action = "", pull_request: remembered } = pullEvent.parse(payload);
  // This run replaces the last one of its own event, but not a review's.
  const outdates = SAME_HEAD.includes(action) ? [REVIEW_EVENT] : undefined;
  return { kind: "pull", number: remembered.number, remembered, outdates };
}

/** The group's own base may be another entry that is not merged yet, so only the number is taken from it. */
function fromQueueEvent(payload: unknown): Trigger {
  const queueEvent = z.object({ merge_group: z.object({ head_ref: z.string().check(z.regex(QUEUE_BRANCH)) }) });
  const number = Number(QUEUE_BRANCH.exec(queueEvent.parse(payload).merge_group.head_ref)?.[1]);
  return { kind: "pull", number, isQueued: true };
}

function fromPushEvent(payload: unknown): Trigger {
  const pushEvent = z.object({
    ref: z.string(),
    before: commitId,
    after: commitId,
    forced: z.optional(z.boolean()),
    sender: userSchema,
  });
  const { sender, ...push } = pushEvent.parse(payload);
  return { kind: "push", push: { ...push, author: sender?.login } };
}

const READERS = new Map<string, (payload: unknown) => Trigger | Promise<Trigger>>(
  Object.entries({
    pull_request: fromPullEvent,
    pull_request_target: fromPullEvent,
    pull_request_review: (payload: unknown): Trigger => ({
      ...fromPullEvent(payload),
      outdates: CHECK_EVENTS,
      isSignOff: true,
    }),
    issue_comment: async (payload: unknown) => (await import("./comment-event.ts")).fromCommentEvent(payload),
    merge_group: fromQueueEvent,
    push: fromPushEvent,
  }),
);

export async function readTrigger(env: NodeJS.ProcessEnv): Promise<Trigger> {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: file = "" } = env;
  const read = READERS.get(event);
  if (!read) {
    const fix = `Run the gate on ${[...READERS.keys()].join(", ")}, or the audit on workflow_dispatch or schedule.`;
    throw refusal(`The event "${event}" has no change to judge.`, fix);
  }
  try {
    const payload: unknown = JSON.parse(fs.readFileSync(file, "utf8"));
    return { ...(await read(payload)), defaultBranch: withRepository.parse(payload).repository?.default_branch };
  } catch (error) {
    const keys = error instanceof $ZodError ? error.issues.map(({ path }) => toDotPath(path)) : [];
    const cause = keys.length > 0 ? `${keys.join(", ")} is missing or not valid` : messageOf(error);
    throw refusal(`The ${event} event cannot be read: ${cause}.`, "Check GITHUB_EVENT_PATH.");
  }
}
