import type { Relocation } from "../sources/mnm/layout.ts";
import type { Context } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";

/** One change to judge. Commits are object ids. */
export interface Request {
  base: string;
  head: string;
  /** A scratch commit on top of `head` that holds the uncommitted work. */
  workTree?: string;
  /** The commit whose policy applies, or a policy in its place. The base tip's by default. */
  policy?: string | Policy;
  task?: string;
  relocation?: Relocation;
  context?: Context;
  /** Finds the head's branch as git knows it. It may name the task, but only the context's branch can skip a change. */
  branch?: () => Promise<string | undefined>;
  /** A squash or rebase has replaced the commits that were written. */
  commitsLost?: boolean;
  /** What the caller has to add to the report's notes. */
  notes?: readonly string[];
}
