import { remember } from "../model/collections.ts";
import { listed } from "../model/text.ts";
import { listsPaths } from "../model/contract.ts";
import type { Dod } from "../model/dod.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Rule } from "./evidence.ts";
import { isLocked } from "./protected-path.ts";
import { type Explanation, entryFor, explainBar, misspellingOf } from "./scope-wording.ts";
import { type Bar, isGrant } from "./write-scope.ts";

const MOST_SPELLING_HINTS = 50;

export const outOfScope: Rule = {
  id: "out-of-scope",
  *check(evidence) {
    // A policy that softens protected-path must not leave protected files with less care than any other.
    const protectionBlocks = evidence.policy.severities["protected-path"] === "error";
    for (const { contract, scope, product } of evidence.contracts) {
      // With neither list there is no scope to be outside of, and plan-missing says so.
      if (!contract.plan && !listsPaths(contract.dod.scope) && !evidence.planOnly) continue;
      const explanations = new Map<Pattern | Bar, Explanation>();
      let reported = 0;
      for (const {
        write: { path },
        ground,
      } of product) {
        if (isGrant(ground) || (protectionBlocks && isLocked(path, evidence))) continue;
        const pattern = scope.patternBehind(path, ground);
        const { message, fix } = remember(explanations, pattern ?? ground, () => {
          const explanation = explainBar(scope, ground, pattern);
          const inert = pattern || ground === "outside-plan" ? "" : quoteInertLines(contract.dod);
          return { ...explanation, message: explanation.message + inert };
        });
        const hint = !pattern && reported++ < MOST_SPELLING_HINTS ? misspellingOf(path, scope) : "";
        yield { path, message, fix: hint + fix, entry: pattern ? undefined : entryFor(path) };
      }
    }
  },
};

function quoteInertLines({ inertLines }: Dod): string {
  const quoted = inertLines
    .filter(({ section }) => section === "scope")
    .map(({ text, line }) => `"${text}" (line ${line})`);
  return quoted.length > 0 ? ` These lines of the scope name no path and grant nothing: ${listed(quoted, 3)}.` : "";
}
