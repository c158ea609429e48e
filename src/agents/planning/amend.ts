import { ownTaskAtHand } from "../../engine/own-tasks.ts";
import { type Contract, type Plan, hasScope, listsPaths, textsOf } from "../../model/contract.ts";
import { criterionFinder } from "../../model/criteria.ts";
import { MODE, isSameVersion } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { didYouMean } from "../../model/nearest.ts";
import { beyond, samplesOf } from "../../model/paths/coverage.ts";
import { type Pattern, exactPaths } from "../../model/paths/pattern.ts";
import { refusal } from "../../model/refusal.ts";
import { listed } from "../../model/text.ts";
import { WriteScope, isGrant } from "../../model/write-scope.ts";
import { withScopeEntries } from "../../plans/markdown/dod/write.ts";
import { withAppended, withValue } from "../../model/parse/json-edits.ts";
import { readPlan } from "../../plans/mnm/plan.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { Writer } from "../writing/writer.ts";
import { rehash, withAnchors } from "./anchor.ts";
import { anApproval, holdsCommittedWork, warnOfProtected } from "./branch.ts";
import { typedPatterns } from "./typed-patterns.ts";

export interface AmendOptions {
  allow: string[];
  for?: string;
  commit?: boolean;
}

/** Widens the plan, the DoD's write scope and their hashes together. Gives the lines to print. */
export async function amendTask(change: LoadedChange, writer: Writer, options: AmendOptions): Promise<string[]> {
  const { policy } = change;
  const { contract, isOnBase } = await findContract(change, writer);
  // Without --commit, an uncommitted edit is simply extended. With it, that edit would end up in our commit, so it is
  // refused.
  if (options.commit) await writer.requireCommitted(contract.documents);
  const { path: dodPath, plan, task, anchors } = contract;
  const { stated, allowlist } = contract.scope;
  const patterns = typedPatterns(change, writer, options.allow);
  const scope = new WriteScope(contract, { policy, changed: [...change.net.keys()] });
  for (const pattern of patterns) refuseIfBarred(pattern, scope);
  const criterion = options.for === undefined ? undefined : requireCriterion(contract, options.for);

  // Only its exact path unlocks a protected file, whatever glob covers it.
  const isLocked = (pattern: Pattern): boolean =>
    [...exactPaths([pattern]).keys()].some((path) => policy.protected.matches(path) && !scope.names(path));
  const isAllowed = (pattern: Pattern): boolean =>
    !isLocked(pattern) && samplesOf(pattern).every((path) => isGrant(scope.admissionOf(path, false)));
  const lacking = patterns.filter((pattern) => !isAllowed(pattern));
  const missingFrom = (list: readonly Pattern[], isAllowlist: boolean): string[] =>
    textsOf(lacking.filter((pattern) => !covers(list, pattern) || (isAllowlist && isLocked(pattern))));

  const edits = new Map<string, Uint8Array>();
  const edit = (path: string, rewrite: (text: string) => string): void => {
    const bytes = writer.rewritten(path, path === dodPath ? "dodBytes" : "jsonBytes", rewrite);
    if (bytes) edits.set(path, bytes);
  };
  if (listsPaths(stated) || !plan)
    edit(dodPath, (text) => withScopeEntries(text, dodPath, missingFrom(stated, !plan), policy.headings));
  if (plan) {
    edit(plan.path, (text) => {
      const wider = withAppended(text, ["write_scope_allowlist"], missingFrom(allowlist, true));
      const mapped = criterion === undefined ? wider : withMapped(change, wider, plan, criterion, patterns);
      readPlan(mapped, plan.path);
      return mapped;
    });
  }
  const known = patterns.filter(isAllowed).map(({ text }) => `${text} is already allowed in the task ${task}.`);
  if (edits.size === 0) return [...known, "Nothing was changed."];

  const anchorsPath = anchors?.path ?? "";
  const hashes = [...edits].flatMap(([path, bytes]) =>
    anchors?.entries.some((anchor) => anchor.path === path.normalize("NFC"))
      ? { key: path === dodPath ? ("dod" as const) : ("plan" as const), path, sha: sha256(bytes) }
      : [],
  );
  if (hashes.length > 0) edit(anchorsPath, (text) => withAnchors(text, anchorsPath, hashes));

  const message = `Widen ${task.replace(/\s+/g, " ")}\n\nMnm-Role: planner\n`;
  const needsApproval = policy.minTrust !== "declared" && (isOnBase || holdsCommittedWork(change));
  const steps = [
    ...(options.commit ? [] : ['commit these files alone, with the last line "Mnm-Role: planner"']),
    needsApproval
      ? `push, and get ${anApproval(change)}: a widening counts once it is approved or merged`
      : "do the work, and run mnm-gate check",
  ];
  return [
    ...(await writer.save(edits, options.commit ? message : undefined, () => rehash(writer, anchorsPath, hashes))),
    ...known,
    ...(lacking.length > 0 ? [`Added to the task ${task}: ${textsOf(lacking).join(", ")}`] : []),
    ...(criterion !== undefined && !plan
      ? ["--for had no effect: this task has no plan, so no criterion has files. mnm-gate start --for writes one."]
      : []),
    ...(needsApproval ? [] : warnOfProtected(change, lacking)),
    `Next: ${steps.join(". Then ")}.`,
  ];
}

