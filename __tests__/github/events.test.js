import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { eventOf, fetchOn, hubWithPull, judgeOn, startHub } from "../support/github/index.js";
import { findingsOf } from "../support/judge.js";

const NO_COMMIT = "0".repeat(40);
const straying = (...landed) => projectWith(contract(), ...landed).commit({ ...WORK, ...STRAY });
const PAYLOADS = {
  pull_request: eventOf,
  pull_request_target: eventOf,
  pull_request_review: (pull) => ({ ...eventOf(pull), review: { state: "commented" } }),
  issue_comment: ({ number }) => ({ issue: { number, pull_request: {} } }),
  merge_group: ({ number }) => ({
    merge_group: { head_ref: `refs/heads/gh-readonly-queue/release/pr-9-a/pr-${number}-${"a".repeat(40)}` },
  }),
};

test.each(Object.keys(PAYLOADS))("%s fails a stray and passes once it is undone", async (event) => {
  const hub = await hubWithPull(straying());
  const run = () => judgeOn(hub, { event, payload: PAYLOADS[event](hub.pulls[0]), env: { GITHUB_SHA: NO_COMMIT } });
  expect(await run()).toMatchObject({ status: 1, report: { verdict: "fail", head: hub.origin.oid("pr") } });
  hub.origin.commit({ "ops/deploy.sh": "build\ntest\nship\n" });
  hub.push();
  expect(await run()).toMatchObject({ status: 0, report: { verdict: "pass", head: hub.origin.oid("pr") } });
});

test("a merge group takes no policy from the entry ahead of it", async () => {
  const origin = straying()
    .branch("ahead", "main")
    .commit({ [POLICY]: "mode: report\n" });
  const hub = await hubWithPull(origin);
  const payload = { merge_group: { ...PAYLOADS.merge_group(hub.pulls[0]).merge_group, base_sha: origin.oid("ahead") } };
  expect((await fetchOn(hub, { event: "merge_group", payload })).status).toBe(1);
});

test("a comment on an issue, or on a merged pull request, is skipped", async () => {
  const hub = await hubWithPull(straying());
  const onIssue = await judgeOn(hub, { event: "issue_comment", payload: { issue: { number: 5 } } });
  expect([onIssue.status, onIssue.outputs.verdict, hub.requests]).toEqual([0, "skipped", []]);
  hub.merge(hub.pulls[0]);
  const onMerged = await judgeOn(hub, { event: "issue_comment", payload: PAYLOADS.issue_comment(hub.pulls[0]) });
  expect([onMerged.status, onMerged.outputs.verdict]).toEqual([0, "skipped"]);
});

test("a commit passes only if every open pull request that has it for its head does", async () => {
  const origin = projectWith(contract()).commit(STRAY).branch("work").commit(WORK);
  const hub = await hubWithPull(origin, { head: "work", base: "pr" });
  const verdictOn = async (event) => (await judgeOn(hub, { event, payload: PAYLOADS[event](hub.pulls[0]) })).report;
  expect((await verdictOn("pull_request")).verdict).toBe("pass");
  hub.open({ head: "work" });
  const shared = await verdictOn("pull_request");
  expect([shared.verdict, shared.notes[0]]).toEqual(["fail", expect.stringContaining("pull request 2, into main")]);
  expect((await verdictOn("merge_group")).verdict).toBe("pass");
  Object.assign(hub.pulls[0], { state: "closed", merged_at: hub.now() });
  expect((await verdictOn("pull_request")).verdict).toBe("fail");
  hub.waive("lead", { number: 2 });
  expect((await verdictOn("pull_request")).verdict).toBe("skipped");
});

test("the pull request that adds the gate is skipped only by the workflow that it adds", async () => {
  const file = ".github/workflows/mnm-gate.yml";
  const workflow = "on: pull_request\njobs:\n  gate:\n    steps:\n      - uses: mnm-gate/mnm-gate@v1\n";
  const hub = await hubWithPull(projectWith().commit({ [POLICY]: "mode: enforce\n", [file]: workflow }));
  const verdictFrom = async (repository) =>
    (await judgeOn(hub, { env: { GITHUB_WORKFLOW_REF: `${repository}/${file}@refs/pull/1/merge` } })).outputs.verdict;
  expect([await verdictFrom("acme/billing"), await verdictFrom("acme/.github")]).toEqual(["skipped", "fail"]);
});

test("any other event is an error that says what to use", async () => {
  const { status, report } = await fetchOn(await hubWithPull(straying()), { event: "release" });
  expect([status, report.verdict]).toEqual([1, "error"]);
  expect(report.findings[0].fix).toMatch(/pull_request, .*merge_group.*workflow_dispatch/);
});

test("a re-run reads the labels, the description and the draft state anew", async () => {
  const task = (name, file) => contract({ folder: `.mnm/tasks/${name}`, task: name, map: { A1: [file] } });
  const landed = {
    ...task("due", "src/due.ts"),
    ...task("mail", "src/mail.ts"),
    [POLICY]: "governs: { labels: [agent] }",
  };
  const hub = await hubWithPull(projectWith(landed).commit(WORK));
  const payload = eventOf(hub.pulls[0]);
  const after = async (edit) => {
    Object.assign(hub.pulls[0], edit);
    return (await judgeOn(hub, { payload })).outputs.verdict;
  };
  expect(await after({})).toBe("skipped");
  expect(await after({ labels: [{ name: "Agent" }], body: "Mnm-Task: mail" })).toBe("fail");
  expect(await after({ draft: true })).toBe("pass");
});

test("an exempt author is known by the API's login, brackets and all", async () => {
  const origin = straying({ [POLICY]: 'exempt: { authors: ["dependabot[bot]"] }' });
  expect((await judgeOn(await hubWithPull(origin, { author: "dependabot[bot]" }))).outputs.verdict).toBe("skipped");
  expect((await judgeOn(await hubWithPull(origin, { author: "dependabotb" }))).outputs.verdict).toBe("fail");
});

describe("push", () => {
  async function push(origin, branch, before, rest) {
    const payload = {
      ref: `refs/heads/${branch}`,
      before,
      after: origin.oid(branch),
      sender: { login: "ana" },
      ...rest,
    };
    return (await fetchOn(await startHub(origin), { event: "push", payload })).report;
  }

  test("is judged from before to after, under the policy as it was before", async () => {
    const origin = projectWith(contract())
      .switch("main")
      .commit({ ...WORK, ...STRAY, [POLICY]: "mode: report\n" });
    const report = await push(origin, "main", origin.oid("main~1"));
    expect(report).toMatchObject({ verdict: "fail", mode: "enforce", base: origin.oid("main~1") });
  });

  test.each([
    ["a new branch", NO_COMMIT, {}],
    ["a force push", "1".repeat(40), { forced: true }],
    ["a push whose earlier commit is gone", "1".repeat(40), {}],
  ])("of %s is judged against the default branch", async (_, before, rest) => {
    const report = await push(straying().commit({ "src/due.ts": "newer\n" }), "pr", before, rest);
    expect(findingsOf(report)).toEqual(["out-of-scope ops/deploy.sh"]);
    expect(report.notes[0]).toContain("judged against main");
  });

  test("of a tag, a deletion or a repository's first commit is skipped", async () => {
    const origin = straying();
    for (const rest of [{ ref: "refs/tags/v1" }, { after: NO_COMMIT }, { before: NO_COMMIT }]) {
      expect((await push(origin, "main", origin.oid("main~1"), rest)).verdict).toBe("skipped");
    }
  });
});
