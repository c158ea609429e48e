import type { Comment } from "../github/comments.ts";
import type { Push } from "../github/judge-push.ts";
import type { PullRequest } from "../github/pull-request.ts";

export interface PullTrigger {
  kind: "pull";
  number: number;
  /** As the event remembers it. Its head is the commit that the run belongs to. */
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
