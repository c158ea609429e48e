import { EXIT } from "../model/finding.ts";
import { didYouMean } from "../model/nearest.ts";
import { defineRule } from "./rule.ts";

export const roleUnknown = defineRule({
  id: "role-unknown",
  severity: "error",
  exit: EXIT.role,
  summary: "A commit names a role that does not exist",
  reviewAccepts: true,
  needs: ["commits"],
  judgeChange: ({ commits, policy: { roles } }) =>
    commits.flatMap(({ oid, unknownRoles }) =>
      unknownRoles.map((name) => ({
        commit: oid,
        role: name,
        message: `The trailer "Mnm-Role: ${name}" names no role.`,
        fix: `${didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`,
      })),
    ),
});
