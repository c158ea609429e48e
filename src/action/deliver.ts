import type { Report } from "../engine/report.ts";
import { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import { createCheckRun } from "../github/check-run.ts";
import { updateComment } from "../github/report-comment.ts";
import { refreshRuns } from "../github/workflow-runs.ts";
import { messageOf } from "../model/refusal.ts";
import { isBlocking } from "../report/wording.ts";
import type { PullTrigger } from "./event.ts";
import type { Inputs } from "./inputs.ts";

const CLICK_RERUN = 'To update the required check, open its run from the Checks tab and click "Re-run all jobs".';

export interface Delivery {
  api: Api;
  inputs: Inputs;
  head: string;
  pull?: PullTrigger;
}

/** Sends the report where a token is needed. Gives what could not be done, which never changes the verdict. */
export async function deliver(report: Report, { api, inputs, head, pull }: Delivery): Promise<string[]> {
  const { env, stdout } = process;
  const shortfalls: string[] = [];
  const attempt = async (what: string, permission: string, sending: Promise<void>, advice = ""): Promise<void> => {
    await sending.catch((error: unknown) => {
      const cause =
        error instanceof ApiError && error.isOutOfReach ? `the token lacks ${permission}` : messageOf(error);
      shortfalls.push(`${what}: ${cause}. ${advice}`.trim());
    });
  };

  if (inputs.checkRun)
    await attempt("No check run carries every annotation", "checks: write", createCheckRun(api, report, head));
  if (!pull) return shortfalls;
  const { number, isSignOff } = pull;
  if (inputs.comment) {
    const key = [inputs.task, inputs.relocation.spec, inputs.relocation.dod].join(" ").trim();
    await attempt("The comment was not written", "pull-requests: write", updateComment(api, report, number, head, key));
  }

  const refresh = async (): Promise<void> => {
    const path = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0];
    const own = { id: Number(env.GITHUB_RUN_ID), path, name: env.GITHUB_WORKFLOW };
    const { rerun, undecided } = await refreshRuns(api, { own, number, head, passes: !isBlocking(report) });
    for (const id of rerun) stdout.write(`Started run ${id} again, since its result is out of date.\n`);
    if (undecided)
      shortfalls.push(`The pull request's own run is still going and may have missed this. ${CLICK_RERUN}`);
  };
  // Only a first attempt re-runs others, so that two runs can never keep restarting each other.
  if (isSignOff && report.verdict !== "error" && (env.GITHUB_RUN_ATTEMPT ?? "1") === "1") {
    await attempt("The pull request's own run was not re-run", "actions: write", refresh(), CLICK_RERUN);
  }
  return shortfalls;
}
