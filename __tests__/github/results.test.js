import { WORK, contract, projectWith } from "../support/contract.js";
import { commented, hubWithPull, runOn } from "../support/github/index.js";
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
  expect(await runOn(hub, { inputs })).toMatchObject({ status: 0, outputs: { verdict: "waived" } });
});

test.each([
  [{ results: "test-results/*.xml" }, "no test report"],
  [{ "tests-outcome": "failure" }, "test job failed"],
  [{ "tests-outcome": "green" }, 'cannot be "green"'],
])("%j is no pass", async (inputs, cause) => {
  const { status, report } = await runOn(await withRun(), { inputs });
  expect([status, report.verdict, report.findings[0].message]).toEqual([1, "error", expect.stringContaining(cause)]);
});

test.each(["failure", "success"])(
  "a review's run has no verdict, and re-runs the gate's job after its %s",
  async (was) => {
    const hub = await withRun(was);
    const { status, commands } = await runOn(hub, { event: "pull_request_review", inputs: NO_RESULTS, env });
    expect(commands.map(({ data }) => data)).toEqual([expect.stringMatching(/own run gives the verdict\.$/)]);
    expect([status, hub.jobReruns, hub.reruns, hub.checkRuns, hub.comments]).toEqual([1, [11], [], [], []]);
  },
);

test("a command is passed on, to the whole run where the gate's job has another name", async () => {
  const hub = await withRun("failure", "Gate");
  const comment = hub.accept("lead");
  await runOn(hub, { ...commented(comment), inputs: NO_RESULTS, env });
  expect([hub.jobReruns, hub.reruns, hub.reactions]).toEqual([[], [1], [[comment.id, "eyes"]]]);
});
