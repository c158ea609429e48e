// How a contract differs from the version that was frozen.
import { groupBy, unique } from "../model/collections.ts";
import { type Contract, hasScope, listsPaths, textsOf } from "../model/contract.ts";
import { isSameVersion } from "../model/files.ts";
import { beyond } from "../model/paths/coverage.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { unlessRefused } from "../model/refusal.ts";
import type { Amendment } from "../model/resolution.ts";
import type { Edition, Part, Revision, Revisions } from "../plans/source.ts";
import { LATEST } from "./freeze.ts";

export type Difference = Omit<Amendment, "status">;

/** How what would land differs from the frozen version or, in a plan-only change, from the base branch's. */
export function findDifferences(revisions: Revisions, frozen: Edition, planOnly: boolean): Difference[] {
  const promised: Edition = planOnly ? ({ base }) => base : frozen;
  return revisions.parts.flatMap((part): Difference[] => {
    if (part.amendedBy !== "widening") return editsOf(part, promised(part), planOnly);
    const widened = part.isChanged ? widenings(revisions, promised, LATEST) : [];
    const reworded = part.isChanged && !planOnly ? (revisions.rewordings ?? []) : [];
    return [
      ...[...groupBy(reworded, ({ before, after = before }) => after.path ?? part.latest?.path ?? "")].map(
        ([path, rewordings]): Difference => ({
          path,
          kind: "reworded",
          added: [],
          removed: [],
          rewordings,
        }),
      ),
      ...[...groupBy(widened, ({ path }) => path)].map(([path, changes]) => differenceOf("edited", path, changes)),
    ];
  });
}

/** What the scope gained between the contract's first commit and the start of the work. */
export function findEarlyWidening(revisions: Revisions, frozen: Edition): Difference[] {
  const first: Edition = (part) => (frozen(part) === part.beforeWork ? part.first : undefined) ?? frozen(part);
  if (revisions.parts.every((part) => isSameVersion(first(part), frozen(part)))) return [];
  const widened = widenings(revisions, first, frozen);
  return widened.slice(0, 1).map(({ path }) => differenceOf("widened-early", path, widened));
}

function editsOf(part: Part, frozen: Revision | undefined, planOnly: boolean): Difference[] {
  const { isChanged, base, mergeBase, beforeWork, head, latest } = part;
  const mayGrow = part.amendedBy === "loss";
  const promised = [isChanged ? frozen : undefined, mayGrow && !planOnly ? beforeWork : undefined];
  const earlier = promised.flatMap((revision) => (revision && !isSameVersion(revision, head) ? revision : []));
  const [first] = earlier;
  if (!first) return [];
  if (!latest) return [{ path: first.path, kind: "deleted", added: [], removed: [] }];

  const entriesOf = (revisions: readonly Revision[]): Map<string, string> =>
    new Map(revisions.flatMap((revision) => [...(part.entriesOf?.(revision) ?? [])]));
  const missingFrom = (these: Map<string, string>, those: Map<string, string>): string[] =>
    [...those].flatMap(([key, label]) => (these.has(key) ? [] : label));
  // The change is not blamed for lacking entries that the base branch gained after the merge base.
  const old = entriesOf(earlier.flatMap((revision) => (mayGrow && revision === base ? (mergeBase ?? []) : revision)));
  const now = entriesOf([latest]);
  const removed = missingFrom(now, old);
  if (mayGrow && removed.length === 0) return [];
  return [{ path: latest.path, kind: "edited", added: missingFrom(old, now), removed }];
}

interface Widening {
  path: string;
  added?: string;
  removed?: string;
}

/** The paths that a scope has gained, and the bans that it has lost. */
function widenings(revisions: Revisions, from: Edition, to: Edition): Widening[] {
  const [before, after] = [from, to].map((edition) => unlessRefused(() => revisions.read(edition)));
  if (!before || !after || !hasScope(before)) return [];
  const gained = (list: "allowlist" | "stated" | "generated"): Pattern[] =>
    beyond(
      before.scope[list],
      after.scope[list].filter(({ negated }) => !negated),
    );
  const granted = [
    ...gained("allowlist"),
    ...(listsPaths(before.scope.stated) ? gained("stated") : []),
    ...gained("generated"),
  ];
  const kept = new Set(textsOf(bansOf(after)));
  return [
    ...granted.map(({ text, path = after.path }) => ({ path, added: text })),
    ...bansOf(before).flatMap(({ text, path = after.path }) =>
      kept.has(text) ? [] : { path, removed: `${text} (deny list)` },
    ),
  ];
}

function bansOf({ scope }: Contract): Pattern[] {
  return [...scope.deny, ...[...scope.allowlist, ...scope.stated].filter(({ negated }) => negated)];
}

function differenceOf(kind: Difference["kind"], path: string, changes: readonly Widening[]): Difference {
  const labels = (side: "added" | "removed"): string[] => unique(changes.flatMap((change) => change[side] ?? []));
  return { path, kind, added: labels("added"), removed: labels("removed") };
}
