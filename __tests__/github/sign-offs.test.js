import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { READ_ONLY, eventOf, fetchOn, hubWithPull, judgeOn } from "../support/github/index.js";
import { times } from "../support/history.js";

const WIDER = { [PLAN]: plan({ allow: ["src/**", "ops/**"] }) };
const widened = (pull) =>
  hubWithPull(
    projectWith(contract())
      .commit(WIDER)
      .commit({ ...WORK, ...STRAY }),
    pull,
  );
const judged = async (hub) => (await judgeOn(hub, { inputs: { "check-run": false } })).report;

describe("an approval", () => {
  test("by someone with write access widens the plan, until the plan changes again", async () => {
    const hub = await widened();
    expect((await judged(hub)).verdict).toBe("fail");
    hub.review("lead");
    hub.review("lead", "COMMENTED");
    hub.origin.commit({ "src/due.ts": "newer\n" });
    hub.push();
    expect(await judged(hub)).toMatchObject({ verdict: "pass", trust: "approved", approvedBy: ["lead"] });
    hub.origin.commit({ [PLAN]: plan({ allow: ["src/**", "ops/**", "docs/**"] }) });
    hub.push();
    expect((await judged(hub)).verdict).toBe("fail");
  });

  test("outlives a force push that keeps the contract", async () => {
    const hub = await widened();
    hub.review("owner");
    hub.origin.git("commit", "--quiet", "--amend", "--message", "Reworded");
    hub.push();
    expect((await fetchOn(hub)).report.trust).toBe("approved");
  });

  test("on the last of many pages counts", async () => {
    const hub = await widened();
    times(205, () => hub.review("visitor", "COMMENTED"));
    hub.review("lead");
    expect((await judged(hub)).trust).toBe("approved");
  });

  test.each([
    [
      "with read access",
      (hub) => hub.review("visitor", "APPROVED", { author_association: "MEMBER" }),
      "no write access",
    ],
    ["from a stranger", (hub) => hub.review("stranger"), "could not be read"],
    ["from a bot", (hub) => hub.review("helper[bot]"), "bot"],
    ["from the author", (hub) => hub.review((hub.pulls[0].user.login = "lead")), "its author"],
    ["of no commit", (hub) => hub.review("lead", "APPROVED", { commit_id: null }), "is gone"],
    ["of a commit that is gone", (hub) => hub.review("lead", "APPROVED", { commit_id: "1".repeat(40) }), "lead"],
  ])("%s does not count, and the report says why", async (_, give, why) => {
    const hub = await widened();
    hub.access["helper[bot]"] = "write";
    give(hub);
    const { verdict, notes } = await judged(hub);
    expect(verdict).toBe("fail");
    expect(notes.join("\n")).toContain(why);
  });

  test.each(["CHANGES_REQUESTED", "DISMISSED"])("that is followed by %s does not count", async (state) => {
    const hub = await widened();
    hub.review(null);
    hub.review("lead");
    hub.review("lead", state);
    expect((await judged(hub)).verdict).toBe("fail");
  });
});

describe("a waiver", () => {
  test("holds for the one head commit, and keeps the findings", async () => {
    const hub = await widened();
    hub.waive("lead", { reason: "the site is down" });
    const { status, report, commands } = await judgeOn(hub);
    expect(status).toBe(0);
    expect(report).toMatchObject({ verdict: "waived", waiver: { login: "lead", reason: "the site is down" } });
    expect(new Set(commands.map(({ name }) => name))).toEqual(new Set(["warning"]));
    hub.origin.commit();
    hub.push();
    expect((await judged(hub)).verdict).toBe("fail");
  });

  test.each([
    ["edited", (hub) => hub.waive("lead", { updated_at: "2031-01-01T00:00:00Z" }), "was edited"],
    ["from a reader", (hub) => hub.waive("visitor"), "no write access"],
    ["with no reason", (hub) => hub.waive("lead", { reason: "" }), "reason"],
  ])("that is %s does not count", async (_, give, why) => {
    const hub = await widened();
    give(hub);
    const { verdict, notes } = await judged(hub);
    expect(verdict).toBe("fail");
    expect(notes.filter((note) => note.includes("waiver"))).toEqual([expect.stringContaining(why)]);
  });
});

