import { WORK, contract, projectWith } from "../support/contract.js";
import { READ_ONLY, commented, fetchOn, hubWithPull, judgeOn, runOn } from "../support/github/index.js";
import { FAILED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";

const PATH = ".github/workflows/mnm-gate.yml";
const env = {
  GITHUB_RUN_ID: "99",
  GITHUB_JOB: "mnm-gate",
  GITHUB_WORKFLOW_REF: `acme/billing/${PATH}@refs/heads/main`,
};
const NO_RESULTS = { results: "test-results", "tests-outcome": "skipped", comment: true, "check-run": true };

async function withRun(conclusion = "failure", gateJob = "mnm-gate") {
  const repo = projectWith(contract({ allow: ["{src,test,tests,web,due}/**"] })).commit({
    ...WORK,
    [TEST]: testsNamed("A1 reminds"),
  });
  const hub = await hubWithPull(repo);
  const run = { path: PATH, status: "completed", created_at: new Date().toISOString(), head_sha: repo.oid("pr") };
  hub.runs = [
    { ...run, id: 1, event: "pull_request", conclusion },
    { ...run, id: 2, event: "pull_request_review", conclusion: "success" },
  ];
  hub.jobs = ["mnm-gate tests", gateJob].map((name, index) => ({ id: 10 + index, run_id: 1, name }));
  return hub;
}

test("with no checkout, a failing test fails the job until it is accepted", async () => {
  const hub = await withRun();
  const results = `${saved(junit(testCase("other")))}\n\n${saved(junit(testCase("A1 reminds", FAILED, "")))}`;
  const inputs = { results, "tests-outcome": "failure", "check-run": false };
  expect(await runOn(hub, { inputs })).toMatchObject({
    status: 1,
    report: { findings: [{ rule: "criterion-failing" }] },
  });
  hub.accept("lead");
  expect(await judgeOn(hub, { inputs })).toMatchObject({ status: 0, outputs: { verdict: "waived" } });
});

test.each([
  [{ results: "test-results/*.xml" }, "no test report"],
  [{ "tests-outcome": "failure" }, "test job failed"],
  [{ "tests-outcome": "green" }, 'cannot be "green"'],
])("%j is no pass", async (inputs, cause) => {
  const { status, report } = await judgeOn(await withRun(), { inputs });
  expect([status, report.verdict, report.findings[0].message]).toEqual([1, "error", expect.stringContaining(cause)]);
});

test.each(["failure", "success"])(
  "a review's run has no verdict, and re-runs the gate's job after its %s",
  async (was) => {
    const hub = await withRun(was);
    const { status, commands } = await judgeOn(hub, { event: "pull_request_review", inputs: NO_RESULTS, env });
    expect(commands.map(({ data }) => data)).toEqual([expect.stringMatching(/own run gives the verdict\.$/)]);
    expect([status, hub.jobReruns, hub.reruns, hub.checkRuns, hub.comments]).toEqual([1, [11], [], [], []]);
  },
);

test("a command is passed on, to the whole run where the gate's job has another name", async () => {
  const hub = await withRun("failure", "Gate");
  const comment = hub.accept("lead");
  await judgeOn(hub, { ...commented(comment), inputs: NO_RESULTS, env });
  expect([hub.jobReruns, hub.reruns, hub.reactions]).toEqual([[], [1], [[comment.id, "eyes"]]]);
});

describe("a step with the input rerun", () => {
  const inputs = { rerun: "mnm-gate.yml" };
  const OTHER = ".github/workflows/mnm-gate-rerun.yml";
  const elsewhere = { ...env, GITHUB_JOB: "rerun", GITHUB_WORKFLOW_REF: `acme/billing/${OTHER}@refs/pull/1/merge` };
  const step = (hub, options) => fetchOn(hub, { env: { ...elsewhere, MNM_GATE_TIMEOUT: "1" }, ...options, inputs });

  async function withRuns(conclusion) {
    const hub = await withRun(conclusion);
    Object.assign(hub.runs[1], { path: OTHER, event: "pull_request" });
    return hub;
  }

  test.each([
    ["pull_request_review", "failure"],
    ["pull_request", "success"],
  ])("on %s re-runs only the gate's job in the other file's run, after its %s", async (event, conclusion) => {
    const hub = await withRuns(conclusion);
    const { status, outputs } = await step(hub, { event });
    expect([status, outputs.verdict, hub.jobReruns, hub.reruns]).toEqual([0, "skipped", [11], []]);
    expect([hub.checkRuns, hub.count(/git/)]).toEqual([[], 0]);
  });

  test("on workflow_run finds a fork's pull request by its branch, and leaves other forks' alone", async () => {
    const hub = await withRuns("success");
    hub.pulls[0].head.repo.full_name = "visitor/billing";
    const following = (login) => ({
      event: "workflow_run",
      payload: { workflow_run: { head_branch: "pr", head_repository: { owner: { login } } } },
    });
    expect([(await step(hub, following("other"))).status, hub.jobReruns]).toEqual([0, []]);
    expect([(await step(hub, following("visitor"))).status, hub.jobReruns]).toEqual([0, [11]]);
  });

  test("passes a command on, and reacts to it", async () => {
    const hub = await withRuns();
    const comment = hub.accept("lead");
    await step(hub, commented(comment));
    expect([hub.jobReruns, hub.reactions]).toEqual([[11], [[comment.id, "eyes"]]]);
  });

  test("leaves a run alone that is still at its tests, and waits for one that is judging", async () => {
    const hub = await withRuns();
    const [run, [tests, gate]] = [hub.runs[0], hub.jobs];
    Object.assign(run, { status: "in_progress", conclusion: null });
    hub.jobs = [{ ...tests, status: "in_progress" }];
    expect([(await step(hub)).status, hub.jobReruns, hub.count(/actions\/runs\?/)]).toEqual([0, [], 1]);
    hub.jobs = [tests, { ...gate, status: "in_progress" }];
    const finish = (due) => Object.assign(run, { status: "completed", conclusion: "success" }) && due();
    hub.fail(/actions\/runs\?/, finish, { after: 1 });
    expect([(await step(hub)).status, hub.jobReruns]).toEqual([0, [11]]);
  });

  test("is content where another sign-off has just started the run", async () => {
    const hub = await withRuns();
    hub.fail(/\/jobs\?/, (due) => Object.assign(hub.runs[0], { status: "queued" }) && due());
    expect([(await step(hub)).status, hub.count(/rerun/), hub.jobReruns]).toEqual([0, 1, []]);
  });

  test.each([
    ["a fork's token", (hub) => (hub.grants = [...READ_ONLY, "actions: read"]), /fork.*re-run the job/s],
    ["a run that is too old", (hub) => (hub.runs[0].created_at = "2020-01-01T00:00:00Z"), /30 days.*reopen/s],
  ])("fails, and says what to do, with %s", async (_, arrange, advice) => {
    const hub = await withRuns("success");
    arrange(hub);
    const { status, commands } = await step(hub);
    expect([status, commands.at(-1).data]).toEqual([1, expect.stringMatching(advice)]);
  });
});
