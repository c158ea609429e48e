export const CRITERION_STATUSES = [
  "touched", // one of its files is in the net change
  "delivered", // an earlier change wrote to one of its files
  "verify-only", // the plan says that it needs no change
  "pending", // outside the slice that this change declares
  "planned", // the change is plan-only, so the work has not started
  "unchecked", // there is no plan to map it to files
  "unmapped",
  "missing",
  "untouched",
] as const;
export type CriterionStatus = (typeof CRITERION_STATUSES)[number];
