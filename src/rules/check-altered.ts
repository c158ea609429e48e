import { defineRule } from "./rule.ts";

export const checkAltered = defineRule({
  id: "check-altered",
  severity: "warning",
  summary: "The way the project is checked gets weaker",
  needs: ["weakerChecks"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  judgeChange: ({ weakerChecks }) =>
    weakerChecks.map((weakening) => ({ ...weakening, fix: "Put the check back, and mend what it finds." })),
});
