import type { Report } from "../engine/report.ts";
import { skippedReport } from "../engine/verdict.ts";
import { once } from "../model/collections.ts";
import { shortOid } from "../model/text.ts";
import { isGuarded, notesOnGuard } from "./branches.ts";
import { type PullRequest, contextOf } from "./pull-request.ts";
import { type Session, fetchAndJudge, getBranches } from "./session.ts";

const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";

/** Judges `head`, which is the commit that the run belongs to even if the pull request has moved on. */
export async function judgePullRequest(session: Session, pull: PullRequest, head = pull.head.sha): Promise<Report> {
  if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
  const { api } = session;
  const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
  const baseGuarded = isGuarded(base, trunk);
  const signOffs =
    api?.host.token === undefined
      ? undefined
      : await (await import("./sign-offs.ts")).readSignOffs(api, pull, baseGuarded);
  const moved = `The pull request has moved on to ${shortOid(pull.head.sha)}. This report is for ${shortOid(head)}.`;

  const report = await fetchAndJudge(session, {
    base,
    head,
    policy: trunk,
    context: { ...contextOf(pull), baseGuarded, ...signOffs?.given },
    notes: [...(head === pull.head.sha ? [] : [moved]), ...(signOffs?.notes ?? []), ...notesOnGuard(base, trunk)],
    readIssues:
      api?.host.token === undefined
        ? undefined
        : once(async () => (await import("./issues.ts")).readLinkedIssues(api, pull)),
    complete: async (repo, request) => {
      if (!api) return request;
      const { doPushersMatter, withPushers } = await import("./pushes.ts");
      return (await doPushersMatter(repo, request)) ? withPushers(api, pull, head, request) : request;
    },
  });
  if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
  return report;
}
