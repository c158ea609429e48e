import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { Report } from "../engine/report.ts";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { type Command, readCommand } from "./comment-command.ts";
import type { Comment } from "./comments.ts";
import { flawOfCommand } from "./sign-offs.ts";

const REACTIONS = "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions";

/** Shows on a command whether it counted. It takes pull-requests: write, which a workflow need not grant. */
export async function acknowledge(api: Api, comment: Comment, report?: Report): Promise<void> {
  const command = readCommand(comment.body);
  if (!command || report?.verdict === "error") return;
  const isSound = (await flawOfCommand(api, comment, command)) === undefined;
  // With no report, the command was passed on to the run that has the test results.
  const effect = !report ? "eyes" : isInReport(command, comment.user?.login, report) ? "+1" : "confused";
  await ifInReach(
    api.request(REACTIONS, { comment_id: comment.id, content: isSound ? effect : "confused" }, z.unknown()),
  );
}

function isInReport(command: Command, login: string | undefined, { waiver, acceptances }: Report): boolean {
  const isTheirs = (one: Report["waiver"]): boolean =>
    one !== null && one.login === login && one.commit === command.commit;
  if (command.verb === "waive") return isTheirs(waiver);
  return acceptances.some(
    (one) => one.by === "comment" && isTheirs(one) && isDeepStrictEqual(one.paths, command.paths),
  );
}