describe("the pull request's own run", () => {
  const PATH = ".github/workflows/mnm-gate.yml";
  const env = { GITHUB_RUN_ID: "99", GITHUB_WORKFLOW_REF: `acme/billing/${PATH}@refs/heads/main` };
  const comment = { event: "issue_comment", payload: { issue: { number: 1, pull_request: {} } }, env };

  async function withRuns(...runs) {
    const hub = await widened();
    const usual = { path: PATH, event: "pull_request", status: "completed", head_sha: hub.origin.oid("pr") };
    const created_at = new Date().toISOString();
    hub.runs = runs.map((run, index) => ({ ...usual, created_at, conclusion: "failure", id: index + 1, ...run }));
    return hub;
  }

  test("is re-run after an approval, and no older run or other workflow is", async () => {
    const hub = await withRuns({}, {}, { path: ".github/workflows/ci.yml" });
    hub.review("lead");
    const { status } = await judgeOn(hub, { event: "pull_request_review", payload: eventOf(hub.pulls[0]), env });
    expect([status, hub.reruns]).toEqual([0, [2]]);
  });

  test("is re-run after a waiver, and not after any other comment", async () => {
    const hub = await withRuns({});
    hub.comment("lead", "Looks odd.");
    await judgeOn(hub, comment);
    expect(hub.reruns).toEqual([]);
    hub.waive("lead");
    await judgeOn(hub, comment);
    expect(hub.reruns).toEqual([1]);
  });

  test("is re-run when it is green and its approval has been withdrawn", async () => {
    const hub = await withRuns({ conclusion: "success" });
    hub.review("lead", "DISMISSED");
    await judgeOn(hub, { event: "pull_request_review", env });
    expect(hub.reruns).toEqual([1]);
  });

  test("is never released while it awaits approval", async () => {
    const hub = await withRuns({ conclusion: "action_required" });
    hub.waive("lead");
    const { commands } = await judgeOn(hub, comment);
    expect([hub.reruns, commands.at(-1).data]).toEqual([[], expect.stringContaining("to approve it")]);
  });

  test("re-runs a review's red run once a label or the description has changed the verdict", async () => {
    const hub = await withRuns({ event: "pull_request_review" }, {});
    hub.waive("lead");
    for (const action of ["synchronize", "labeled", "edited"])
      await judgeOn(hub, { payload: { ...eventOf(hub.pulls[0]), action }, env });
    expect(hub.reruns).toEqual([1, 1]);
  });

  test.each([{ created_at: "2020-01-01T00:00:00Z" }, { run_attempt: 51 }])(
    "that GitHub will not re-run, with %j, stops no other and is left to an edit",
    async (spent) => {
      const hub = await withRuns(spent, { event: "pull_request_review" });
      hub.waive("lead");
      const { commands } = await judgeOn(hub, comment);
      expect([hub.reruns, commands.at(-1).data]).toEqual([[2], expect.stringMatching(/^GitHub.*edit the pull/)]);
    },
  );

  test("is waited for while it is still going", async () => {
    const hub = await withRuns({ status: "in_progress", conclusion: null });
    hub.waive("lead");
    const finishFirst = (due) => Object.assign(hub.runs[0], { status: "completed", conclusion: "failure" }) && due();
    hub.fail(/actions\/runs\?/, finishFirst, { after: 1 });
    await judgeOn(hub, { ...comment, env: { ...env, MNM_GATE_TIMEOUT: "10" } });
    expect(hub.reruns).toEqual([1]);
  });

  test("is left to a click where the token may not re-run it", async () => {
    const hub = await withRuns({});
    hub.grants = READ_ONLY;
    hub.waive("lead");
    const { status, commands } = await judgeOn(hub, comment);
    expect(status).toBe(0);
    expect(commands.at(-1)).toMatchObject({
      name: "notice",
      data: expect.stringMatching(/actions: write.*Re-run all jobs/),
    });
  });
});
