import type { FalseClaim } from "../evidence/claims.ts";
import { listed, shortened } from "../model/text.ts";
import { defineRule, leniencyFor } from "./rule.ts";

const LONGEST_QUOTE = 160;

const SHOWN: Record<FalseClaim["shows"], (paths: string) => string> = {
  absent: (paths) => `there is no ${paths}`,
  untouched: (paths) => `the change does not touch ${paths}`,
  kept: (paths) => `the change does not remove ${paths}`,
  changed: (paths) => `the change touches ${paths}`,
  "no-test": () => "the change adds no test",
  code: (paths) => `the change alters code in ${paths}`,
};

export const claimFalse = defineRule({
  id: "claim-false",
  severity: "warning",
  summary: "The description says something that the diff contradicts",
  needs: ["falseClaims"],
  reviewAccepts: true,
  judgeChange: (evidence) =>
    evidence.falseClaims.map(({ sentence, shows, paths }) => ({
      path: shows === "absent" ? undefined : paths[0],
      message: `The description says "${shortened(sentence, LONGEST_QUOTE)}", but ${SHOWN[shows](listed(paths, 3))}.`,
      fix: "Make the change do what the description says, or correct the description.",
      atMost: leniencyFor(evidence),
    })),
});
