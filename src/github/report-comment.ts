import * as z from "zod/mini";
import type { Report } from "../engine/report.ts";
import { sha256 } from "../model/hashes.ts";
import { shortOid } from "../model/text.ts";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { bodyOf } from "./check-run.ts";
import { COMMENTS, type Comment, commentSchema, listComments } from "./comments.ts";
import { getPullRequest } from "./pull-request.ts";

const WORKFLOW_LOGIN = "github-actions[bot]";
const ONE_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";

/**
 * Keeps one comment of ours up to date. A change that never had a fault gets none, unless `always`.
 * `key` tells apart the comments of gates that judge one pull request against different contracts.
 */
export async function updateComment(
  api: Api,
  report: Report,
  number: number,
  head: string,
  { key, always }: { key: string; always: boolean },
): Promise<void> {
  // A slow run must not write over what the run for a newer commit has said.
  if ((await getPullRequest(api, number)).head.sha !== head) return;
  const marker = `<!-- mnm-gate${key === "" ? "" : ` ${sha256(key).slice(0, 12)}`} -->`;
  const marked = (await listComments(api, number)).filter(({ body }) => body?.startsWith(marker));
  // Anyone can paste the marker, so the author decides whose comment it is.
  const writtenBy = (login?: string): Comment[] =>
    marked.filter(({ user }) => login !== undefined && user?.login === login);
  const [own] = marked.length > 0 ? writtenBy(await ownLogin(api)) : [];

  const isResolved = report.findings.every(({ severity }) => severity === "notice");
  const lead = isResolved && !always ? `All findings are resolved as of ${shortOid(head)}.\n\n` : "";
  const body = `${marker}\n${lead}${bodyOf(api, report, number)}`;
  if (own) {
    if (own.body !== body) await api.request(`PATCH ${ONE_COMMENT}`, { comment_id: own.id, body }, commentSchema);
  } else if (!isResolved || (always && report.verdict !== "skipped")) {
    // Never retried: a request that timed out may have been carried out.
    const parameters = { issue_number: number, body, request: { retries: 0 } };
    const created = await api.request(`POST ${COMMENTS}`, parameters, commentSchema);
    // A GitHub App learns its own login only from the comment that it just created, so its older comments are removed
    // now.
    for (const { id } of writtenBy(created.user?.login))
      await api.request(`DELETE ${ONE_COMMENT}`, { comment_id: id }, z.unknown());
  }
}

/** A workflow's token may not call GET /user, so its usual login is assumed. */
async function ownLogin(api: Api): Promise<string> {
  return (await ifInReach(api.request("GET /user", {}, z.object({ login: z.string() }))))?.login ?? WORKFLOW_LOGIN;
}
