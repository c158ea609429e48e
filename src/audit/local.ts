import { Gate } from "../engine/gate.ts";
import { skippedReport } from "../engine/verdict.ts";
import { describeCommits } from "../git/changes.ts";
import type { Commit } from "../git/raw-output.ts";
import { findDefaultBase, resolveCommit } from "../git/refs.ts";
import type { Repository } from "../git/repository.ts";
import { UNSHALLOW_FIX, readSpan } from "../git/span.ts";
import { mergedBranch, trailerValues } from "../model/declarations.ts";
import { refusal } from "../model/refusal.ts";
import { shortOid } from "../model/text.ts";
import { type Judged, judgeInDetail, timeOf } from "./details.ts";
import { contextFromGit } from "./git-context.ts";
import type { AuditPart } from "./model.ts";
import type { AuditOptions } from "./options.ts";
import { originOf } from "./origin.ts";
import { type PendingChange, judgePart } from "./part.ts";

const NUMBERED = /\(#(\d+)\)$/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;

/** Audits a range, or with no range the default branch's contracts, from git alone. */
export async function auditLocal(repo: Repository, options: AuditOptions): Promise<AuditPart> {
  return { repository: await originOf(repo), ...(await judgeTarget(repo, options)) };
}

async function judgeTarget(repo: Repository, options: AuditOptions): Promise<AuditPart> {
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

/** People end a subject with an issue's number too, so that alone does not make a squash. */
function showsSquash({ subject, body, trailers, authorAddress, committerAddress }: Commit): boolean {
  if (!NUMBERED.test(subject)) return subject.startsWith("Squashed commit of");
  return committerAddress !== authorAddress || /^\* /.test(body) || trailerValues(trailers, "Mnm-Role").length > 1;
}

/** A commit of a branch's first-parent history as one change, known from git alone. */
export function pendingCommit(gate: Gate, commit: Commit, key: number, options: AuditOptions): PendingChange {
  const { oid, parents, subject, body, committedAt, author } = commit;
  const [base] = parents;
  const isMerge = parents.length > 1;
  const isSquash = !isMerge && showsSquash(commit);
  const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
  const number = mergedPull ?? (isSquash ? NUMBERED.exec(subject)?.[1] : undefined);
  // git cannot tell a direct push from a squash, but a commit that states exactly one role was not squashed.
  const statesOneRole = trailerValues(commit.trailers, "Mnm-Role").length === 1;
  const orderChecked = isMerge || (!isSquash && !NUMBERED.test(subject) && statesOneRole);

  const info: PendingChange["info"] = {
    name: number === undefined ? shortOid(oid) : `#${number}`,
    route: isMerge ? "merge" : isSquash ? "squash" : "direct-push",
    pullRequest: number === undefined ? null : Number(number),
    commit: oid,
    title: (mergedPull && body.split("\n")[0]) || subject,
    author,
    date: timeOf(committedAt),
    url: null,
    orderChecked,
    waivedAt: null,
    approvedAt: null,
  };
  const judge = async (): Promise<Judged> => {
    if (base === undefined) {
      if (gate.repo.shallowCommits().has(oid))
        throw refusal(`This shallow clone ends at ${shortOid(oid)}.`, UNSHALLOW_FIX);
      return { report: { ...skippedReport("The first commit has no base."), head: oid } };
    }
    // The head is the merge itself, so that what was slipped into it is judged with the branch's commits.
    const span = readSpan(gate.repo, base, oid);
    // An error is ignored here, since the gate reports a change that cannot be read.
    const { commits } = await span.catch(() => ({ commits: [] }));
    // In an audit on GitHub this is a direct push, which must not be exempted by a name that anyone can put on a
    // commit.
    const isFromGit = options.target.kind === "range";
    const known = {
      branch: mergedBranch(subject),
      context: { body: `${subject}\n\n${body}`, ...(isFromGit && contextFromGit(commit, commits)) },
      isFromGit,
      commitsLost: !orderChecked,
    };
    const { replay, relocation } = options;
    const judged = await judgeInDetail(gate, { base, head: oid, policy: replay?.policy, relocation, ...known }, span);
    if (isMerge) Object.assign(info, { author: judged.writer ?? author, mergedBy: author });
    return judged;
  };
  return { key, info, judge };
}
