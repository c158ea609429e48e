import type { Report } from "../engine/report.ts";
import { ApiError } from "../github/api-error.ts";
import type { Api } from "../github/api.ts";
import { REVIEW_EVENT } from "../github/check-events.ts";
import { createCheckRun } from "../github/check-run.ts";
import { acknowledge } from "../github/reaction.ts";
import { updateComment } from "../github/report-comment.ts";
import { type Refresh, refreshRuns } from "../github/workflow-runs.ts";
import { messageOf } from "../model/refusal.ts";
import { isBlocking } from "../report/wording.ts";
import { type PullTrigger, runningWorkflow } from "./event.ts";
import type { Inputs } from "./inputs.ts";
import type { RunResults } from "./results.ts";

const CLICK_RERUN = 'To update the required check, open its run from the Checks tab and click "Re-run all jobs".';

export interface Delivery {
  api: Api;
  inputs: Inputs;
  head: string;
  pull?: PullTrigger;
  /** The report on this pull request itself. The delivered report may be on another one that shares its check. */
  own: Report;
  results?: RunResults;
}

/**
 * Delivers the report in the ways that need a token. Returns what could not be done, which never changes the verdict.
 */
export async function deliver(report: Report, delivery: Delivery): Promise<string[]> {
  const { api, inputs, head, pull, own, results } = delivery;
  const isRelay = results?.isRelay ?? false;
  const shortfalls: string[] = [];
  const attempt = async (what: string, permission: string, sending: Promise<void>, advice = ""): Promise<void> => {
    await sending.catch((error: unknown) => {
      shortfalls.push(`${what}: ${causeOf(error, permission)}. ${advice}`.trim());
    });
  };

  if (inputs.checkRun && !isRelay)
    await attempt(
      "The check run that shows every annotation was not created",
      "checks: write",
      createCheckRun(api, report, head, pull?.number),
    );
  if (!pull) return shortfalls;
  const { number, outdates, comment } = pull;
  if (comment)
    await attempt(
      "The command got no reaction",
      "pull-requests: write",
      acknowledge(api, comment, isRelay ? undefined : own),
    );
  if (inputs.comment && !isRelay) {
    const key = [inputs.task, inputs.relocation.spec, inputs.relocation.dod].join(" ").trim();
    const updating = updateComment(api, report, number, head, { key, always: inputs.comment === "always" });
    await attempt("The comment was not written", "pull-requests: write", updating);
  }

  // Only a first attempt re-runs others, so that two runs can never keep restarting each other.
  if (outdates && (isRelay || report.verdict !== "error") && (process.env.GITHUB_RUN_ATTEMPT ?? "1") === "1") {
    const passes = isRelay ? undefined : !isBlocking(report);
    const refreshing = refresh(api, { number, head, passes, events: outdates, job: results && process.env.GITHUB_JOB });
    const noting = refreshing.then((advice) => void shortfalls.push(...advice));
    await attempt("No earlier run of the check was re-run", "actions: write", noting, CLICK_RERUN);
  }
  return shortfalls;
}

/** Why a request failed that needs this permission. */
export function causeOf(error: unknown, permission: string): string {
  return error instanceof ApiError && error.isOutOfReach ? `the token lacks ${permission}` : messageOf(error);
}

/** Brings the check's earlier runs up to date, and gives what is left for a person to do. */
async function refresh(api: Api, wanted: Omit<Refresh, "own">): Promise<string[]> {
  const { env, stdout } = process;
  const own = { id: Number(env.GITHUB_RUN_ID), path: runningWorkflow(env)?.path, name: env.GITHUB_WORKFLOW };
  const { rerun, expired, undecided, awaitsApproval } = await refreshRuns(api, { ...wanted, own });
  for (const id of rerun) stdout.write(`Started run ${id} again, since its result is out of date.\n`);
  return [
    ...expired.map((event) => {
      const cure = event === REVIEW_EVENT ? "submit a review of any kind" : "edit the pull request's description";
      return `GitHub re-runs a run for 30 days, and 50 times at most. To start a new one, ${cure}.`;
    }),
    ...(undecided ? [`The pull request's own run is still going and may have missed this. ${CLICK_RERUN}`] : []),
    ...(awaitsApproval ? ["A run of the check waits for someone with write access to approve it."] : []),
  ];
}
