import { defineRule } from "./rule.ts";

const FIXES = {
  certain: "Put the check back, and fix what it finds.",
  doubt: "Put the check back, or say in the pull request why it may change.",
  notice: "Fix what the checker finds there, where you can.",
};

export const checkAltered = defineRule({
  id: "check-altered",
  severity: "warning",
  summary: "The way the project is checked gets weaker",
  needs: ["weakerChecks"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  judgeChange: ({ weakerChecks }) =>
    weakerChecks.map(({ isNotice, ...weakening }) => ({
      ...weakening,
      fix: FIXES[isNotice ? "notice" : weakening.isDoubt ? "doubt" : "certain"],
      atMost: isNotice ? "notice" : undefined,
    })),
});
