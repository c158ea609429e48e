import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { ApiError } from "./api-error.ts";
import type { Api } from "./api.ts";
import { REVIEW_EVENT } from "./check-events.ts";

const RUNS = "/repos/{owner}/{repo}/actions/runs";
const JOBS = "/repos/{owner}/{repo}/actions/jobs";
const MOST_POLLS = 4;
/** A run that gives no verdict has nothing else to do, so it can wait longer. */
const MOST_POLLS_WITHOUT_VERDICT = 24;
/** Not `action_required`: a re-run would release a run that awaits approval, with the pull request's own workflow. */
const RED = ["failure", "cancelled", "timed_out"];
const MOST_ATTEMPTS = 50;
const RERUN_WINDOW_MS = 30 * 24 * 60 * 60 * 1000;

const runSchema = z.object({
  id: z.number(),
  name: z.nullish(z.string()),
  path: z.string(),
  event: z.string(),
  status: z.nullable(z.string()),
  conclusion: z.nullable(z.string()),
  created_at: z.optional(z.string()),
  run_attempt: z.optional(z.int()),
  pull_requests: z.nullish(z.array(z.object({ number: z.int() }))),
});
type Run = z.infer<typeof runSchema>;
const jobSchema = z.object({ id: z.number(), name: z.string(), status: z.optional(z.string()) });

export interface Refresh {
  /** This run's id, and the check's workflow: its file, as in `.github/workflows/gate.yml`, or else its name. */
  own: { id?: number; path?: string; name?: string };
  number: number;
  head: string;
  /** Undefined if this run could not tell, because it has no test results. */
  passes?: boolean;
  /** The gate's job. It is given if re-running the whole workflow would repeat the tests. */
  job?: string;
  /** The events whose runs may be out of date. */
  events: readonly string[];
}

interface Refreshed {
  rerun: number[];
  /** The events of the runs that GitHub will not start again. */
  expired: string[];
  /** A run is still going, and may have read the old state. */
  undecided: boolean;
  awaitsApproval: boolean;
  /** The workflow has a run on this commit. */
  isFound: boolean;
}

/** Re-runs the check's runs on `head` whose result is out of date, in either direction. */
export async function refreshRuns(api: Api, refresh: Refresh): Promise<Refreshed> {
  let runs = await latestRuns(api, refresh);
  let undecided = await isJudging(api, runs, refresh);
  const mostPolls = refresh.passes === undefined ? MOST_POLLS_WITHOUT_VERDICT : MOST_POLLS;
  for (let poll = 0; poll < mostPolls && undecided; poll++) {
    await sleep(api.host.timeoutMs / 3);
    runs = await latestRuns(api, refresh);
    undecided = await isJudging(api, runs, refresh);
  }
  const [awaitsApproval, isFound] = [runs.some(isHeld), runs.length > 0];
  const refreshed: Refreshed = { rerun: [], expired: [], undecided, awaitsApproval, isFound };
  for (const run of runs.filter((one) => isOutdated(one, refresh))) {
    try {
      await rerun(api, run, refresh);
      refreshed.rerun.push(run.id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Another sign-off has restarted the run since this event, so that run will see both.
      if (error.message.includes("already running")) continue;
      if (!isExpired(run)) throw error;
      refreshed.expired.push(run.event);
    }
  }
  return refreshed;
}

/** Whether a run in progress may have read the pull request already. One that is still running its tests has not. */
async function isJudging(api: Api, runs: readonly Run[], { job: name, passes }: Refresh): Promise<boolean> {
  for (const run of runs.filter(isGoing)) {
    if (name === undefined || passes !== undefined) return true;
    const jobs = await jobsOf(api, run);
    const gate = jobs.find((one) => one.name === name);
    // GitHub lists a job only once those that it needs have ended.
    if (gate ? gate.status !== "queued" : jobs.some(({ status }) => status === "completed")) return true;
  }
  return false;
}

async function jobsOf(api: Api, { id }: Run): Promise<z.infer<typeof jobSchema>[]> {
  const parameters = { run_id: id, per_page: 100 };
  return (await api.request(`GET ${RUNS}/{run_id}/jobs`, parameters, z.object({ jobs: z.array(jobSchema) }))).jobs;
}

function isOutdated({ conclusion, event }: Run, { passes, job }: Refresh): boolean {
  // A run can be red for its tests while its gate's job is green.
  if (conclusion !== "success") return (passes !== false || job !== undefined) && RED.includes(conclusion ?? "");
  // With no verdict to compare, only the pull request's own run can tell.
  return passes === false || (passes === undefined && event !== REVIEW_EVENT);
}

/**
 * Re-runs only the gate's job, which still gets the earlier attempt's artifacts. If that job is not found, re-runs the
 * whole run.
 */
async function rerun(api: Api, run: Run, { job: name }: Refresh): Promise<void> {
  const request = { retries: 0 };
  const job = name === undefined ? undefined : (await jobsOf(api, run)).find((one) => one.name === name);
  if (job) await api.request(`POST ${JOBS}/{job_id}/rerun`, { job_id: job.id, request }, z.unknown());
  else await api.request(`POST ${RUNS}/{run_id}/rerun`, { run_id: run.id, request }, z.unknown());
}

function isHeld({ status, conclusion }: Run): boolean {
  return [status, conclusion].includes("action_required");
}

function isGoing(run: Run): boolean {
  return run.status !== "completed" && run.event !== REVIEW_EVENT && !isHeld(run);
}

function isExpired({ created_at: createdAt = "", run_attempt: attempt = 1 }: Run): boolean {
  return attempt >= MOST_ATTEMPTS || Date.now() - Date.parse(createdAt) >= RERUN_WINDOW_MS;
}

/** The newest run for each event, apart from this one and those that it supersedes. */
async function latestRuns(api: Api, { own, number, head, events }: Refresh): Promise<Run[]> {
  const parameters = { head_sha: head, per_page: 100 };
  const reply = await api.request(`GET ${RUNS}`, parameters, z.object({ workflow_runs: z.array(runSchema) }));
  const isOurWorkflow = ({ path, name }: Run): boolean =>
    own.path === undefined ? name === own.name : path.split("@")[0] === own.path;
  // GitHub lists no pull request on a run from a fork.
  const isOurPull = ({ pull_requests: pulls }: Run): boolean =>
    !pulls?.length || pulls.some((pull) => pull.number === number);
  const newestFirst = reply.workflow_runs
    .filter((run) => isOurWorkflow(run) && isOurPull(run))
    .sort((a, b) => b.id - a.id);
  return events
    .flatMap((event) => newestFirst.find((run) => run.event === event) ?? [])
    .filter(({ id }) => id !== own.id);
}
