import type { Report } from "../engine/report.ts";
import { skippedReport } from "../engine/verdict.ts";
import { shortOid } from "../model/text.ts";
import { isGuarded } from "./branches.ts";
import { type PullRequest, contextOf } from "./pull-request.ts";
import { type Session, fetchAndJudge, getBranches } from "./session.ts";
import { readSignOffs } from "./sign-offs.ts";

const NO_TOKEN = "There is no token, so approvals and waivers were not read.";

/** Judges `head`, which is the commit that the run belongs to even if the pull request has moved on. */
export async function judgePullRequest(session: Session, pull: PullRequest, head = pull.head.sha): Promise<Report> {
  if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
  const { api } = session;
  const [{ base, trunk }, signOffs] = await Promise.all([
    getBranches(session, pull.base.ref, pull.base.repo?.default_branch),
    api?.host.token === undefined ? undefined : readSignOffs(api, pull.number),
  ]);
  const moved = `The pull request has moved on to ${shortOid(pull.head.sha)}. This report is for ${shortOid(head)}.`;

  const { approvals = [], waivers = [], notes = [] } = signOffs ?? {};
  const report = await fetchAndJudge(session, {
    base,
    head,
    policy: trunk,
    context: { ...contextOf(pull), baseGuarded: isGuarded(base, trunk), approvals, waivers },
    notes: [...(head === pull.head.sha ? [] : [moved]), ...notes],
  });
  if (report.verdict === "fail" && report.mode === "enforce") {
    const waive = `To merge it as it is, an approver comments: /mnm waive ${head} <reason>`;
    report.notes.push(signOffs ? waive : NO_TOKEN);
  }
  return report;
}
