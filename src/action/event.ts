import fs from "node:fs";
import * as z from "zod/mini";
import { $ZodError, toDotPath } from "zod/v4/core";
import { CHECK_EVENTS, REVIEW_EVENT } from "../github/check-events.ts";
import { readCommand } from "../github/comment-command.ts";
import { type Comment, commentSchema } from "../github/comments.ts";
import type { Push } from "../github/judge-push.ts";
import { type PullRequest, commitId, pullRequestSchema, userSchema } from "../github/pull-request.ts";
import { messageOf, refusal } from "../model/refusal.ts";
import { isSameName } from "../model/text.ts";

export interface PullTrigger {
  kind: "pull";
  number: number;
  /** The pull request as the event's payload has it. Its head is the commit that the run belongs to. */
  remembered?: PullRequest;
  /** The events whose earlier runs this one may have put out of date. */
  outdates?: readonly string[];
  /** The comment that was just written or edited. */
  comment?: Comment;
  /** The run is a review's or a comment's. */
  isSignOff?: boolean;
  /** The run is a merge queue's, and its check is not on the pull request's head. */
  isQueued?: boolean;
}

export type Trigger = { defaultBranch?: string } & (
  PullTrigger | { kind: "push"; push: Push } | { kind: "none"; reason: string }
);

const WORKFLOW_REF = /^([^/]+\/[^/]+)\/(\.github\/workflows\/.+?\.ya?ml)@/;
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

function fromCommentEvent(payload: unknown): Trigger {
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

const READERS = new Map<string, (payload: unknown) => Trigger>([
  ["pull_request", fromPullEvent],
  ["pull_request_target", fromPullEvent],
  [REVIEW_EVENT, (payload) => ({ ...fromPullEvent(payload), outdates: CHECK_EVENTS, isSignOff: true })],
  ["issue_comment", fromCommentEvent],
  ["merge_group", fromQueueEvent],
  ["push", fromPushEvent],
]);

export function readTrigger(env: NodeJS.ProcessEnv): Trigger {
  const { GITHUB_EVENT_NAME: event = "" } = env;
  const read = READERS.get(event);
  if (!read) {
    const fix = `Run the gate on ${[...READERS.keys()].join(", ")}, or the audit on workflow_dispatch or schedule.`;
    throw refusal(`The event "${event}" has no change to judge.`, fix);
  }
  return readEvent(env, (payload) => ({
    ...read(payload),
    defaultBranch: withRepository.parse(payload).repository?.default_branch,
  }));
}

/** The branch, as OWNER:BRANCH, of the run that a workflow_run event follows. For a fork, GitHub names no pull request. */
export function readFollowedBranch(env: NodeJS.ProcessEnv): string {
  const run = z.object({
    head_branch: z.string(),
    head_repository: z.object({ owner: z.object({ login: z.string() }) }),
  });
  const followed = readEvent(env, (payload) => z.object({ workflow_run: run }).parse(payload).workflow_run);
  return `${followed.head_repository.owner.login}:${followed.head_branch}`;
}

function readEvent<T>(env: NodeJS.ProcessEnv, read: (payload: unknown) => T): T {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: file = "" } = env;
  try {
    return read(JSON.parse(fs.readFileSync(file, "utf8")));
  } catch (error) {
    const keys = error instanceof $ZodError ? error.issues.map(({ path }) => toDotPath(path)) : [];
    const cause = keys.length > 0 ? `${keys.join(", ")} is missing or not valid` : messageOf(error);
    throw refusal(`The ${event} event cannot be read: ${cause}.`, "Check GITHUB_EVENT_PATH.");
  }
}

/** The file of the running workflow. An organisation's required workflow is another repository's. */
export function runningWorkflow(env: NodeJS.ProcessEnv): { path?: string; isOwn: boolean } | undefined {
  if (!env.GITHUB_WORKFLOW_REF) return undefined;
  const [, repository, path] = WORKFLOW_REF.exec(env.GITHUB_WORKFLOW_REF) ?? [];
  return { path, isOwn: isSameName(repository, env.GITHUB_REPOSITORY) };
}
