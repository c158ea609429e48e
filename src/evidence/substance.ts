// The gatherers that read the changed files' code. This module is loaded only if an enabled rule needs one.
import type { Write } from "../model/files.ts";
import type { OpenChange } from "../change/change.ts";
import { filesThatCheck } from "./checks.ts";
import type { Facts } from "./facts.ts";
import { filesForFakes } from "./faked-code.ts";
import { filesForHollowWork } from "./hollow-work.ts";
import { filesForTests } from "./weakened-tests.ts";

export { findWeakerChecks } from "./checks.ts";
export { findFakedCode } from "./faked-code.ts";
export { findHollowWork } from "./hollow-work.ts";
export { findWeakenedTests } from "./weakened-tests.ts";

/** The files whose two versions a gatherer will read. */
export const READS = {
  weakenedTests: filesForTests,
  hollowWork: filesForHollowWork,
  weakerChecks: filesThatCheck,
  fakedCode: filesForFakes,
} satisfies Record<string, (change: OpenChange, facts: Facts) => readonly Write[]>;
