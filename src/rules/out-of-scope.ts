import type { Facts, Held } from "../evidence/facts.ts";
import { remember } from "../model/collections.ts";
import { hasScope } from "../model/contract.ts";
import type { Dod } from "../model/dod.ts";
import { MODE } from "../model/files.ts";
import { EXIT } from "../model/finding.ts";
import { folderOfMatch } from "../model/paths/sub-folder.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { listed } from "../model/text.ts";
import { type Bar, WriteScope, isGrant } from "../model/write-scope.ts";
import { amendLine, restoreLine } from "./commands.ts";
import { gradeStray } from "./graded-scope.ts";
import { isLocked, protectedPath } from "./protected-path.ts";
import { type Observation, type ProposedWrite, defineRule, isAuthoredTest, levelOf } from "./rule.ts";
import { cite, entryFor, howToAmend, misspellingOf, quoteInertLine } from "./wording.ts";

const MOST_HINTS = 50;

export const outOfScope = defineRule({
  id: "out-of-scope",
  severity: "error",
  exit: EXIT.scope,
  summary: "A file changed outside the write scope",
  needs: ["grounds"],
  reviewAccepts: true,
  // Only a path that no line forbids has an entry.
  acceptedFor: ({ path = "", entry }, policy) =>
    entry === undefined || policy.protected.matches(path) ? "content" : "path",
  *judgeChange(evidence) {
    const { grounds, contracts, policy, planOnly } = evidence;
    // A policy that softens protected-path must not leave protected files with less care than any other.
    const protectionBlocks = levelOf(protectedPath, policy) === "error";
    for (const held of grounds) {
      if (!hasScope(held.contract) && !planOnly) continue;
      const strays: Stray[] = [];
      const near: Observation[] = [];
      const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
      const awaitApproval = `Undo the change, or ask ${describeApprovers(policy)}: the amended contract allows it, and counts once it is approved.`;
      for (const { write, ground } of held.product) {
        const { path } = write;
        if (isGrant(ground) || (protectionBlocks && isLocked(path, policy, contracts))) continue;
        if (held.contract.prose) {
          const graded = { ...gradeStray(path, ground, held), path };
          if (ground === "near") near.push(graded);
          else yield graded;
          continue;
        }
        const pattern = held.scope.patternBehind(path, ground);
        const entry = pattern ? undefined : entryFor(path);
        if (proposed && isGrant(proposed.groundFor(path, write.oldMode === MODE.absent)))
          yield { path, message: explain(held.scope, ground, pattern), fix: awaitApproval, entry };
        else strays.push({ path, ground, pattern, entry });
      }
      yield* near;
      yield* describe(strays, held, evidence);
    }
  },
  judgeWrite(write, { task, policy }) {
    const { path, isNew, needsScope } = write;
    if (!task || !needsScope || !(hasScope(task.contract) || isAuthoredTest(write, policy))) return undefined;
    const scope = scopeFor(write, task);
    const ground = scope.groundFor(path, isNew);
    if (isGrant(ground)) return undefined;
    if (task.contract.prose) return gradeStray(path, ground, task);
    const pattern = scope.patternBehind(path, ground);
    const entry = pattern ? undefined : entryFor(path);
    const advice = task.finished
      ? `The task ${task.contract.task} is finished. For other work, run mnm-gate start TASK first.`
      : pattern
        ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.`
        : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ${describeApprovers(policy)}.`;
    const hint = pattern || task.finished ? "" : (hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope));
    return { message: explain(scope, ground, pattern), fix: hint + advice, pattern, entry };
  },
});

interface Stray {
  path: string;
  ground: Bar;
  pattern?: Pattern;
  entry?: string;
}

/** One command mends all the strays of a kind, so they share it. */
function* describe(strays: readonly Stray[], { contract, scope, finished }: Held, facts: Facts): Iterable<Observation> {
  const unlisted = strays.filter(({ pattern }) => !pattern);
  const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
  const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
  const amend = finished ? undefined : amendLine(facts, contract, entries);
  const restore = restoreLine(
    facts,
    strays.flatMap(({ path, pattern }) => (pattern ? path : [])),
  );
  const widen = amend
    ? `That widens the plan, which then needs an approval from ${describeApprovers(facts.policy)}. Or undo the change.`
    : `Undo this change, or ${finished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(facts.policy)}`}.`;
  const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(facts.policy)}.`;

  const messages = new Map<Pattern | Bar, string>();
  for (const { path, ground, pattern, entry } of strays) {
    const message = remember(messages, pattern ?? ground, () => explain(scope, ground, pattern));
    const hint = fromRoot.has(path) ? (fromRoot.get(path)?.hint ?? misspellingOf(path, scope)) : "";
    yield pattern
      ? { path, message, command: restore, fix: undo }
      : { path, message: hint === "" ? message : `${message} ${hint.trimEnd()}`, command: amend, fix: widen, entry };
  }
}

function hintFromSubFolder(path: string, { allowlist }: WriteScope): { hint: string; entry: string } | undefined {
  const folder = allowlist.matches(path) ? undefined : folderOfMatch(allowlist, path);
  const pattern = folder === undefined ? undefined : allowlist.decidedBy(path.slice(folder.length + 1));
  // A bare file name is far more often meant for the root alone.
  if (folder === undefined || !pattern?.text.replace(/^\.?\//, "").includes("/")) return undefined;
  const entry = `${entryFor(folder)}/${pattern.text.replace(/^\.?\//, "")}`;
  return {
    entry,
    hint: `${cite(pattern)} would match it below ${folder}/, but paths count from the repository's root: ${entry}. `,
  };
}

export function scopeFor(write: ProposedWrite, { scope }: Held): WriteScope {
  return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}

function explain({ contract: { dod, planPath } }: WriteScope, bar: Bar, pattern?: Pattern): string {
  if (pattern) return `${bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
  const dodScope = `the write scope in ${dod.path}`;
  const allowlist = `write_scope_allowlist in ${planPath}`;
  const lists = bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope;
  return `Outside ${lists}.${bar === "outside-plan" ? "" : quoteInertLines(dod)}`;
}

function quoteInertLines({ inertLines }: Dod): string {
  const quoted = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
  return quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
}
