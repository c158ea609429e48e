import { anchorMismatch } from "./anchor-mismatch.ts";
import { changeUntraced } from "./change-untraced.ts";
import { contractAmended } from "./contract-amended.ts";
import { contractMissing } from "./contract-missing.ts";
import { contractUntrusted } from "./contract-untrusted.ts";
import { criterionUnknown } from "./criterion-unknown.ts";
import { criterionUnmapped } from "./criterion-unmapped.ts";
import { criterionUntouched } from "./criterion-untouched.ts";
import type { Rule } from "./evidence.ts";
import { mappedFileMissing } from "./mapped-file-missing.ts";
import { outOfScope } from "./out-of-scope.ts";
import { planInconsistent } from "./plan-inconsistent.ts";
import { planMissing } from "./plan-missing.ts";
import { plannedFileUntouched } from "./planned-file-untouched.ts";
import { protectedPath } from "./protected-path.ts";
import { roleUnknown } from "./role-unknown.ts";
import { roleViolation } from "./role-violation.ts";
import { scopeTooBroad } from "./scope-too-broad.ts";
import { verdictNotDone } from "./verdict-not-done.ts";

/** In the order in which reports show them. */
export const RULES: readonly Rule[] = [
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
  planInconsistent,
  changeUntraced,
  scopeTooBroad,
  verdictNotDone,
  plannedFileUntouched,
];
