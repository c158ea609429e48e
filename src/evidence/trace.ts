import { unique } from "../model/collections.ts";
import { type Contract, listsPaths } from "../model/contract.ts";
import { criterionFinder } from "../model/criterion-id.ts";
import { declared } from "../model/declarations.ts";
import type { Criterion } from "../model/dod.ts";
import type { Write } from "../sources/mnm/layout.ts";
import { type MappedCriterion, mapCriteria } from "../model/mapping.ts";
import { MODE } from "../git/tree.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { CriterionStatus } from "../rules/criterion-status.ts";
import type { CriterionTrace, FileFault, Trace } from "../rules/evidence.ts";
import type { Scene } from "../engine/scene.ts";
import { Presence } from "./presence.ts";

interface Matches {
  touched: Set<Pattern>;
  /** The entries that match a file which the change added or edited. */
  written: Set<Pattern>;
  untraced: Set<Write>;
}

/** Follows each criterion to its files, and each changed file back to a criterion. */
export async function traceCriteria(
  scene: Scene,
  contract: Contract,
  delivered: ReadonlySet<Criterion>,
  planOnly: boolean,
): Promise<Trace> {
  const { dod, plan } = contract;
  const find = criterionFinder(dod.criteria);
  const mapped = mapCriteria(contract);
  const matches = matchChanges(scene, mapped, [...(plan?.filesToTouch ?? []), ...(plan?.filesToDelete ?? [])]);
  const slice = planOnly || !plan ? [] : declaredSlice(scene);
  const inSlice = new Set(slice.map(find));
  const faultsOf = faultFinder(new Presence(scene, contract), plan?.filesToDelete ?? [], matches);

  const trace = async ({ criterion, files, verifyOnly }: MappedCriterion): Promise<CriterionTrace> => {
    const as = (status: CriterionStatus, faults: FileFault[] = []): CriterionTrace => ({
      criterion,
      status,
      files,
      faults,
    });
    if (!plan) return as("unchecked");
    if (!listsPaths(files)) return as("unmapped");
    if (planOnly) return as("planned");
    if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion) ? "delivered" : "pending");
    const faults = await faultsOf(files);
    if (faults.length > 0) return as("missing", faults);
    if (files.some((entry) => matches.touched.has(entry))) return as("touched");
    return as(verifyOnly ? "verify-only" : delivered.has(criterion) ? "delivered" : "untouched");
  };

  const mentions = [
    ...(plan?.mappings ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "acceptance_slice_map" })),
    ...(plan?.verifyOnly ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "verify_only" })),
    ...slice.map((id) => ({ id, usedIn: "Mnm-Criteria" })),
  ];
  const criteria: CriterionTrace[] = [];
  for (const criterion of mapped) criteria.push(await trace(criterion));
  return {
    criteria,
    unknownIds: mentions.filter(({ id }) => !find(id)),
    touched: matches.touched,
    untraced: matches.untraced,
  };
}

function declaredSlice({ policy, commits, context, notes }: Scene): string[] {
  const ids = unique(declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/)));
  if (ids.length > 0 && !policy.partial)
    notes.push("Mnm-Criteria is ignored, because the policy does not set partial: true.");
  return policy.partial ? ids.filter((id) => id !== "" && id !== "and") : [];
}

function matchChanges({ net }: Scene, mapped: readonly MappedCriterion[], others: readonly Pattern[]): Matches {
  // Where a criterion's list subtracts, a match on one of its entries is not yet a match on the list.
  const lists = new Map<Pattern, Matcher | null>();
  for (const { files } of mapped) {
    const list = files.some(({ negated }) => negated) ? new Matcher(files) : null;
    for (const entry of files) lists.set(entry, list);
  }
  const index = new PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
  const matches: Matches = { touched: new Set(), written: new Set(), untraced: new Set() };
  for (const write of net.values()) {
    const { path, newMode } = write;
    let servings = 0;
    index.forEachMatch(path, (entry) => {
      const list = lists.get(entry);
      if (list && !list.matches(path)) return;
      if (list !== undefined) servings++;
      if (matches.written.has(entry)) return;
      matches.touched.add(entry);
      if (newMode !== MODE.absent) matches.written.add(entry);
    });
    if (servings === 0) matches.untraced.add(write);
  }
  return matches;
}

/** A file that the change leaves alone may be in order on either side, since the base branch may have moved on. */
function faultFinder(
  presence: Presence,
  toDelete: readonly Pattern[],
  { written }: Matches,
): (files: readonly Pattern[]) => Promise<FileFault[]> {
  const doomed = new Matcher(toDelete);
  const covers = (matcher: Matcher, { alternatives }: Pattern): boolean =>
    alternatives.every(({ path }) => matcher.matches(path));

  return async (files) => {
    const entries = files.filter(({ negated }) => !negated);
    const faults: FileFault[] = [];
    for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
      if (written.has(entry) || (await presence.atHead(entry)) || (await presence.onBase(entry))) continue;
      faults.push({ entry, fault: "absent", neighbours: await presence.neighbours(entry) });
    }
    if (toDelete.length === 0) return faults;

    const mustGo = entries.filter((entry) => covers(doomed, entry));
    const kept = new Matcher(files.filter((entry) => !mustGo.includes(entry)));
    for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) {
      const remains = written.has(entry) || ((await presence.atHead(entry)) && (await presence.onBase(entry)));
      if (remains) faults.push({ entry, fault: "not-deleted", neighbours: [] });
    }
    return faults;
  };
}
