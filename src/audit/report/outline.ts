import { unique } from "../../model/collections.ts";
import { counted, listed, shortOid } from "../../model/text.ts";
import { describeLocation, placeOf } from "../../report/wording.ts";
import type { Audit, Change } from "../model.ts";

// What the audit's formats share. It is plain text with user text in it: each format escapes it for its own channel.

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
export function caveats({ repository, madeOn, tip, target, shard, replayedPolicy, gaps, changes }: Audit): string[] {
  const unordered = changes.filter(({ change }) => !change.orderChecked).length;
  const days = changes.map(({ change }) => dayOf(change.date)).sort();
  const [first, last] = [days[0], days.at(-1)];
  const lines = [
    `This covers ${target}${repository ? ` in ${repository.name}` : ""}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`,
    ...(first ? [`The changes date from ${first}${last === first ? "" : ` to ${last ?? ""}`}, in UTC.`] : []),
    ...(madeOn ? [`It was made on ${madeOn}${tip ? `, with the branch at ${shortOid(tip)}` : ""}.`] : []),
    ...gaps,
  ];
  if (changes.some(({ change }) => change.url === null))
    lines.push("It knows only git, so it sees no approval, acceptance or waiver.");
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

/** A notice is no fault. */
export function brokenRules({ findings }: Change): string[] {
  return unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
}

/** Each error in a few words: its rule and its place or, where it has no place, its message. */
export function errorsOf({ findings, verdict }: Change): string[] {
  const errors = findings.filter(({ severity }) => severity === "error");
  return unique(
    errors.map((finding) => {
      const place =
        finding.criterion ?? describeLocation(placeOf(finding)) ?? (listed(finding.paths ?? [], 3) || undefined);
      const words = verdict === "error" ? [place, finding.message, finding.fix] : [place ?? finding.message];
      return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
    }),
  );
}
