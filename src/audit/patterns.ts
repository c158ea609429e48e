// Trends that show only across many changes, and that help a lead to adjust plans and policy.
import { groupBy, unique } from "../model/collections.ts";
import { byCodeUnit } from "../model/text.ts";
import { DAY_MS } from "../model/time.ts";
import { amendmentsOf, contractsOf } from "../report/wording.ts";
import type { Audit, AuditPart, Change, TaskState } from "./model.ts";

export const STALE_DAYS = 30;

export function tasksOf(change: Change): string[] {
  return contractsOf(change).map(({ task }) => task);
}

/**
 * The paths that a change wrote outside its plan, whether they failed, were accepted, were undone or were added to the
 * plan.
 */
export function straysOf(one: Change): string[] {
  const found = one.findings.filter(
    ({ rule, severity }) => (rule === "out-of-scope" || rule === "protected-path") && severity !== "notice",
  );
  // A planning tool's plan gains only paths. Our own contracts name the list that each entry was added to.
  const pathIn = (entry: string): string | never[] =>
    one.contract?.source === undefined ? (/^(.*) \((?:allowlist|write scope)\)$/.exec(entry)?.[1] ?? []) : entry;
  const added = amendmentsOf(one).flatMap((amendment) => amendment.added.flatMap(pathIn));
  return unique([...found.flatMap(({ path }) => path ?? []), ...(one.change.undone ?? []), ...added]);
}

export function tallyStrays(changes: readonly Change[]): Audit["totals"]["strays"] {
  const pairs = changes.flatMap((change) => straysOf(change).map((path) => ({ path, change })));
  return [...groupBy(pairs, ({ path }) => path)]
    .map(([path, all]) => ({ path, changes: all.length, tasks: unique(all.flatMap(({ change }) => tasksOf(change))) }))
    .sort((a, b) => b.changes - a.changes || byCodeUnit(a.path, b.path));
}

/** Who is credited with a change's work. A plan alone, and a change that was not judged, count for nobody. */
export function workerOf({ verdict, planOnly, change }: Change): string | undefined {
  return planOnly || verdict === "skipped" || verdict === "error" ? undefined : (change.agent ?? change.author);
}

/** Counts the work that passed with no acceptance, no amendment and nothing reverted. */
export function tallyFirstTime(changes: readonly Change[]): Audit["totals"]["firstTime"] {
  const wentStraightThrough = (one: Change): boolean =>
    one.verdict === "pass" &&
    one.change.undone === undefined &&
    amendmentsOf(one).length === 0 &&
    !one.findings.some(({ rule }) => rule === "role-violation");
  return [...groupBy(changes, workerOf)]
    .flatMap(([name, own]) =>
      name === undefined ? [] : { name, changes: own.length, passed: own.filter(wentStraightThrough).length },
    )
    .sort((a, b) => b.changes - a.changes || byCodeUnit(a.name, b.name));
}

export function daysBetween(from: string, to: string): number {
  return Math.max(0, Math.ceil((Date.parse(to) - Date.parse(from)) / DAY_MS));
}

/** Marks each live task that is old, and on which no change in the audit has worked of late. */
export function withStaleness({ contracts, changes, madeOn }: AuditPart): TaskState[] {
  if (madeOn === undefined) return contracts;
  const isRecent = (date: string): boolean => daysBetween(date, madeOn) < STALE_DAYS;
  // A failed change does not count as work on its task: it may only have been held to the one live task by default.
  const isWork = ({ change, verdict }: Change): boolean => isRecent(change.date) && verdict !== "fail";
  const active = new Set(changes.filter(isWork).flatMap(tasksOf));
  return contracts.map((state) =>
    state.since === undefined ? state : { ...state, stale: !isRecent(state.since) && !active.has(state.task) },
  );
}
