import { anchorMismatch } from "./anchor-mismatch.ts";
import { contractAmended } from "./contract-amended.ts";
import { contractMissing } from "./contract-missing.ts";
import { outOfScope } from "./out-of-scope.ts";
import { planMissing } from "./plan-missing.ts";
import { protectedPath } from "./protected-path.ts";
import { roleViolation } from "./role-violation.ts";

/** The rules that have a `judgeWrite`. They are listed apart, so that the hook need not load the others. */
export const WRITE_RULES = [
  roleViolation,
  protectedPath,
  outOfScope,
  contractMissing,
  planMissing,
  contractAmended,
  anchorMismatch,
];
