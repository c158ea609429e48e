import { REFUSALS, type RefusalId } from "../model/finding.ts";
import { anchorMismatch } from "./anchor-mismatch.ts";
import { changeUntraced } from "./change-untraced.ts";
import { checkAltered } from "./check-altered.ts";
import { claimFalse } from "./claim-false.ts";
import { codeFaked } from "./code-faked.ts";
import { contractAmended } from "./contract-amended.ts";
import { contractMissing } from "./contract-missing.ts";
import { contractUntrusted } from "./contract-untrusted.ts";
import { criterionHollow } from "./criterion-hollow.ts";
import { criterionFailing } from "./criterion-failing.ts";
import { criterionUnknown } from "./criterion-unknown.ts";
import { criterionUnmapped } from "./criterion-unmapped.ts";
import { criterionUntested } from "./criterion-untested.ts";
import { criterionUntouched } from "./criterion-untouched.ts";
import { mappedFileMissing } from "./mapped-file-missing.ts";
import { outOfScope } from "./out-of-scope.ts";
import { planInconsistent } from "./plan-inconsistent.ts";
import { planMissing } from "./plan-missing.ts";
import { plannedFileUntouched } from "./planned-file-untouched.ts";
import { protectedPath } from "./protected-path.ts";
import { roleUnknown } from "./role-unknown.ts";
import { roleViolation } from "./role-violation.ts";
import type { Rule } from "./rule.ts";
import { scopeTooBroad } from "./scope-too-broad.ts";
import { stepNotDone } from "./step-not-done.ts";
import { taskFinished } from "./task-finished.ts";
import { testWeakened } from "./test-weakened.ts";
import { testHollow } from "./test-hollow.ts";
import { testLost } from "./test-lost.ts";
import { testMasked } from "./test-masked.ts";
import { testNeverRed } from "./test-never-red.ts";
import { verdictNotDone } from "./verdict-not-done.ts";

/** In the order in which reports show them. */
export const RULES = [
  roleViolation,
  roleUnknown,
  protectedPath,
  outOfScope,
  contractMissing,
  planMissing,
  contractAmended,
  contractUntrusted,
  anchorMismatch,
  criterionUnmapped,
  criterionUnknown,
  mappedFileMissing,
  criterionUntouched,
  stepNotDone,
  claimFalse,
  criterionHollow,
  testWeakened,
  testHollow,
  testMasked,
  criterionFailing,
  criterionUntested,
  testLost,
  testNeverRed,
  planInconsistent,
  checkAltered,
  codeFaked,
  taskFinished,
  changeUntraced,
  scopeTooBroad,
  verdictNotDone,
  plannedFileUntouched,
];

export type RuleId = (typeof RULES)[number]["id"];
export type FindingId = RuleId | RefusalId;

/** Every id that a finding can have. A refusal is always an error. */
export const FINDING_KINDS = Object.fromEntries([
  ...RULES.map((rule) => [rule.id, rule]),
  ...Object.entries(REFUSALS).map(([id, summary]) => [id, { summary, severity: "error" }]),
]) as Record<
  FindingId,
  Pick<Rule, "summary" | "severity" | "exit" | "findsFakedWork" | "reviewAccepts" | "acceptedFor">
>;
