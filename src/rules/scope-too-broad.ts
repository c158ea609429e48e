import { listsPaths } from "../model/contract.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { type Pattern, literalPrefix } from "../model/paths/pattern.ts";
import { describeApprovers, requiresContract } from "../model/policy/governance.ts";
import { isBelow } from "../model/resolution.ts";
import { defineRule } from "./rule.ts";

// These paths share no character, length or depth, so only a pattern for every path matches them all.
const PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];

export const scopeTooBroad = defineRule({
  id: "scope-too-broad",
  severity: "warning",
  summary: "The write scope admits every file",
  reviewAccepts: true,
  restsOnPlan: true,
  needs: ["allAdmitting"],
  *judgeChange({ contracts, allAdmitting, policy }) {
    const isRequired = requiresContract(policy);
    for (const task of contracts) {
      const { allowlist, stated, generated } = task.contract.scope;
      const isNarrowed = listsPaths(stated) && !stated.some(matchesEverything);
      const found = [...allowlist, ...generated].filter(matchesEverything).map((entry) => ({
        entry,
        message: `The entry ${entry.text} matches every path, so the write scope restricts nothing.`,
        admitsAll: generated.includes(entry) || !isNarrowed || allAdmitting.includes(task),
      }));
      const [entry] = [...allowlist, ...generated];
      if (found.length === 0 && entry && allAdmitting.includes(task))
        found.push({
          entry,
          message: "The write scope admits every product file, so it restricts nothing.",
          admitsAll: true,
        });

      for (const { entry, message, admitsAll } of found) {
        // A required contract that allows everything restricts nothing, so it blocks unless somebody else has agreed to
        // it.
        const blocks = admitsAll && isRequired && task.isAuthorsOwn && isBelow(task.trust, "approved");
        const fix = `List the folders that the task needs${blocks ? `, or get an approval from ${describeApprovers(policy)}` : ""}.`;
        yield { path: entry.path, line: entry.line, message, fix, byDefault: blocks ? "error" : undefined };
      }
    }
  },
});

function matchesEverything(pattern: Pattern): boolean {
  if (!pattern.alternatives.some((one) => one.path.includes("**") && literalPrefix(one) === "")) return false;
  const matcher = new Matcher([pattern]);
  return PROBES.every((probe) => matcher.matches(probe));
}
