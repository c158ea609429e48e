import { PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { hubWithPull, judgeOn } from "../support/github/index.js";

const BOT = "dependabot[bot]";
const EXEMPT = `exempt: { authors: ["${BOT}"] }`;
const GOVERNS = "governs: { authors: [Copilot] }";
const opened = (policy, author) =>
  hubWithPull(projectWith(contract(), { [POLICY]: policy }).commit({ ...WORK, ...STRAY }), { author });
const judged = async (hub) => (await judgeOn(hub, { inputs: { "check-run": false } })).report;
function pushAs(hub, login) {
  hub.origin.commit();
  hub.push(hub.pulls[0], login);
}

test.each([
  [EXEMPT, BOT, "ana"],
  [EXEMPT, BOT, null],
  [GOVERNS, "ana", "Copilot"],
])("under %s, a pull request of %s is judged once %s has pushed to it", async (policy, author, pusher) => {
  const hub = await opened(policy, author);
  hub.pageSize = 1;
  expect((await judged(hub)).verdict).toBe("skipped");
  pushAs(hub, pusher);
  pushAs(hub, author);
  expect((await judged(hub)).verdict).toBe("fail");
});

test("pushes to an earlier branch of the same name do not count, and restoring a branch hides none", async () => {
  const hub = await opened(EXEMPT, BOT);
  hub.pushes.unshift({ ...hub.pushes[0], activity_type: "push", actor: { login: "ana" } });
  expect((await judged(hub)).verdict).toBe("skipped");
  pushAs(hub, "ana");
  hub.push(hub.pulls[0], BOT, "branch_creation");
  expect((await judged(hub)).verdict).toBe("fail");
});

test("pushers are not asked for where the author is governed anyway", async () => {
  const hub = await opened(`${EXEMPT}\n${GOVERNS}`, "Copilot");
  expect([(await judged(hub)).verdict, hub.count(/activity/)]).toEqual(["fail", 0]);
});

test.each([
  [EXEMPT, BOT, "fail"],
  [GOVERNS, "ana", "skipped"],
])("under %s, pushes that the token may not see leave %s with %s, and a note", async (policy, author, verdict) => {
  const hub = await opened(policy, author);
  hub.pulls[0].head.repo.full_name = "ana/private-fork";
  const report = await judged(hub);
  expect([report.verdict, report.notes.join()]).toEqual([verdict, expect.stringContaining("who pushed")]);
});

test("pushes that fail to load are an error, not a skip", async () => {
  const hub = await opened(GOVERNS, "ana");
  hub.fail(/activity/, "a spent rate limit");
  expect((await judged(hub)).verdict).toBe("error");
});

test("an approval that GitHub moved to a rebased head counts only on a guarded base", async () => {
  const origin = projectWith(contract())
    .branch("upper")
    .commit({ [PLAN]: plan({ allow: ["src/**", "ops/**"] }) })
    .commit({ ...WORK, ...STRAY });
  const hub = await hubWithPull(origin, { head: "upper", base: "pr" });
  hub.review("lead");
  expect((await judged(hub)).approvedBy).toEqual(["lead"]);

  origin.switch("pr").commit({ "README.md": "more\n" }).switch("upper").git("rebase", "--quiet", "pr");
  hub.reviews[0].item.commit_id = hub.push(hub.pulls[0], "Copilot", "force_push").head.sha;
  const moved = await judged(hub);
  expect([moved.verdict, moved.notes[0]]).toEqual(["fail", expect.stringContaining("pushed after it")]);
  hub.pushes = [];
  expect((await judged(hub)).notes[0]).toContain("does not show when");
  hub.rules.pr = ["pull_request"];
  expect((await judged(hub)).approvedBy).toEqual(["lead"]);
});
