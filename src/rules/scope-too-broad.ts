import { allowlistOf } from "../model/contract.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { type Pattern, literalPrefix } from "../model/paths/pattern.ts";
import { defineRule } from "./rule.ts";

// No two share a character, a length or a depth, so only a pattern for every path matches them all.
const PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];

export const scopeTooBroad = defineRule({
  id: "scope-too-broad",
  severity: "warning",
  summary: "An allowlist entry matches every path",
  reviewAccepts: true,
  judgeChange: ({ contracts }) =>
    contracts
      .flatMap(({ contract }) => [...allowlistOf(contract), ...contract.dod.generated])
      .filter(matchesEverything)
      .map(({ text, path, line }) => ({
        path,
        line,
        message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
        fix: "List the folders that the task needs.",
      })),
});

function matchesEverything(pattern: Pattern): boolean {
  if (!pattern.alternatives.some((one) => one.path.includes("**") && literalPrefix(one) === "")) return false;
  const matcher = new Matcher([pattern]);
  return PROBES.every((probe) => matcher.matches(probe));
}
