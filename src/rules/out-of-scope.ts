import type { Held } from "../evidence/facts.ts";
import { remember } from "../model/collections.ts";
import { hasScope } from "../model/contract.ts";
import type { Dod } from "../model/dod.ts";
import { EXIT, type Explanation } from "../model/finding.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { listed } from "../model/text.ts";
import { type Bar, type WriteScope, isGrant } from "../model/write-scope.ts";
import { isLocked, protectedPath } from "./protected-path.ts";
import { type ProposedWrite, defineRule, isAuthoredTest, levelOf } from "./rule.ts";
import { cite, entryFor, howToAmend, misspellingOf, quoteInertLine } from "./wording.ts";

const MOST_SPELLING_HINTS = 50;

export const outOfScope = defineRule({
  id: "out-of-scope",
  severity: "error",
  exit: EXIT.scope,
  summary: "A file changed outside the write scope",
  needs: ["grounds"],
  *judgeChange({ grounds, contracts, policy, planOnly }) {
    // A policy that softens protected-path must not leave protected files with less care than any other.
    const protectionBlocks = levelOf(protectedPath, policy) === "error";
    for (const { contract, scope, product } of grounds) {
      if (!hasScope(contract) && !planOnly) continue;
      const explanations = new Map<Pattern | Bar, Explanation>();
      let reported = 0;
      for (const { write, ground } of product) {
        const { path } = write;
        if (isGrant(ground) || (protectionBlocks && isLocked(path, policy, contracts))) continue;
        const pattern = scope.patternBehind(path, ground);
        const { message, fix } = remember(explanations, pattern ?? ground, () => explain(scope, ground, pattern));
        const hint = !pattern && reported++ < MOST_SPELLING_HINTS ? misspellingOf(path, scope) : "";
        yield { path, message, fix: hint + fix, entry: pattern ? undefined : entryFor(path) };
      }
    }
  },
  judgeWrite(write, { task, policy }) {
    const { path, isNew, needsScope } = write;
    if (!task || !needsScope || !(hasScope(task.contract) || isAuthoredTest(write, policy))) return undefined;
    const scope = scopeFor(write, task);
    const ground = scope.groundFor(path, isNew);
    if (isGrant(ground)) return undefined;
    const pattern = scope.patternBehind(path, ground);
    const { message, fix } = explain(scope, ground, pattern);
    const otherWork = `The task ${task.contract.task} is finished. For other work, run mnm-gate new TASK. `;
    const hint = task.finished ? otherWork : misspellingOf(path, scope);
    return { message, fix: hint + fix, pattern, entry: pattern ? undefined : entryFor(path) };
  },
});

export function scopeFor(write: ProposedWrite, { scope }: Held): WriteScope {
  return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}

function explain({ contract: { dod, planPath }, policy }: WriteScope, bar: Bar, pattern?: Pattern): Explanation {
  const orElse = (change: string): string => `Undo this change, or ${change} ${howToAmend(policy)}.`;
  if (pattern) {
    const message = bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by";
    return { message: `${message} ${cite(pattern)}.`, fix: orElse("remove that entry") };
  }
  const dodScope = `the write scope in ${dod.path}`;
  const allowlist = `write_scope_allowlist in ${planPath}`;
  const lists = bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope;
  const inert = bar === "outside-plan" ? "" : quoteInertLines(dod);
  return { message: `Outside ${lists}.${inert}`, fix: orElse(`add the path to ${lists}`) };
}

function quoteInertLines({ inertLines }: Dod): string {
  const quoted = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
  return quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
}
