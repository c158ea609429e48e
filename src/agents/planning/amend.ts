import { type Contract, type Plan, listsPaths, textsOf } from "../../model/contract.ts";
import { criterionFinder } from "../../model/criteria.ts";
import { MODE, isSameVersion } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { didYouMean } from "../../model/nearest.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import { type Pattern, exactPaths } from "../../model/paths/pattern.ts";
import { refusal } from "../../model/refusal.ts";
import { listed } from "../../model/text.ts";
import { WriteScope, isGrant } from "../../model/write-scope.ts";
import { withScopeEntries } from "../../plans/markdown/dod/write.ts";
import { withAppended } from "../../model/parse/json-edits.ts";
import { readPlan } from "../../plans/mnm/plan.ts";
import { PARTS } from "../../plans/source.ts";
import { chooseTask, noDodAt } from "../../tasks/choose.ts";
import type { TaskHistory } from "../../tasks/history.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { versionsOf, withoutLeftovers } from "../../tasks/versions.ts";
import type { Writer } from "../writing/writer.ts";
import { rehash, withAnchors } from "./anchor.ts";
import { anApproval, holdsCommittedWork, warnOfProtected } from "./branch.ts";
import { refuseToEditPlan } from "./other-tools.ts";
import { samplesOf, typedPatterns } from "./typed-patterns.ts";

export interface AmendOptions {
  allow: string[];
  for?: string;
  commit?: boolean;
}

/** Widens the plan, the DoD's write scope and their hashes together. Gives the lines to print. */
export async function amendTask(change: LoadedChange, writer: Writer, options: AmendOptions): Promise<string[]> {
  const { policy } = change;
  await refuseToEditPlan(change);
  const { contract, files, isOnBase } = await change.askTasks((history) => findContract(history, writer));
  // Without --commit an uncommitted edit is built on. With it, that edit would go into our commit.
  if (options.commit) await writer.requireCommitted(files);
  const { dod, plan, task } = contract;
  const patterns = typedPatterns(change, options.allow);
  const scope = new WriteScope(contract, policy, [...change.net.keys()]);
  for (const pattern of patterns) refuseIfBarred(pattern, scope);
  const criterion = options.for === undefined ? undefined : requireCriterion(contract, options.for);

  // Only its exact path unlocks a protected file, whatever glob covers it.
  const isLocked = (pattern: Pattern): boolean =>
    [...exactPaths([pattern]).keys()].some((path) => policy.protected.matches(path) && !scope.names(path));
  const isAllowed = (pattern: Pattern): boolean =>
    !isLocked(pattern) && samplesOf(pattern).every((path) => isGrant(scope.groundFor(path, false)));
  const lacking = patterns.filter((pattern) => !isAllowed(pattern));
  const missingFrom = (list: readonly Pattern[], isAllowlist: boolean): string[] =>
    textsOf(lacking.filter((pattern) => !covers(list, pattern) || (isAllowlist && isLocked(pattern))));

  const edits = new Map<string, Uint8Array>();
  const edit = (path: string, rewrite: (text: string) => string): void => {
    const bytes = writer.rewritten(path, path === dod.path ? "dodBytes" : "jsonBytes", rewrite);
    if (bytes) edits.set(path, bytes);
  };
  if (listsPaths(dod.scope) || !plan)
    edit(dod.path, (text) => withScopeEntries(text, dod.path, missingFrom(dod.scope, !plan), policy.headings));
  if (plan) {
    edit(plan.path, (text) => {
      const wider = withAppended(text, ["write_scope_allowlist"], missingFrom(plan.allowlist, true));
      const mapped = criterion === undefined ? wider : withMapped(change, wider, plan, criterion, patterns);
      readPlan(mapped, plan.path);
      return mapped;
    });
  }
  const known = patterns.filter(isAllowed).map(({ text }) => `${text} is already allowed in the task ${task}.`);
  if (edits.size === 0) return [...known, "Nothing was changed."];

  const hashes = [...edits].flatMap(([path, bytes]) =>
    contract.anchors.some((anchor) => anchor.path === path.normalize("NFC"))
      ? { key: path === dod.path ? ("dod" as const) : ("plan" as const), path, sha: sha256(bytes) }
      : [],
  );
  if (hashes.length > 0) edit(contract.anchorsPath, (text) => withAnchors(text, contract.anchorsPath, hashes));

  const message = `Widen ${task.replace(/\s+/g, " ")}\n\nMnm-Role: planner\n`;
  const needsApproval = policy.minTrust !== "declared" && (isOnBase || holdsCommittedWork(change));
  const steps = [
    ...(options.commit ? [] : ['commit these files alone, with the last line "Mnm-Role: planner"']),
    needsApproval
      ? `push, and get ${anApproval(change)}: a widening counts once it is approved or merged`
      : "do the work, and run mnm-gate check",
  ];
  return [
    ...(await writer.save(edits, options.commit ? message : undefined, () =>
      rehash(writer, contract.anchorsPath, hashes),
    )),
    ...known,
    ...(lacking.length > 0 ? [`Added to the task ${task}: ${textsOf(lacking).join(", ")}`] : []),
    ...(criterion !== undefined && !plan ? ["--for was not needed: with no plan, no criterion has files."] : []),
    ...(needsApproval ? [] : warnOfProtected(change, lacking)),
    `Next: ${steps.join(". Then ")}.`,
  ];
}

