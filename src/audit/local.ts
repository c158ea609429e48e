import { Gate } from "../engine/gate.ts";
import { skippedReport } from "../engine/verdict.ts";
import { describeCommits } from "../git/changes.ts";
import type { Commit } from "../git/raw-output.ts";
import { findDefaultBase, resolveCommit } from "../git/refs.ts";
import type { Repository } from "../git/repository.ts";
import { UNSHALLOW_FIX } from "../git/span.ts";
import { mergedBranch, trailerValues } from "../model/declarations.ts";
import { refusal } from "../model/refusal.ts";
import { shortOid } from "../model/text.ts";
import type { AuditPart } from "./model.ts";
import type { AuditOptions } from "./options.ts";
import { type PendingChange, judgePart } from "./part.ts";

const SQUASHED = /\(#(\d+)\)$|^Squashed commit of/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;
/** Of the year 9999: a commit may claim any date, and Date cannot hold them all. */
const LAST_SECOND = 253_402_300_799;

/** Audits a range, or with no range the default branch's contracts, from git alone. */
export async function auditLocal(repo: Repository, options: AuditOptions): Promise<AuditPart> {
  const { target } = options;
  const gate = new Gate(repo, { listsFiles: false });
  if (target.kind !== "range")
    return judgePart(gate, await resolveCommit(repo, (await findDefaultBase(repo)) ?? "HEAD"), [], options);

  const from = await resolveCommit(repo, target.from);
  const to = await resolveCommit(repo, target.to);
  const commits = (await describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
  if (commits.length === 0 && from !== to) {
    const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
    throw refusal(message, `Write it as ${target.to}..${target.from}.`);
  }
  const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
  return judgePart(gate, to, pending, options);
}

/** A commit of a branch's first-parent history as one change, known from git alone. */
export function pendingCommit(gate: Gate, commit: Commit, key: number, options: AuditOptions): PendingChange {
  const { oid, parents, subject, body, committedAt, author } = commit;
  const [base] = parents;
  const isMerge = parents.length > 1;
  const squashed = isMerge ? null : SQUASHED.exec(subject);
  const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
  const number = mergedPull ?? squashed?.[1];
  // git cannot tell a direct push from a squash, but a commit that states one role was written as it stands.
  const orderChecked = isMerge || (!squashed && trailerValues(commit.trailers, "Mnm-Role").length === 1);

  return {
    key,
    info: {
      name: number === undefined ? shortOid(oid) : `#${number}`,
      route: isMerge ? "merge" : squashed ? "squash" : "direct-push",
      pullRequest: number === undefined ? null : Number(number),
      commit: oid,
      title: (mergedPull && body.split("\n")[0]) || subject,
      author,
      date: new Date(Math.min(committedAt, LAST_SECOND) * 1000).toISOString().replace(".000", ""),
      url: null,
      orderChecked,
      waivedAt: null,
      approvedAt: null,
    },
    judge: async () => {
      if (base !== undefined) {
        const known = { branch: mergedBranch(subject), context: { body }, commitsLost: !orderChecked };
        // The head is the merge itself, so that what was slipped into it is judged with the branch's commits.
        return gate.judge({
          base,
          head: oid,
          policy: options.replay?.policy,
          relocation: options.relocation,
          ...known,
        });
      }
      if (!gate.repo.shallowCommits().has(oid)) return { ...skippedReport("The first commit has no base."), head: oid };
      throw refusal(`This shallow clone ends at ${shortOid(oid)}.`, UNSHALLOW_FIX);
    },
  };
}
