import { isProduct } from "../model/files.ts";
import { Budget, commonPaths } from "../model/paths/overlap.ts";
import type { Alternative } from "../model/paths/pattern.ts";
import { WriteScope, isGrant } from "../model/write-scope.ts";
import { atEntry, defineRule } from "./rule.ts";
import { misspellingOf } from "./wording.ts";

const MOST_SPELLING_HINTS = 50;

export const planInconsistent = defineRule({
  id: "plan-inconsistent",
  severity: "error",
  summary: "The plan lists a file outside its own write scope",
  reviewAccepts: true,
  needs: ["generatedInPlans"],
  *judgeChange({ contracts, layout, policy, generatedInPlans: markedGenerated }) {
    for (const { contract } of contracts) {
      const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
      const changed = entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path));
      const scope = new WriteScope(contract, { policy, changed, markedGenerated });
      const isWritable = (path: string): boolean =>
        isGrant(scope.admissionOf(path, true)) || !isProduct(layout.kindOf(path));

      const budget = new Budget();
      let reported = 0;
      for (const entry of entries) {
        const fits = (alternative: Alternative): boolean =>
          isWritable(alternative.path) ||
          (!budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable));
        if (entry.alternatives.every(fits)) continue;
        const hint = reported++ < MOST_SPELLING_HINTS ? misspellingOf(entry.text, scope) : "";
        yield {
          ...atEntry(entry),
          message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
          fix: `${hint}Take it out of files_to_touch, or widen the scope to cover it.`,
        };
      }
    }
  },
});

/** A folder or glob is consistent when something in it may be written. */
function pathsInReach(entry: Alternative, { contract }: WriteScope, budget: Budget): string[] {
  const listed = [...contract.scope.allowlist, ...contract.scope.stated].flatMap(({ alternatives }) => alternatives);
  const isFile = !entry.wild && !entry.folder;
  // A plain name counts as a folder only where the scope itself treats it as one.
  const relevant = isFile ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed;
  return relevant.flatMap((alternative) => commonPaths(entry, alternative, budget));
}
