import { posix } from "node:path";
import type { Report } from "../engine/report.ts";
import { errorReport, skippedReport } from "../engine/verdict.ts";
import type { Api } from "../github/api.ts";
import { CHECK_EVENTS } from "../github/check-events.ts";
import type { Comment } from "../github/comments.ts";
import { connect } from "../github/connect.ts";
import { hostOf } from "../github/host.ts";
import { type PullRequest, getPullRequest, listOpenPulls } from "../github/pull-request.ts";
import { acknowledge } from "../github/reaction.ts";
import { refreshRuns } from "../github/workflow-runs.ts";
import { WORKFLOWS_FOLDER } from "../model/policy/adoption.ts";
import { refusal } from "../model/refusal.ts";
import { renderWorkflowCommands } from "../report/annotations.ts";
import { renderText } from "../report/text.ts";
import { causeOf } from "./deliver.ts";
import { readFollowedBranch, readTrigger } from "./event.ts";
import { textInput } from "./inputs.ts";
import { publish } from "./publish.ts";

const GATE_JOB = "mnm-gate";
const BY_HAND = `Open the pull request's Checks tab, and re-run the job ${GATE_JOB}.`;

/**
 * The step for the input `rerun`. It judges nothing, and has the gate's job in the workflow `file` run again, since that
 * job has the test results. It fails only where the check may be left out of date.
 */
export async function runRerun(file: string): Promise<number> {
  const report: Report = await rerunGate(`${WORKFLOWS_FOLDER}/${posix.basename(file)}`).then(
    skippedReport,
    errorReport,
  );
  publish(report);
  process.stdout.write(renderText(report, { color: false }) + renderWorkflowCommands(report));
  return report.verdict === "error" ? 1 : 0;
}

/** Gives the sentence that says what was done. */
async function rerunGate(path: string): Promise<string> {
  const { env } = process;
  if (env.GITHUB_EVENT_NAME === "workflow_run") {
    const branch = readFollowedBranch(env);
    const api = await connectOrRefuse();
    const [pull] = await listOpenPulls(api, branch);
    return pull ? rerunOn(api, pull, path) : `No pull request from ${branch} is open.`;
  }
  const trigger = readTrigger(env);
  if (trigger.kind === "none") return trigger.reason;
  if (trigger.kind === "push" || trigger.isQueued) {
    const fix = "Run this step on pull_request, pull_request_review, issue_comment or workflow_run.";
    throw refusal("The input rerun needs a pull request's event.", fix);
  }
  const api = await connectOrRefuse();
  const pull = await getPullRequest(api, trigger.number);
  if (pull.merged_at) return "The pull request is merged, so its check is left as it is.";
  return rerunOn(api, pull, path, trigger.comment);
}

function connectOrRefuse(): Promise<Api> {
  const { env } = process;
  const token = textInput("token");
  if (token === undefined) throw refusal("The input rerun needs a token.", "Leave the input token as it is.");
  return connect(hostOf(env, env.GITHUB_REPOSITORY ?? "", token));
}

async function rerunOn(api: Api, { number, head }: PullRequest, path: string, comment?: Comment): Promise<string> {
  const own = { id: Number(process.env.GITHUB_RUN_ID), path };
  const outOfDate = (cause: string, fix = BY_HAND): Error =>
    refusal(`The check ${GATE_JOB} may be out of date: ${cause}.`, fix);
  const refreshing = refreshRuns(api, { own, number, head: head.sha, job: GATE_JOB, events: CHECK_EVENTS });
  const { rerun, expired, undecided, awaitsApproval, isFound } = await refreshing.catch((error: unknown) => {
    throw outOfDate(
      causeOf(error, "actions: write, as it always does for a review or an edit on a fork's pull request"),
    );
  });
  // A reaction is a courtesy, so a failed one must not turn this job red.
  if (comment) await acknowledge(api, comment).catch(() => undefined);

  if (expired.length > 0)
    throw outOfDate("GitHub re-runs a run only for 30 days, and 50 times", "Close the pull request and reopen it.");
  if (undecided) throw outOfDate("its job is still going, and may have missed this event");
  if (rerun.length > 0) return `Started the job ${GATE_JOB} of run ${rerun.join(" and ")} again. It gives the verdict.`;
  if (awaitsApproval) return "The check's run waits for someone with write access to approve it.";
  return isFound
    ? `The job ${GATE_JOB} is about to run, and will see this event.`
    : `${path} has no run on the pull request's head, so there is nothing to run again.`;
}