/** The task at hand, as the working tree has it. */
async function findContract(change: LoadedChange, writer: Writer): Promise<{ contract: Contract; isOnBase: boolean }> {
  const { catalogue, task } = await ownTaskAtHand(change);
  const revisions = await catalogue.revisionsOf(task, { outset: change.outset, planOnly: false });
  const behind = revisions.parts.find(({ latest, head }) => latest && !isSameVersion(latest, head));
  if (behind) {
    const fix = `Run ${writer.command("git", "merge", change.span.base.slice(0, 12))}, then this again.`;
    throw refusal("The base branch has a version of this file that this branch lacks.", fix, behind.latest);
  }
  const contract = revisions.read(({ latest }) => latest);
  if (!contract) {
    const { message, fix } = catalogue.explainAbsence(task);
    throw refusal(message, fix);
  }
  if (contract.missingPlan !== undefined && !hasScope(contract)) {
    const fix = "Plan from mnm-gate brief, and save the plan with mnm-gate plan accept.";
    throw refusal("There is no plan to widen, and the DoD lists no path.", fix, { path: contract.missingPlan });
  }
  return { contract, isOnBase: task.isOnBase };
}

function covers(list: readonly Pattern[], pattern: Pattern): boolean {
  return beyond(list, [pattern]).length === 0;
}

/** Somebody chose to deny this path, so adding an entry must not override that. */
function refuseIfBarred(pattern: Pattern, { contract: { scope } }: WriteScope): void {
  if (pattern.negated) throw refusal(`${pattern.text} would narrow the scope.`, "Edit the contract by hand for that.");
  const exclusions = [...scope.stated, ...scope.allowlist].filter(({ negated }) => negated);
  const bar = [...scope.deny, ...exclusions].find((entry) =>
    pattern.alternatives.some((one) => covers([{ ...entry, negated: false }], { ...pattern, alternatives: [one] })),
  );
  if (!bar) return;
  const fix =
    "Leave that path alone, or remove the entry by hand. Once the contract is merged or work is committed, that needs an approval.";
  throw refusal(`${pattern.text} is denied by ${bar.text}, so nothing was written.`, fix, bar);
}

function requireCriterion({ criteria, path }: Contract, given: string): string {
  const found = criterionFinder(criteria)(given);
  if (found) return found.id;
  const ids = criteria.map(({ id }) => id);
  const fix = `${didYouMean(given, ids)}Give --for one of: ${listed(ids, 10)}.`;
  throw refusal(`There is no criterion ${given}.`, fix, { path });
}

function withMapped({ net }: LoadedChange, text: string, plan: Plan, id: string, patterns: readonly Pattern[]): string {
  const isSame = (one: { id: string }): boolean => criterionFinder([{ id }])(one.id) !== undefined;
  const mapping = plan.mappings.find(isSame);
  const added = textsOf(patterns.filter((pattern) => !covers(mapping?.files ?? [], pattern)));
  // A mapped file must exist, so a deleted one is also listed under files_to_delete.
  const unlisted = textsOf(patterns.filter((pattern) => !covers(plan.filesToDelete, pattern)));
  const deleted = unlisted.filter((path) => net.get(path)?.newMode === MODE.absent);
  const mapped = withAppended(text, ["acceptance_slice_map", mapping?.id ?? id], added);
  const edited = withAppended(mapped, ["files_to_delete"], deleted);
  // A criterion that gets its first files now needs a change, so it is removed from verify_only.
  if (mapping || !plan.verifyOnly.some(isSame)) return edited;
  return withValue(
    edited,
    ["verify_only"],
    plan.verifyOnly.flatMap((one) => (isSame(one) ? [] : one.id)),
  );
}