/** The task at hand, as the working tree has it. */
function findContract(
  history: TaskHistory,
  project: Writer,
): { contract: Contract; files: string[]; isOnBase: boolean } {
  const { reader, change } = history.tasks;
  const choice = chooseTask(history);
  if ("absence" in choice) throw refusal(choice.absence.message, choice.absence.fix);
  const { latest, head, base, isNewTask } = withoutLeftovers(history, versionsOf(history, choice.place));
  const behind = PARTS.find((part) => latest[part] && !isSameVersion(latest[part], head[part]));
  if (behind) {
    const fix = `Run ${project.command("git", "merge", change.span.base.slice(0, 12))}, then this again.`;
    throw refusal("The base branch has a version of this file that this branch lacks.", fix, latest[behind]);
  }
  const contract = reader.contract(latest, change.policy);
  if (!contract) {
    const { message, fix } = noDodAt(choice.place.paths.dod);
    throw refusal(message, fix);
  }
  if (contract.needsPlan && !contract.plan && !listsPaths(contract.dod.scope)) {
    const fix = "Plan from mnm-gate brief, and save the plan with mnm-gate plan accept.";
    throw refusal("There is no plan to widen, and the DoD lists no path.", fix, { path: contract.planPath });
  }
  const files = [latest.dod, latest.plan, latest.anchors].flatMap((file) => file?.path ?? []);
  return { contract, files, isOnBase: base.dod !== undefined && !isNewTask };
}

function covers(list: readonly Pattern[], pattern: Pattern): boolean {
  const matcher = new Matcher(list);
  return samplesOf(pattern).every((path) => matcher.matches(path));
}

/** A denial was somebody's decision, which no further entry overrides. */
function refuseIfBarred(pattern: Pattern, { contract: { dod, plan } }: WriteScope): void {
  if (pattern.negated) throw refusal(`${pattern.text} would narrow the scope.`, "Edit the contract by hand for that.");
  const exclusions = [...dod.scope, ...(plan?.allowlist ?? [])].filter(({ negated }) => negated);
  const bar = [...dod.deny, ...exclusions].find((entry) =>
    pattern.alternatives.some((one) => covers([{ ...entry, negated: false }], { ...pattern, alternatives: [one] })),
  );
  if (!bar) return;
  const fix =
    "Leave that path alone, or remove the entry by hand. Once the contract is merged or work is committed, that needs an approval.";
  throw refusal(`${pattern.text} is denied by ${bar.text}, so nothing was written.`, fix, bar);
}

function requireCriterion({ dod }: Contract, given: string): string {
  const found = criterionFinder(dod.criteria)(given);
  if (found) return found.id;
  const ids = dod.criteria.map(({ id }) => id);
  const fix = `${didYouMean(given, ids)}Give --for one of: ${listed(ids, 10)}.`;
  throw refusal(`There is no criterion ${given}.`, fix, { path: dod.path });
}

function withMapped({ net }: LoadedChange, text: string, plan: Plan, id: string, patterns: readonly Pattern[]): string {
  const mapping = plan.mappings.find((one) => criterionFinder([{ id }])(one.id));
  const added = textsOf(patterns.filter((pattern) => !covers(mapping?.files ?? [], pattern)));
  // A mapped file must exist, unless the plan says that it goes.
  const deleted = added.filter((path) => net.get(path)?.newMode === MODE.absent);
  const mapped = withAppended(text, ["acceptance_slice_map", mapping?.id ?? id], added);
  return withAppended(mapped, ["files_to_delete"], deleted);
}
