import { relocationFrom } from "../engine/typed-paths.ts";
import type { Report } from "../engine/report.ts";
import { connect } from "../github/connect.ts";
import { type Host, hostOf } from "../github/host.ts";
import { judgePullRequest } from "../github/judge-pull-request.ts";
import { getPullRequest } from "../github/pull-request.ts";
import { refusal } from "../model/refusal.ts";
import type { ResultsSource } from "../model/results.ts";
import type { ChangeOptions } from "./options.ts";

export async function checkPullRequest(name: string, options: ChangeOptions, results?: ResultsSource): Promise<Report> {
  const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
  if (!slug) throw refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER.");
  const host = hostFromEnvironment(slug);
  const api = await connect(host);
  const session = { remote: host, api, task: options.task, relocation: relocationFrom(options), results };
  return judgePullRequest(session, await getPullRequest(api, Number(number)));
}

export function hostFromEnvironment(slug: string): Host {
  const { env } = process;
  return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}
