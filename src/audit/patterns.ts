// What a lead changes their plans and policy by. It shows only across many changes.
import { groupBy, unique } from "../model/collections.ts";
import { byCodeUnit } from "../model/text.ts";
import { DAY_MS } from "../model/time.ts";
import { amendmentsOf, contractsOf } from "../report/wording.ts";
import type { Audit, AuditPart, Change, TaskState } from "./model.ts";

export const STALE_DAYS = 30;

export function tasksOf(change: Change): string[] {
  return contractsOf(change).map(({ task }) => task);
}

/** Where the work went that its plan had not foreseen, whether that failed, was accepted, was undone or was added. */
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

/** Work that passed with no help, no widening and nothing taken back. */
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
  // A change that names no task is held to the only live one, and then fails.
  const isWork = ({ change, verdict }: Change): boolean => isRecent(change.date) && verdict !== "fail";
  const active = new Set(changes.filter(isWork).flatMap(tasksOf));
  return contracts.map((state) =>
    state.since === undefined ? state : { ...state, stale: !isRecent(state.since) && !active.has(state.task) },
  );
}
