import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TRUST_LEVELS
} from "./chunk-QTYCWY7R.js";
import {
  REFUSAL_IDS,
  RULE_IDS,
  SEVERITIES
} from "./chunk-YHLGNFL3.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  nullable,
  object,
  optional,
  string,
  union
} from "./chunk-MLUYSDIL.js";

// src/rules/criterion-status.ts
var CRITERION_STATUSES = [
  "touched",
  // one of its files is in the net change
  "delivered",
  // an earlier change wrote to one of its files
  "verify-only",
  // the plan says that it needs no change
  "pending",
  // outside the slice that this change declares
  "planned",
  // the change is plan-only, so the work has not started
  "unchecked",
  // there is no plan to map it to files
  "unmapped",
  "missing",
  "untouched"
];

// src/gate/report.ts
var text = optional(string());
var oid = nullable(string());
var findingSchema = object({
  rule: _enum([...RULE_IDS, ...REFUSAL_IDS]),
  severity: _enum(SEVERITIES),
  message: string(),
  fix: string(),
  path: text,
  line: optional(int()),
  file: text,
  commit: text,
  role: text,
  criterion: text,
  entry: text
});
var contractSchema = object({
  task: string(),
  /** The SHA-256 of the DoD in force. */
  digest: string(),
  dod: string(),
  plan: nullable(string()),
  dodScope: array(string()),
  allowlist: nullable(array(string())),
  spent: boolean(),
  anchors: object({ checked: int(), notChecked: int() }),
  /** How a plan-only or approved change altered the contract that stood before it. */
  amendments: array(object({ path: string(), added: array(string()), removed: array(string()) }))
});
var criterionSchema = object({
  id: string(),
  task: string(),
  text: string(),
  line: int(),
  status: _enum(CRITERION_STATUSES),
  /** The plan's entries for it, and those among them that the change wrote to. */
  files: array(string()),
  touched: array(string()),
  tests: array(string())
});
var roleEventSchema = union([
  object({ event: literal("role-start"), role: string(), commit: text }),
  object({ event: literal("role-transition"), from: string(), to: string(), commit: text }),
  object({ event: literal("role-violation"), role: string(), path: string(), commit: text })
]);
var phaseSchema = object({
  role: string(),
  stated: boolean(),
  firstCommit: oid,
  subject: string(),
  commits: int(),
  writes: int(),
  violations: int()
});
var reportSchema = object({
  schema: literal(1),
  verdict: _enum(["pass", "fail", "waived", "skipped", "error"]),
  mode: _enum(["enforce", "report"]),
  trust: nullable(_enum(TRUST_LEVELS)),
  base: oid,
  mergeBase: oid,
  head: oid,
  /** Whether work that is not in `head` yet was judged with it. */
  uncommitted: boolean(),
  planOnly: boolean(),
  changedFiles: int(),
  contract: nullable(contractSchema),
  /** The further contracts of a plan-only change that brings several. */
  otherContracts: array(contractSchema),
  approvedBy: array(string()),
  waiver: nullable(object({ login: string(), commit: string(), reason: string() })),
  /** Why a change was skipped, what was not checked, and which approvals did not count. */
  notes: array(string()),
  findings: array(findingSchema),
  criteria: array(criterionSchema),
  timeline: array(phaseSchema),
  events: array(roleEventSchema)
});

export {
  findingSchema,
  roleEventSchema,
  reportSchema
};
