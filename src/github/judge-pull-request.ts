import { Gate } from "../engine/gate.ts";
import type { Report } from "../engine/report.ts";
import { skippedReport } from "../engine/verdict.ts";
import type { Request } from "../evidence/change.ts";
import { shortOid } from "../model/text.ts";
import type { Api } from "./api.ts";
import { type Branch, getBranch, getDefaultBranch } from "./branches.ts";
import { type PullRequest, contextOf } from "./pull-request.ts";
import { type SignOffs, noSignOffs, readSignOffs } from "./sign-offs.ts";
import { type Grounds, type Source, openSource, withSource } from "./source.ts";

const NO_TOKEN = "There is no token, so approvals and waivers were not read.";

/** How one run reaches GitHub, and what its user asked for. */
export interface Session extends Grounds, Pick<Request, "task" | "relocation"> {
  /** Undefined with no token, where the event has to do. */
  api?: Api;
  defaultBranch?: string;
}

/** Judges `head`, which is the commit that the run belongs to even if the pull request has moved on. */
export async function judgePullRequest(session: Session, pull: PullRequest, head = pull.head.sha): Promise<Report> {
  if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
  const { api } = session;
  const [{ base, trunk }, signOffs] = await Promise.all([
    getBranches(session, pull.base.ref, pull.base.repo?.default_branch),
    api?.host.token === undefined ? noSignOffs() : readSignOffs(api, pull.number),
  ]);
  const moved = `The pull request has moved on to ${shortOid(pull.head.sha)}. This report is for ${shortOid(head)}.`;

  const report = await withSource(openSource(session, [base, trunk, head]), async (source) => {
    const request = await requestFor(source, pull, signOffs, { base, trunk, head });
    const notes = [...(head === pull.head.sha ? [] : [moved]), ...signOffs.notes];
    return new Gate(source.repo).judge({ ...request, task: session.task, relocation: session.relocation, notes });
  });
  if (report.verdict === "fail" && report.mode === "enforce") {
    const waive = `To merge it as it is, an approver comments: /mnm waive ${head} <reason>`;
    report.notes.push(api?.host.token === undefined ? NO_TOKEN : waive);
  }
  return report;
}

/** The base branch, and the default branch, from which the policy comes. */
export async function getBranches(
  session: Session,
  baseName: string,
  knownDefault?: string,
): Promise<{ base: Branch; trunk: Branch }> {
  const { api } = session;
  const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
  const [base, trunk] = await Promise.all([
    getBranch(api, baseName),
    trunkName === baseName ? undefined : getBranch(api, trunkName),
  ]);
  return { base, trunk: trunk ?? base };
}

export function isGuarded(branch: Branch, trunk: Branch): boolean {
  return branch.name === trunk.name || branch.isProtected === true;
}

export async function requestFor(
  source: Source,
  pull: PullRequest,
  { approvals, waivers }: SignOffs,
  { base, trunk, head }: { base: Branch; trunk: Branch; head: string },
): Promise<Request> {
  // An approval is of the contract's content, so it outlives a rebase as long as its commit can still be read.
  for (const { commit } of approvals) await source.tryToFetch(commit);
  return {
    base: source.commitOf(base),
    head,
    policy: source.commitOf(trunk),
    context: { ...contextOf(pull), baseGuarded: isGuarded(base, trunk), approvals, waivers },
  };
}
