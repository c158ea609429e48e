import { unique } from "../../model/collections.ts";
import { counted, listed, shortOid } from "../../model/text.ts";
import { describeLocation, placeOf } from "../../report/wording.ts";
import type { Audit, Change, Exception, Tally, TaskState } from "../model.ts";

// What the audit's formats share. It is plain text with user text in it: each format escapes it for its own channel.

const MOST_LISTED = 10;

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

export const VERDICTS = ["fail", "error", "waived", "pass", "skipped"] as const;
export const VERDICT_WORDS: Record<Change["verdict"], string> = {
  fail: "failed",
  error: "not judged",
  waived: "waived",
  pass: "passed",
  skipped: "skipped",
};

/** "12 changes: 2 failed, 10 passed". */
export function headline({ changes, contracts, totals, incomplete }: Audit): string {
  const counts = VERDICTS.flatMap((verdict) =>
    totals.byVerdict.filter(({ name }) => name === verdict).map((row) => `${row.changes} ${VERDICT_WORDS[verdict]}`),
  );
  const found =
    changes.length > 0
      ? `${counted(changes.length, "change")}: ${counts.join(", ")}`
      : `No changes, ${counted(contracts.length, "contract")}`;
  return incomplete ? `Incomplete. ${found}` : found;
}

/** What a reader must know before trusting the figures. */
export function caveats({ target, shard, replayedPolicy, gaps, changes }: Audit): string[] {
  const unordered = changes.filter(({ change }) => !change.orderChecked).length;
  const lines = [`This covers ${target}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`, ...gaps];
  if (replayedPolicy !== null)
    lines.push(`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`);
  if (unordered > 0)
    lines.push(
      `Order and roles are not checkable in ${counted(unordered, "change")}, whose own commits cannot be seen.`,
    );
  return lines;
}

export function needsALook({ verdict }: Change): boolean {
  return verdict !== "pass" && verdict !== "skipped";
}

export function routeOf({ change }: Change): string {
  return change.route.replace("-", " ");
}

export function dayOf(date: string): string {
  return date.slice(0, "2026-01-31".length);
}

export function failedRules({ findings }: Change): string[] {
  return unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}

/** Each error in a few words: its rule and its place or, where it has no place, its message. */
export function errorsOf({ findings, verdict }: Change): string[] {
  const errors = findings.filter(({ severity }) => severity === "error");
  return unique(
    errors.map((finding) => {
      const place = finding.criterion ?? describeLocation(placeOf(finding));
      const words = verdict === "error" ? [place, finding.message, finding.fix] : [place ?? finding.message];
      return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
    }),
  );
}

/** All that shows only across changes. A table with no rows is left out. */
export function tablesOf({ exceptions, overlaps, changes, contracts, tip }: Audit): Table[] {
  const pushes = changes.filter(({ change }) => change.route === "direct-push");
  const tables: Table[] = [
    {
      title: "Acceptances, waivers and widenings",
      headings: ["Change", "Kind", "By", "When", "Why", "What"],
      rows: exceptions.map(exceptionRow),
    },
    {
      title: "Open pull requests whose scopes overlap",
      headings: ["Pull requests", "Both may write"],
      rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), listed(paths, MOST_LISTED)]),
    },
    {
      title: "Direct pushes",
      headings: ["Commit", "When", "Author", "Verdict", "Subject"],
      rows: pushes.map(({ change: { name, date, author, title }, verdict }) => [
        ...[name, dayOf(date), author],
        ...[VERDICT_WORDS[verdict], title],
      ]),
    },
    {
      title: `Contracts as of ${shortOid(tip ?? "")}`,
      headings: ["Task", "Folder", "State", "To look at"],
      rows: contracts.map((contract) => [contract.task, contract.folder, contract.state, concernsOf(contract)]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function totalsOf({ totals }: Audit): Table[] {
  const table = (what: string, tally: Tally): Table => ({
    title: `By ${what.toLowerCase()}`,
    headings: [what, "Changes", "Failed"],
    rows: tally.map(({ name, changes, failed }) => [name, String(changes), String(failed)]),
  });
  const tables = [table("Rule", totals.byRule), table("Author", totals.byAuthor), table("Trust", totals.byTrust)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function exceptionRow({ change, kind, by, author, at, why, what }: Exception): string[] {
  return [change, kind, by.join(", ") || `${author}, with no approval seen`, at, why, listed(what, MOST_LISTED)];
}

function concernsOf({ pending, vanished, brokenAnchors, fault }: TaskState): string {
  const lists = {
    "Criteria pending": pending,
    "Mapped files that vanished": vanished.map(({ path, criterion }) => `${path} (${criterion})`),
    "Anchors that no longer match": brokenAnchors,
  };
  const concerns = Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${listed(items, MOST_LISTED)}.`);
  return (fault ? [`${describeLocation(fault) ?? fault.rule}:`, fault.message, fault.fix] : concerns).join(" ");
}
