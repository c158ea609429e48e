import { remember, unique } from "../model/collections.ts";
import { type Mention, listsPaths } from "../model/contract.ts";
import {
  type CriterionStatus,
  type MappedCriterion,
  criterionFinder,
  labelOf,
  mapCriteria,
} from "../model/criteria.ts";
import { declared } from "../model/declarations.ts";
import type { Criterion } from "../model/dod.ts";
import { MODE, type Write } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Change, OpenChange } from "../change/change.ts";
import type { Facts, ScopedTask } from "./facts.ts";
import { Presence } from "./presence.ts";

export interface Trace {
  criteria: CriterionTrace[];
  /** The ids that the plan or an Mnm-Criteria line uses, and that the DoD lacks. */
  unknownIds: (Mention & { usedIn: string; path?: string })[];
  /** The plan's entries, mapped or to touch, that match a changed file. */
  touched: ReadonlySet<Pattern>;
  /** The changed files that serve no criterion. */
  untraced: ReadonlySet<Write>;
  /** The ids of the criteria that each changed file serves, in the order of the net change. */
  served: readonly string[][];
}

export interface CriterionTrace {
  criterion: Criterion;
  status: CriterionStatus;
  files: Pattern[];
  faults: FileFault[];
}

export interface FileFault {
  entry: Pattern;
  fault: "absent" | "not-deleted";
  /** Files with which an absent one may have been confused. */
  neighbours: string[];
}

interface Matches {
  touched: Set<Pattern>;
  /** The entries that match a file which the change added or edited. */
  written: Set<Pattern>;
  untraced: Set<Write>;
  served: string[][];
}

export type TracedTask = ScopedTask & { trace: Trace };

const TRACES = new WeakMap<Facts, Promise<TracedTask[]>>();

/** Follows each criterion to its files, and each changed file back to a criterion. */
export function traceContracts(change: OpenChange, facts: Facts): Promise<TracedTask[]> {
  const trace = async (task: ScopedTask): Promise<TracedTask> => ({
    ...task,
    trace: await traceCriteria(change, task, facts.planOnly),
  });
  return remember(TRACES, facts, () => Promise.all(facts.contracts.map(trace)));
}

async function traceCriteria(change: OpenChange, task: ScopedTask, planOnly: boolean): Promise<Trace> {
  const { contract } = task;
  const { plan, steps } = contract;
  const delivered = new Set(task.delivered);
  const find = criterionFinder(contract.criteria);
  const mapped = mapCriteria(contract);
  const matches = matchChanges(change, mapped, [...(plan?.filesToTouch ?? []), ...(plan?.filesToDelete ?? [])]);
  const slice = planOnly || !plan || steps || !change.policy.partial ? [] : declaredSlice(change);
  const inSlice = new Set(slice.map(find));
  const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);

  const trace = async ({ criterion, files, verifyOnly }: MappedCriterion): Promise<CriterionTrace> => {
    const as = (status: CriterionStatus, faults: FileFault[] = []): CriterionTrace => ({
      criterion,
      status,
      files,
      faults,
    });
    if (!plan) return as("unchecked");
    const isTouched = files.some((entry) => matches.touched.has(entry));
    if (steps && !planOnly) return as(statusBySteps(task, criterion, isTouched));
    if (!listsPaths(files) && !steps) return as(verifyOnly ? "verify-only" : "unmapped");
    if (planOnly) return as("planned");
    if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
    const faults = await faultsOf(files);
    if (faults.length > 0) return as("missing", faults);
    if (isTouched) return as("touched");
    return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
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
    served: matches.served,
  };
}

/**
 * The change must deliver only the criteria that its ticked steps cite. If no step cites any, it delivers those whose
 * files it changed.
 */
function statusBySteps(
  { contract, ticked, delivered }: ScopedTask,
  { id }: Criterion,
  isTouched: boolean,
): CriterionStatus {
  if (contract.plan?.mappings.length === 0) return "unchecked";
  const citing = ticked?.steps.filter(({ cites }) => cites.length > 0) ?? [];
  if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
  if (delivered.includes(id)) return "delivered";
  // Where a team ticks its steps, a change that ticks none claims nothing.
  const claimsNothing = ticked?.steps.length === 0 && contract.steps?.some(({ isTicked }) => isTicked) === true;
  return citing.length === 0 && !claimsNothing && isTouched ? "touched" : "pending";
}

/** The ids that the change's Mnm-Criteria lines give. */
export function declaredSlice({ commits, context }: Change): string[] {
  const ids = declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
  return unique(ids).filter((id) => id !== "" && id !== "and");
}

function matchChanges({ net }: Change, mapped: readonly MappedCriterion[], others: readonly Pattern[]): Matches {
  // If a criterion's list has `!` entries, a file that matches one entry must still be tested against the whole list.
  const lists = new Map<Pattern, Matcher | null>();
  const owners = new Map<Pattern, string[]>();
  for (const { criterion, files } of mapped) {
    const list = files.some(({ negated }) => negated) ? new Matcher(files) : null;
    for (const entry of files) {
      lists.set(entry, list);
      owners.set(entry, [...(owners.get(entry) ?? []), labelOf(criterion)]);
    }
  }
  const places = new Map(mapped.map(({ criterion }, place) => [labelOf(criterion), place]));
  const inOrder = (a: string, b: string): number => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const index = new PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
  const matches: Matches = { touched: new Set(), written: new Set(), untraced: new Set(), served: [] };
  let last: Record<"ids" | "served", string[]> = { ids: [], served: [] };
  for (const write of net.values()) {
    const { path, newMode } = write;
    const ids: string[] = [];
    index.forEachMatch(path, (entry) => {
      const list = lists.get(entry);
      if (list && !list.matches(path)) return;
      if (list !== undefined) ids.push(...(owners.get(entry) ?? []));
      if (matches.written.has(entry)) return;
      matches.touched.add(entry);
      if (newMode !== MODE.absent) matches.written.add(entry);
    });
    if (ids.length === 0) matches.untraced.add(write);
    // Neighbouring files usually serve the same criteria, so they share one array to save memory.
    if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at]))
      last = { ids, served: unique(ids).sort(inOrder) };
    matches.served.push(last.served);
  }
  return matches;
}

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
      if (written.has(entry) || (await presence.has(entry))) continue;
      faults.push({ entry, fault: "absent", neighbours: await presence.neighbours(entry) });
    }
    if (toDelete.length === 0) return faults;

    const mustGo = entries.filter((entry) => covers(doomed, entry));
    const kept = new Matcher(files.filter((entry) => !mustGo.includes(entry)));
    for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) {
      const remains = written.has(entry) || (await presence.has(entry));
      if (remains) faults.push({ entry, fault: "not-deleted", neighbours: [] });
    }
    return faults;
  };
}
