import * as z from "zod/mini";
import { findingSchema, phaseSchema, reportSchema } from "../engine/report.ts";

/** How a change reached the branch, or that it has not yet. */
export const ROUTES = ["open", "merge", "squash", "rebase", "direct-push"] as const;
export type Route = (typeof ROUTES)[number];

const changeInfoSchema = z.object({
  /** "#12", or a short commit id. */
  name: z.string(),
  /** Its place among all the target's changes, oldest first, whichever shard judged it. */
  order: z.int(),
  route: z.enum(ROUTES),
  pullRequest: z.nullable(z.int()),
  /** The commit with which it landed. */
  commit: z.nullable(z.string()),
  title: z.string(),
  /** A login or, where no pull request is known, who wrote most of its commits, which can be forged. */
  author: z.string(),
  /** The author of a merge commit that is known from git alone. */
  mergedBy: z.optional(z.string()),
  /** A co-author whom the policy knows as an agent. */
  agent: z.optional(z.string()),
  /** Files outside the scope that one of its commits wrote, and a later one put back. */
  undone: z.optional(z.array(z.string())),
  /** For a change that fails, each policy line that would make it pass. */
  passesWith: z.optional(z.array(z.string())),
  /** When it landed or, if it is open, when it was last updated. */
  date: z.string(),
  url: z.nullable(z.string()),
  /** Whether the commits that were written could be seen, and so their order and roles. */
  orderChecked: z.boolean(),
  waivedAt: z.nullable(z.string()),
  approvedAt: z.nullable(z.string()),
  /** When each of the report's acceptances was given. */
  acceptedAt: z.optional(z.array(z.string())),
});

const changeSchema = z.extend(reportSchema, {
  change: changeInfoSchema,
  findings: z.array(
    z.extend(findingSchema, {
      /** The files that no contract covers. */
      paths: z.optional(z.array(z.string())),
      /** Who wrote its commit. */
      author: z.optional(z.string()),
      /** The change deletes its file. */
      isDeleted: z.optional(z.boolean()),
    }),
  ),
  timeline: z.array(
    z.extend(phaseSchema, {
      authors: z.optional(z.array(z.string())),
      at: z.optional(z.string()),
      mayWrite: z.optional(z.string()),
      wrote: z.optional(z.array(z.object({ commit: z.string(), subject: z.string(), paths: z.array(z.string()) }))),
    }),
  ),
});

/** A contract as it stands on the branch. */
const taskStateSchema = z.object({
  task: z.string(),
  folder: z.string(),
  state: z.enum(["pending", "spent", "unreadable"]),
  /** Criteria that no change has delivered. */
  pending: z.array(z.string()),
  /** For a live task: those criteria in full, when the task reached the branch, and whether it has been idle since. */
  owed: z.optional(z.array(z.object({ id: z.string(), text: z.string() }))),
  since: z.optional(z.string()),
  stale: z.optional(z.boolean()),
  /** Mapped files that were there and are gone. */
  vanished: z.array(z.object({ criterion: z.string(), path: z.string() })),
  brokenAnchors: z.array(z.string()),
  fault: z.nullable(findingSchema),
});

const overlapSchema = z.object({ changes: z.tuple([z.string(), z.string()]), paths: z.array(z.string()) });

const exceptionSchema = z.object({
  kind: z.enum(["waiver", "widening", "acceptance"]),
  change: z.string(),
  author: z.string(),
  /** Who waived, approved or accepted. Empty for an amendment that nobody is known to have approved. */
  by: z.array(z.string()),
  at: z.string(),
  why: z.string(),
  /** The rules that were waived, the errors that were accepted, or what was added to the contract and removed from it. */
  what: z.array(z.string()),
});

/**
 * `changes` is how many failed for this cause, and `wouldPass` how many of those would pass with `line` in the policy.
 */
const causeSchema = z.object({
  rule: findingSchema.shape.rule,
  line: z.nullable(z.string()),
  changes: z.int(),
  wouldPass: z.int(),
});

const tallySchema = z.array(z.object({ name: z.string(), changes: z.int(), failed: z.int() }));

/** What one job found. Shards are joined from this alone. */
export const auditPartSchema = z.object({
  schema: z.literal(1),
  repository: z.optional(z.object({ name: z.string(), url: z.nullable(z.string()) })),
  /** The day, in UTC. */
  madeOn: z.optional(z.string()),
  /** In words, such as "pull requests merged since 2026-01-01". */
  target: z.string(),
  /** The SHA-256 of a policy that stood in for the repository's own. */
  replayedPolicy: z.nullable(z.string()),
  shard: z.nullable(z.object({ index: z.int(), count: z.int() })),
  /** Why the audit is incomplete. Empty if it is complete. */
  gaps: z.array(z.string()),
  /** The commit at which `contracts` were read. */
  tip: z.nullable(z.string()),
  contracts: z.array(taskStateSchema),
  changes: z.array(changeSchema),
});

export const auditSchema = z.extend(auditPartSchema, {
  verdict: z.enum(["pass", "fail", "error"]),
  incomplete: z.boolean(),
  /** At most five changes that deserve a second look, the most harmful first. */
  attention: z.array(
    z.extend(z.pick(findingSchema, { rule: true, path: true, line: true, message: true }), { change: z.string() }),
  ),
  causes: z.array(causeSchema),
  overlaps: z.array(overlapSchema),
  exceptions: z.array(exceptionSchema),
  totals: z.object({
    byVerdict: tallySchema,
    byRule: tallySchema,
    byAuthor: tallySchema,
    byTrust: tallySchema,
    firstTime: z.array(z.object({ name: z.string(), changes: z.int(), passed: z.int() })),
    strays: z.array(z.object({ path: z.string(), changes: z.int(), tasks: z.array(z.string()) })),
  }),
});

export type Audit = z.infer<typeof auditSchema>;
export type AuditPart = z.infer<typeof auditPartSchema>;
export type Change = z.infer<typeof changeSchema>;
export type ChangeInfo = z.infer<typeof changeInfoSchema>;
export type TaskState = z.infer<typeof taskStateSchema>;
export type Overlap = z.infer<typeof overlapSchema>;
export type Exception = z.infer<typeof exceptionSchema>;
export type Cause = z.infer<typeof causeSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Shard = NonNullable<AuditPart["shard"]>;
