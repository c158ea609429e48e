import { unique } from "../../model/collections.ts";
import type { Location } from "../../model/finding.ts";
import { counted, listed, shortOid } from "../../model/text.ts";
import { removedAt } from "../../report/lead.ts";
import { describeLocation, name, placeOf } from "../../report/wording.ts";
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

const TRUST_WORDS: Record<string, string> = { base: "merged", sequenced: "planned first", declared: "planned late" };

export function trustWord(trust: string | null): string {
  return TRUST_WORDS[trust ?? ""] ?? trust ?? "none";
}

/** It is shown after the change's name, so it leaves out the " (#12)" that a squash's subject ends in. */
export function titleOf(change: Change["change"]): string {
  const own = ` (${change.name})`;
  return name(change.title.endsWith(own) ? change.title.slice(0, -own.length) : change.title);
}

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
  if (knowsOnlyGit(changes)) lines.push("Approvals, acceptances and waivers are not known from git.");
  if (knowsOnlyGit(changes) && changes.some(({ verdict }) => verdict === "skipped"))
    lines.push(
      "git shows no labels, and no branch for a squash, so the policy may govern some changes that are skipped here.",
    );
  if (replayedPolicy !== null)
    lines.push(`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`);
  if (unordered > 0)
    lines.push(
      `Order and roles are not checkable in ${counted(unordered, "change")}, whose own commits cannot be seen.`,
    );
  return lines;
}

export function knowsOnlyGit(changes: readonly Change[]): boolean {
  return changes.some(({ change }) => change.url === null);
}

export type IdOf = (change: Change) => string;

/** Tells changes apart in a link. Two commits may cite one pull request, so a name is not always enough. */
export function idsOf(changes: readonly Change[]): IdOf {
  const firsts = new Map(changes.toReversed().map((one) => [one.change.name, one]));
  return (one) => (firsts.get(one.change.name) === one ? one.change.name : `${one.change.name}-${one.change.order}`);
}

/** The version of its file in which a finding can be seen. What a change removed is only in its base. */
export function versionOf(
  finding: Change["findings"][number],
  { head, mergeBase }: Change,
): Location & { commit: string | null } {
  const removed = removedAt(finding) ?? (finding.isDeleted ? { path: placeOf(finding).path } : undefined);
  return removed ? { ...removed, commit: mergeBase } : { ...placeOf(finding), commit: head };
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

/** The rules with an error or a warning. Notices are left out. */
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
