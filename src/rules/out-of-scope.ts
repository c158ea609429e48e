import type { RuledWrite } from "../evidence/admissions.ts";
import type { Facts, ScopedTask } from "../evidence/facts.ts";
import { groupBy, remember } from "../model/collections.ts";
import { type Contract, hasScope, textsOf } from "../model/contract.ts";
import { MODE } from "../model/files.ts";
import { EXIT } from "../model/finding.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { folderOfMatch } from "../model/paths/sub-folder.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { rulingsOn } from "../model/rulings.ts";
import { listed, toNfc } from "../model/text.ts";
import { type Admission, type Ruling, WriteScope, isGrant } from "../model/write-scope.ts";
import { amendLine, restoreLine } from "./commands.ts";
import { isLocked, protectedPath } from "./protected-path.ts";
import { type Bounds, type Objection, type Observation, type ProposedWrite } from "./rule.ts";
import { defineRule, isAuthoredTest, levelOf } from "./rule.ts";
import { cite, entryFor, howToAmend, misspellingOf, quoteInertLine } from "./wording.ts";

const MOST_HINTS = 50;
const MOST_WARNINGS = 5;

export const outOfScope = defineRule({
  id: "out-of-scope",
  severity: "error",
  exit: EXIT.scope,
  summary: "A file changed outside the write scope",
  needs: ["unaccounted"],
  reviewAccepts: true,
  // A finding has an `entry` only if no line forbids its path.
  acceptedFor: ({ path = "", entry }, policy) =>
    entry === undefined || policy.protected.matches(path) ? "content" : "path",
  *judgeChange(evidence) {
    const { unaccounted, contracts, policy } = evidence;
    // If the policy lowers protected-path, this rule reports protected files, so that they are not checked less than
    // others.
    const protectionBlocks = levelOf(protectedPath, policy) === "error";
    const strays = unaccounted.filter(
      ({ write, isUntraced }) => !isUntraced && !(protectionBlocks && isLocked(write.path, policy, contracts)),
    );
    const graded = strays.filter(
      (stray) => stray.task.contract.scope.strictness !== "exact" && !isShownAsAmendment(stray),
    );
    const farFirst = graded.toSorted((a, b) => Number(a.admission === "near") - Number(b.admission === "near"));
    yield* foldByFolder(farFirst.map((stray) => ({ ...grade(stray.write.path, stray), path: stray.write.path })));
    for (const [task, own] of groupBy(strays, ({ task }) => task))
      if (task.contract.scope.strictness === "exact") yield* describe(own, task, evidence);
  },
  judgeWrite(write, bounds) {
    const { path } = write;
    const { policy, tasks } = bounds;
    const ruling = write.needsScope ? ruleOnWrite(write, bounds) : undefined;
    if (!ruling || isGrant(ruling.admission)) return undefined;
    const { contract, scope, isFinished } = ruling.task;
    if (contract.scope.strictness !== "exact") return grade(path, ruling);
    const pattern = scope.patternBehind(path, ruling.admission);
    const advice = isFinished
      ? `The task ${contract.task} is finished. For other work, run mnm-gate start TASK first.`
      : pattern
        ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.`
        : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan${ruling.task.isAuthorsOwn ? ". Once work is committed, that needs" : ", which then needs"} an approval from ${describeApprovers(policy)}.`;
    const hint = pattern || isFinished ? "" : (hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope));
    const message = explain(contract, ruling.admission, pattern, tasks);
    return { message, fix: hint + advice, pattern, entry: pattern ? undefined : entryFor(path) };
  },
});

/** Holds one write to the tasks' scopes. A test author's test is judged as it will be once it is anchored. */
export function ruleOnWrite(write: ProposedWrite, { tasks, policy }: Bounds): Ruling<ScopedTask> | undefined {
  const withTest = (task: ScopedTask): ScopedTask => {
    const anchors = { path: "", entries: [], tests: [toNfc(write.path)] };
    return { ...task, scope: new WriteScope({ ...task.contract, anchors }, task.scope.surroundings) };
  };
  const holding = isAuthoredTest(write, policy)
    ? tasks.map(withTest)
    : tasks.filter(({ contract, linked }) => linked ?? hasScope(contract));
  const rulings = rulingsOn(holding)(write.path, write.isNew);
  const objections = rulings.filter(({ admission }) => !isGrant(admission));
  return objections.find(({ admission }) => admission !== "near") ?? objections[0] ?? rulings[0];
}

/** If there are many warnings, one is kept for each folder and the others become notices. Errors are never merged. */
function foldByFolder(strays: readonly (Objection & { path: string })[]): Observation[] {
  const warned = strays.filter(({ atMost, pattern }) => atMost === "warning" && !pattern);
  const folderOf = ({ path }: { path: string }): string => path.split("/").slice(0, -1).slice(0, 2).join("/");
  const folders = groupBy(warned.length > MOST_WARNINGS ? warned : [], folderOf);
  return strays.map((stray) => {
    const folder = folderOf(stray);
    const together = folders.get(folder) ?? [];
    if (folder === "" || together.length < 3 || stray.atMost !== "warning" || stray.pattern) return stray;
    if (stray !== together[0]) return { ...stray, atMost: "notice" };
    return {
      ...stray,
      message: `${stray.message} ${together.length - 1} more files under ${folder}/ are not named either.`,
    };
  });
}

