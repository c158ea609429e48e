import { entryOf } from "../engine/attention.ts";
import { remember, unique } from "../model/collections.ts";
import { EXIT } from "../model/finding.ts";
import { parsePattern } from "../model/paths/pattern.ts";
import { ScopeLists, sharedEntries } from "../model/paths/shared-scope.ts";
import { byCodeUnit } from "../model/text.ts";
import { contractsOf } from "../report/wording.ts";
import { tallyCauses } from "./causes.ts";
import { exceptionsOf } from "./exceptions.ts";
import type { Audit, AuditPart, Change, Overlap, Tally } from "./model.ts";
import { tallyFirstTime, tallyStrays, withStaleness } from "./patterns.ts";
import { brokenRules } from "./report/outline.ts";
import { secondLooks } from "./second-look.ts";

/** Adds what shows only across changes. It reads nothing but the part, so joined shards give what one job would. */
export function conclude(part: AuditPart): Audit {
  const { schema, repository, madeOn, target, replayedPolicy, shard, gaps, tip, contracts, changes } = part;
  const any = (verdict: Change["verdict"]): boolean => changes.some((change) => change.verdict === verdict);
  // An unreadable contract makes the audit an error only if there are no changes, so that it cannot hide their verdict.
  const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
  return {
    schema,
    verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
    incomplete: gaps.length > 0,
    ...{ gaps, repository, madeOn, target, replayedPolicy, shard, tip },
    attention: secondLooks(changes).map((look) => ({ change: look.change.change.name, ...entryOf(look) })),
    causes: tallyCauses(changes),
    totals: {
      byVerdict: tally(changes, ({ verdict }) => [verdict]),
      byRule: tally(changes, brokenRules),
      byAuthor: tally(changes, ({ change }) => [change.author]),
      byTrust: tally(changes, ({ trust }) => [trust ?? "none"]),
      firstTime: tallyFirstTime(changes),
      strays: tallyStrays(changes),
    },
    overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
    exceptions: changes.flatMap(exceptionsOf),
    contracts: withStaleness(part),
    changes,
  };
}

/** Report mode does not change this exit code, since the audit tells what the gate found. */
export function exitCodeOfAudit({ verdict }: Audit): number {
  return EXIT[verdict];
}

function tally(changes: readonly Change[], namesOf: (change: Change) => string[]): Tally {
  const rows = new Map<string, Tally[number]>();
  for (const change of changes) {
    for (const name of namesOf(change)) {
      const row = remember(rows, name, () => ({ name, changes: 0, failed: 0 }));
      row.changes++;
      if (change.verdict === "fail") row.failed++;
    }
  }
  return [...rows.values()].sort((a, b) => b.changes - a.changes || byCodeUnit(a.name, b.name));
}

function findOverlaps(open: readonly Change[]): Overlap[] {
  const scoped = open.map((report) => ({
    name: report.change.name,
    scopes: contractsOf(report)
      .filter(({ allowlist }) => allowlist?.length !== 0)
      .map(
        ({ allowlist, dodScope }) =>
          new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => parsePattern(text)))),
      ),
  }));
  return scoped.flatMap((one, index) =>
    scoped.slice(index + 1).flatMap((other): Overlap[] => {
      const paths = unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
      return paths.length > 0 ? [{ changes: [one.name, other.name], paths }] : [];
    }),
  );
}
