import * as z from "zod/mini";
import { CRITERION_STATUSES } from "../model/criteria.ts";
import { SEVERITIES } from "../model/finding.ts";
import { TRUST_LEVELS } from "../model/resolution.ts";
import { FINDING_KINDS, type FindingId } from "../rules/all.ts";

const text = z.optional(z.string());
const oid = z.nullable(z.string());
const excerpt = z.optional(z.object({ path: text, line: z.int(), text: z.string() }));

export const findingSchema = z.object({
  rule: z.enum(Object.keys(FINDING_KINDS) as FindingId[]),
  severity: z.enum(SEVERITIES),
  message: z.string(),
  fix: z.string(),
  path: text,
  line: z.optional(z.int()),
  file: text,
  commit: text,
  role: text,
  criterion: text,
  entry: text,
  /** The command or comment that `fix` begins with. It is absent for faked work, whose fix begins with the repair. */
  command: text,
  /** The lines in question, in the merge base and after the change. */
  before: excerpt,
  after: excerpt,
  /** The finding is uncertain, because honest work can look the same. */
  isDoubt: z.optional(z.boolean()),
  /** The login of the approver who let this error through. */
  acceptedBy: text,
});

const acceptanceSchema = z.object({
  login: z.string(),
  commit: z.string(),
  by: z.enum(["comment", "review"]),
  /** Empty if the acceptance is for all errors. */
  paths: z.array(z.string()),
  reason: z.string(),
});

const contractSchema = z.object({
  task: z.string(),
  /** The planning tool that wrote it, if one did. */
  source: text,
  /** The SHA-256 of the DoD in force. */
  digest: z.string(),
  dod: z.string(),
  plan: z.nullable(z.string()),
  dodScope: z.array(z.string()),
  allowlist: z.nullable(z.array(z.string())),
  deny: z.optional(z.array(z.string())),
  /** How many of the repository's files the scope admits. Past 500 files it is an estimate. */
  admits: z.optional(z.object({ files: z.int(), of: z.int() })),
  trust: z.optional(z.enum(TRUST_LEVELS)),
  /** If the change is held to the frozen version, the trust that the contract would have without the amendment. */
  frozenTrust: z.optional(z.enum(TRUST_LEVELS)),
  approvedBy: z.optional(z.array(z.string())),
  /** The change brings this contract or rewrites it, so its author chose the scope. */
  isAuthorsOwn: z.optional(z.boolean()),
  /** The linked issue that it was read from. */
  issue: z.optional(z.object({ number: z.int(), title: z.string(), url: text, lastEditor: text })),
  spent: z.boolean(),
  anchors: z.object({ checked: z.int(), notChecked: z.int() }),
  /** How a plan-only or approved change altered the contract that stood before it. */
  amendments: z.array(z.object({ path: z.string(), added: z.array(z.string()), removed: z.array(z.string()) })),
});

/** The worst outcome among a criterion's tests in the results, their names, and the names that the manifest lists. */
const testsSchema = z.object({
  status: z.enum(["passed", "failed", "skipped", "none"]),
  names: z.array(z.string()),
  listed: z.array(z.string()),
});

const criterionSchema = z.object({
  id: z.string(),
  task: z.string(),
  text: z.string(),
  line: z.int(),
  status: z.enum(CRITERION_STATUSES),
  /** The plan's entries for it, and those among them that the change wrote to. */
  files: z.array(z.string()),
  touched: z.array(z.string()),
  /** With no test results, only the names that the manifest lists. */
  tests: z.union([z.array(z.string()), testsSchema]),
});

const fileSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
  /** The numbers of lines added and removed. They are absent for a binary file, or if they were not counted. */
  added: z.optional(z.int()),
  removed: z.optional(z.int()),
  binary: z.optional(z.literal(true)),
  /** The ids of the criteria that the plan maps the file to. */
  criteria: z.array(z.string()),
  kind: z.optional(z.enum(["test", "contract"])),
  /** A move is a deleted file and an added one, and each names the other. Its edit is counted on the added one. */
  movedFrom: text,
  movedTo: text,
  /** Set if the change turns the file into one of these. */
  becomes: z.optional(z.enum(["executable", "symlink", "submodule"])),
  newDependencies: z.optional(z.array(z.string())),
});

export const roleEventSchema = z.union([
  z.object({ event: z.literal("role-start"), role: z.string(), commit: text }),
  z.object({ event: z.literal("role-transition"), from: z.string(), to: z.string(), commit: text }),
  z.object({ event: z.literal("role-violation"), role: z.string(), path: z.string(), commit: text }),
]);

/** A run of commits in one role. A null commit stands for uncommitted work. */
export const phaseSchema = z.object({
  role: z.string(),
  stated: z.boolean(),
  firstCommit: oid,
  subject: z.string(),
  commits: z.int(),
  writes: z.int(),
  violations: z.int(),
});

export const reportSchema = z.object({
  schema: z.literal(1),
  verdict: z.enum(["pass", "fail", "waived", "skipped", "error"]),
  mode: z.enum(["enforce", "report"]),
  trust: z.nullable(z.enum(TRUST_LEVELS)),
  /** At most five places to look, the most harmful first. */
  attention: z._default(z.array(z.pick(findingSchema, { rule: true, path: true, line: true, message: true })), []),
  baseBranch: text,
  base: oid,
  mergeBase: oid,
  head: oid,
  /** Whether work that is not in `head` yet was judged with it. */
  uncommitted: z.boolean(),
  planOnly: z.boolean(),
  changedFiles: z.int(),
  contract: z.nullable(contractSchema),
  /** The further contracts of a change that is held to several. */
  otherContracts: z.array(contractSchema),
  approvedBy: z.array(z.string()),
  waiver: z.nullable(z.object({ login: z.string(), commit: z.string(), reason: z.string() })),
  /** The acceptances that let an error through. */
  acceptances: z._default(z.array(acceptanceSchema), []),
  /** Why a change was skipped, what was not checked, and which approvals did not count. */
  notes: z.array(z.string()),
  findings: z.array(findingSchema),
  criteria: z.array(criterionSchema),
  /** Empty in an audit, and where the verdict is `error`. */
  files: z._default(z.array(fileSchema), []),
  timeline: z.array(phaseSchema),
  events: z.array(roleEventSchema),
});

export type Report = z.infer<typeof reportSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type ContractSummary = z.infer<typeof contractSchema>;
export type CriterionSummary = z.infer<typeof criterionSchema>;
export type FileSummary = z.infer<typeof fileSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type RoleEvent = z.infer<typeof roleEventSchema>;
export type CriterionTests = z.infer<typeof testsSchema>;
