// A check belongs to a commit, so a pass against one base would count for every pull request with that head.
import * as z from "zod/mini";
import type { Report } from "../engine/report.ts";
import { isBlocking } from "../report/wording.ts";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { judgePullRequest } from "./judge-pull-request.ts";
import { PULLS, type PullRequest, getPullRequest, pullRequestSchema } from "./pull-request.ts";
import type { Session } from "./session.ts";

const PAGE = 100;
const SEARCH = `query ($text: String!) {
  search(type: ISSUE, query: $text, first: ${PAGE}) { nodes { ... on PullRequest { number headRefOid } } }
}`;
const foundSchema = z.object({
  search: z.object({ nodes: z.array(z.nullable(z.object({ number: z.int(), headRefOid: z.string() }))) }),
});

/** The report of another open pull request with this head that is blocked, if there is one. */
export async function findBlockedTwin(session: Session, number: number, head: string): Promise<Report | undefined> {
  for (const twin of session.api ? await findTwins(session.api, number, head) : []) {
    const report = await judgePullRequest(session, twin);
    if (!isBlocking(report)) continue;
    const note = `This report is for pull request ${twin.number}, into ${twin.base.ref}. It has the same head commit as pull request ${number}, so they share one check. Resolve that pull request's findings or close it, and then re-run this check.`;
    return { ...report, notes: [note, ...report.notes] };
  }
  return undefined;
}

/**
 * The search finds a pull request by its commit, but its index lags, so the latest ones are listed too. A commit's own
 * list of pull requests would not do, since it lacks those from forks.
 */
async function findTwins(api: Api, number: number, head: string): Promise<PullRequest[]> {
  const order = { state: "open", sort: "updated", direction: "desc", per_page: PAGE };
  const latest = (await ifInReach(api.request(`GET ${PULLS}`, order, z.array(pullRequestSchema)))) ?? [];
  const twins = latest.filter((pull) => pull.head.sha === head && pull.number !== number);
  if (latest.length < PAGE) return twins;

  const text = `repo:${api.host.owner}/${api.host.repo} is:pr is:open ${head}`;
  const found = await ifInReach(api.query("the pull requests with this head", SEARCH, { text }, foundSchema));
  for (const one of found?.search.nodes ?? [])
    if (one?.headRefOid === head && one.number !== number && !twins.some((twin) => twin.number === one.number))
      twins.push(await getPullRequest(api, one.number));
  return twins;
}
