import { CALLS, outcome } from "../agents/hook-calls.js";
import { PLAN, POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { fetchOn, hubWithPull, runOn } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";

const inMode = (mode) => projectWith({ [POLICY]: `mode: ${mode}\n` }, contract());
const withBrokenPlan = (mode) => projectWith({ [POLICY]: `mode: ${mode}\n`, ...contract(), [PLAN]: "{" }).commit(WORK);

async function check(where, args, env) {
  const { status, stdout } = await callCli(where, ["check", "--format=json", ...args], { env });
  return [status, JSON.parse(stdout).verdict];
}

describe("check", () => {
  test.each([
    ["a head that is no commit", ["--head", "nowhere"]],
    ["a context that is missing", ["--context", "missing.json"]],
    ["results that are missing", ["--results", "missing.xml"]],
  ])("exits 0 on %s", async (_, args) => {
    expect(await check(inMode("report").commit(WORK), args)).toEqual([0, "error"]);
  });

  test("exits 0 on a broken contract, and says that it does not block", async () => {
    const { status, stdout } = await callCli(withBrokenPlan("report"), ["check"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Could not judge (not blocking)")]);
  });

  test("exits 0 on a history that git cannot compare", async () => {
    const repo = inMode("report");
    repo.git("fetch", "--quiet", new TestRepo().commit(STRAY).folder, "main:unrelated");
    expect(await check(repo, ["--head", "unrelated"])).toEqual([0, "error"]);
  });

  test("exits 2 where the policy cannot be read, or only the change asks for report mode", async () => {
    expect(await check(inMode("report\npartail: true").commit(WORK), [])).toEqual([2, "error"]);
    const repo = inMode("enforce").commit({ [POLICY]: "mode: report\n" });
    expect(await check(repo, ["--context", "missing.json"])).toEqual([2, "error"]);
  });
});

describe("the Action", () => {
  const resultOf = async (...run) => {
    const { status, report, commands } = await fetchOn(...run);
    return [status, report.verdict, commands.some((command) => JSON.stringify(command).includes('"error"'))];
  };
  const [GREEN, RED] = [
    [0, "error", false],
    [1, "error", true],
  ];

  test("is green on a broken contract, with a neutral check run, and so is a merge queue", async () => {
    const hub = await hubWithPull(withBrokenPlan("report"));
    expect(await resultOf(hub)).toEqual(GREEN);
    expect(hub.checkRuns).toMatchObject([{ conclusion: "neutral" }]);
    const payload = { merge_group: { head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${"a".repeat(40)}` } };
    expect(await resultOf(hub, { event: "merge_group", payload })).toEqual(GREEN);
  });

  test("is green where the API refuses, with or without a checkout, and so is check --pr", async () => {
    const hub = await hubWithPull(inMode("report").commit(WORK));
    hub.grants = ["contents: read"];
    expect(await resultOf(hub)).toEqual(GREEN);
    expect(await resultOf(hub, { workspace: cloneOf(hub.origin).folder })).toEqual(GREEN);
    hub.origin.switch("main");
    expect(await check(temporaryFolder(), ["--pr", "acme/billing#1"], hub.terminalEnv)).toEqual([0, "error"]);
  });

  test("is green on a bad input or event, and where its summary cannot be written", async () => {
    const hub = await hubWithPull(inMode("report").commit(WORK).switch("main"));
    expect(await resultOf(hub, { inputs: { "check-run": "maybe" } })).toEqual(GREEN);
    expect(await resultOf(hub, { payload: { pull_request: {} } })).toEqual(GREEN);
    expect(
      (await runOn(hub, { env: { RUNNER_TEMP: "/dev/null/none" }, workspace: cloneOf(hub.origin).folder })).status,
    ).toBe(0);
  });

  test("is red where the policy cannot be fetched", async () => {
    const hub = await hubWithPull(inMode("report").commit(WORK));
    hub.fail(/^git /, "a spent rate limit");
    expect(await resultOf(hub)).toEqual(RED);
  });

  test("takes the mode neither from the pull request nor from the push that it could not judge", async () => {
    const origin = inMode("enforce").commit({ [POLICY]: "mode: report\n" });
    const hub = await hubWithPull(origin);
    const inputs = { "check-run": "maybe" };
    expect(await resultOf(hub, { inputs, workspace: cloneOf(origin).folder })).toEqual(RED);
    const before = origin.oid("main");
    const payload = { ref: "refs/heads/main", before, after: origin.land().oid() };
    expect(await resultOf(hub, { inputs, event: "push", payload })).toEqual(RED);
  });
});

test.each([
  ["a write under a broken contract", CALLS.claude.tool("Write", { file_path: "src/due.ts" }), []],
  ["a call in an unknown role", CALLS.claude.tool("Write", { file_path: "src/due.ts" }), ["--role", "jester"]],
  ["a critic's start of an agent", CALLS.claude.tool("Task", {}), ["--role", "critic"]],
  ["a call that it cannot read", [], []],
])("the hook allows %s", async (_, call, args) => {
  expect(await outcome(withBrokenPlan("report"), call, args)).toBe("allowed");
  expect(await outcome(withBrokenPlan("enforce"), call, args)).not.toBe("allowed");
});
