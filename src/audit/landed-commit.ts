import type { Gate } from "../engine/gate.ts";
import { skippedReport } from "../engine/verdict.ts";
import type { CommitInfo } from "../git/commit-info.ts";
import { UNSHALLOW_FIX } from "../git/span.ts";
import { mergedBranch, trailerValues } from "../model/declarations.ts";
import { refusal } from "../model/refusal.ts";
import { shortOid } from "../model/text.ts";
import type { Case } from "./judge-all.ts";
import type { AuditOptions } from "./options.ts";

const SQUASHED = /\(#(\d+)\)$|^Squashed commit of/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;

/** A commit of a branch's first-parent history as one change, known from git alone. */
export function caseOfCommit(gate: Gate, commit: CommitInfo, key: number, { replay, relocation }: AuditOptions): Case {
  const { oid, parents, subject, body, date, author } = commit;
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
      date,
      url: null,
      orderChecked,
      waivedAt: null,
      approvedAt: null,
    },
    judge: async () => {
      if (base !== undefined) {
        // The head is the merge itself, so that what was slipped into it is judged with the branch's commits.
        return gate.judge({
          base,
          head: oid,
          policy: replay?.policy,
          relocation,
          branch: mergedBranch(subject),
          context: { body },
          commitsLost: !orderChecked,
        });
      }
      if (!gate.repo.shallowCommits().has(oid)) return { ...skippedReport("The first commit has no base."), head: oid };
      throw refusal(`This shallow clone ends at ${shortOid(oid)}.`, UNSHALLOW_FIX);
    },
  };
}