function onlyWarnsOfFarFiles({ contract, surroundings }: WriteScope): boolean {
  return contract.scope.strictness === "open" && surroundings.policy.rules["out-of-scope"] !== "error";
}

/**
 * An author who adds the file to an open list gets a warning for that amendment, and must not get a second one here.
 */
function isShownAsAmendment({ task: { scope, amendments }, admission, write }: RuledWrite): boolean {
  return (
    admission !== "denied" && onlyWarnsOfFarFiles(scope) && amendments.some(({ added }) => added.includes(write.path))
  );
}

/** A list that was not written for the gate blocks only what it forbids or, if it is closed, what is far from it. */
function grade(path: string, { task, admission }: Ruling<ScopedTask>): Objection {
  const { contract, scope, proposed } = task;
  if (task.linked) return gradeByLink(path, { task, admission });
  const { policy } = scope.surroundings;
  const pattern = scope.patternBehind(path, admission);
  const atMost = task.isGuessed ? "warning" : undefined;
  if (pattern)
    return { message: `The plan forbids it: ${cite(pattern)}.`, fix: "Leave the file as it was.", pattern, atMost };

  const entry = entryFor(path);
  if (admission === "near") {
    const message =
      "The plan does not name this file, but it is near the planned work: it is a doc, a translation, a manifest or an index, or it is beside a named file.";
    const atMost = contract.scope.strictness === "open" || task.isGuessed ? "notice" : "warning";
    return { message, fix: "Check that it belongs to the task.", entry, atMost };
  }
  const message = `This file is far from every file that the plan names (${contract.plan?.path ?? contract.path}).`;
  if (task.isGuessed === true || onlyWarnsOfFarFiles(scope))
    return { message, fix: "Check that it belongs to the task, and undo it if not.", entry, atMost: "warning" };
  const approval = `an approval from ${describeApprovers(policy)}`;
  const orElse = proposed
    ? `get ${approval}, which puts the plan's additions in force`
    : `add it to the plan's files and get ${approval}`;
  return { message, fix: `Leave the file as it was, or ${orElse}.`, entry };
}

function gradeByLink(path: string, { task: { contract, scope, linked }, admission }: Ruling<ScopedTask>): Objection {
  const pattern = scope.patternBehind(path, admission);
  const atMost = linked?.onlyWarns || admission === "near" ? "warning" : undefined;
  const fix = `Leave the file as it was, or ${contract.conventions.howToWiden}.`;
  if (pattern)
    return { message: `Line ${pattern.line ?? 1} of ${contract.path} forbids ${pattern.text}.`, fix, pattern, atMost };
  const message = `Outside the write scope of ${contract.path}: ${listed(textsOf(contract.scope.allowlist))}.`;
  return { message, fix, entry: entryFor(path), atMost };
}

/** One command fixes all the out-of-scope files of a kind, so they share it. */
function* describe(ruled: readonly RuledWrite[], task: ScopedTask, facts: Facts): Iterable<Observation> {
  const { contract, scope, isFinished, isAuthorsOwn } = task;
  const { policy } = facts;
  const contracts = facts.contracts.filter(({ linked }) => !linked);
  const messages = new Map<Pattern | Admission, string>();
  const proposed = task.proposed && new WriteScope(task.proposed, scope.surroundings);
  const awaitApproval = `The amended contract allows it, once ${describeApprovers(policy)} approves the pull request. Or undo the change.`;
  const strays: { path: string; message: string; pattern?: Pattern; entry?: string }[] = [];
  for (const { write, admission } of ruled) {
    const { path } = write;
    const pattern = scope.patternBehind(path, admission);
    const message = remember(messages, pattern ?? admission, () => explain(contract, admission, pattern, contracts));
    const entry = pattern ? undefined : entryFor(path);
    if (proposed && isGrant(proposed.admissionOf(path, write.oldMode === MODE.absent)))
      yield { path, message, fix: awaitApproval, entry };
    else strays.push({ path, message, pattern, entry });
  }

  const unlisted = strays.filter(({ pattern }) => !pattern);
  const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
  const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
  const amend = isFinished ? undefined : amendLine(facts, contract, entries);
  const restore = restoreLine(
    facts,
    strays.flatMap(({ path, pattern }) => (pattern ? path : [])),
  );
  const needsApproval = policy.minTrust !== "declared" && !(isAuthorsOwn && facts.isUnstarted);
  const widen = amend
    ? `That widens the plan, which ${needsApproval ? `then needs an approval from ${describeApprovers(policy)}` : "the reviewer will see"}. Or undo the change.`
    : `Undo this change, or ${isFinished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(policy)}`}.`;
  const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(policy)}.`;
  for (const { path, message, pattern, entry } of strays) {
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

function explain(
  contract: Contract,
  admission: Admission,
  pattern: Pattern | undefined,
  all: readonly ScopedTask[],
): string {
  if (pattern)
    return `${admission === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
  if (all.length > 1)
    return `Outside the write scope of each of the tasks ${listed(all.map((one) => one.contract.task))}.`;
  const stated = `the write scope in ${contract.path}`;
  const allowlist = `write_scope_allowlist in ${contract.plan?.path ?? ""}`;
  if (admission === "outside-plan") return `Outside ${allowlist}.`;
  const quoted = contract.inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
  const inert = quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
  return `Outside ${admission === "outside-both" ? `${allowlist} and ${stated}` : stated}.${inert}`;
}
