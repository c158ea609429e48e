import { openResults } from "../engine/open-results.ts";
import { relocationFrom } from "../engine/typed-paths.ts";
import type { Report } from "../engine/report.ts";
import { errorReport, errorReportUnder } from "../engine/verdict.ts";
import { connect } from "../github/connect.ts";
import { type Host, hostOf } from "../github/host.ts";
import { judgePullRequest } from "../github/judge-pull-request.ts";
import { getPullRequest } from "../github/pull-request.ts";
import { fetchPolicy } from "../github/session.ts";
import { refusal } from "../model/refusal.ts";
import type { CheckOptions } from "./options.ts";

export async function checkPullRequest(name: string, options: CheckOptions): Promise<Report> {
  const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
  if (!slug) return errorReport(refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER."));
  try {
    const results = openResults(options);
    const host = hostFromEnvironment(slug);
    const api = await connect(host);
    const session = { remote: host, api, task: options.task, relocation: relocationFrom(options), results };
    return await judgePullRequest(session, await getPullRequest(api, Number(number)));
  } catch (error) {
    return errorReportUnder(error, async () => fetchPolicy({ remote: hostFromEnvironment(slug) }));
  }
}

export function hostFromEnvironment(slug: string): Host {
  const { env } = process;
  return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}
