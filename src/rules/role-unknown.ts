import { didYouMean } from "../model/nearest.ts";
import type { Rule } from "./evidence.ts";

export const roleUnknown: Rule = {
  id: "role-unknown",
  check: ({ commits, policy: { roles } }) =>
    commits.flatMap(({ oid, unknownRoles }) =>
      unknownRoles.map((name) => ({
        commit: oid,
        role: name,
        message: `The trailer "Mnm-Role: ${name}" names no role.`,
        fix: `${didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`,
      })),
    ),
};
