import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import type { Api } from "./api.ts";

/** The events whose runs count as a pull request's check. */
const CHECK_EVENTS = ["pull_request", "pull_request_target", "pull_request_review"];
const RUNS = "/repos/{owner}/{repo}/actions/runs";
const MOST_POLLS = 4;

const runSchema = z.object({
  id: z.number(),
  name: z.nullish(z.string()),
  path: z.string(),
  event: z.string(),
  status: z.nullable(z.string()),
  conclusion: z.nullable(z.string()),
  pull_requests: z.nullish(z.array(z.object({ number: z.int() }))),
});
type Run = z.infer<typeof runSchema>;

interface Refresh {
  /** This run, with its workflow's file, as in `.github/workflows/gate.yml`, and its name. */
  own: { id?: number; path?: string; name?: string };
  number: number;
  head: string;
  passes: boolean;
}

/**
 * Re-runs this workflow's runs on `head` whose result a sign-off has outdated, in either direction.
 * Gives the runs that were started again, and whether one is still going and may have read the old state.
 */
export async function refreshRuns(api: Api, refresh: Refresh): Promise<{ rerun: number[]; undecided: boolean }> {
  let runs = await latestRuns(api, refresh);
  const isGoing = ({ status, event }: Run): boolean => status !== "completed" && event !== "pull_request_review";
  for (let poll = 0; poll < MOST_POLLS && runs.some(isGoing); poll++) {
    await sleep(api.host.timeoutMs / 3);
    runs = await latestRuns(api, refresh);
  }
  const outdated = runs.filter(
    ({ status, conclusion }) => status === "completed" && (conclusion === "success") !== refresh.passes,
  );
  for (const { id } of outdated)
    await api.request(`POST ${RUNS}/{run_id}/rerun`, { run_id: id, request: { retries: 0 } }, z.unknown());
  return { rerun: outdated.map(({ id }) => id), undecided: runs.some(isGoing) };
}

/** The newest run for each event, apart from this one and those that it supersedes. */
async function latestRuns(api: Api, { own, number, head }: Refresh): Promise<Run[]> {
  const parameters = { head_sha: head, per_page: 100 };
  const reply = await api.request(`GET ${RUNS}`, parameters, z.object({ workflow_runs: z.array(runSchema) }));
  const isOurWorkflow = ({ path, name }: Run): boolean =>
    own.path === undefined ? name === own.name : path.split("@")[0] === own.path;
  // GitHub lists no pull request on the run of a fork's.
  const isOurPull = ({ pull_requests: pulls }: Run): boolean =>
    !pulls?.length || pulls.some((pull) => pull.number === number);
  const newestFirst = reply.workflow_runs
    .filter((run) => isOurWorkflow(run) && isOurPull(run))
    .sort((a, b) => b.id - a.id);
  return CHECK_EVENTS.flatMap((event) => newestFirst.find((run) => run.event === event) ?? []).filter(
    ({ id }) => id !== own.id,
  );
}
