// A team's week in one history, under the files that init writes. The tests build on each other.
import { eventOf, fetchOn, judgeOn, startHub } from "../support/github/index.js";
import { TestRepo } from "../support/repo.js";
import { onPosix, runScript } from "../support/run.js";

const CI = ".github/workflows/ci.yml";
const env = { GITHUB_WORKFLOW_REF: "acme/billing/.github/workflows/mnm-gate.yml@refs/pull/1/merge" };
const delivered = [];
let repo, hub;

beforeAll(async () => {
  repo = new TestRepo().commit({ "README.md": "Biling\n", [CI]: "v: 1\n", ".github/dependabot.yml": "version: 2\n" });
  hub = await startHub(repo);
});

async function shell(line) {
  const { status, stdout, stderr } = await runScript(repo, line, { env: hub.terminalEnv });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return stdout;
}

async function startTask(name, files, from = "main") {
  repo.branch(`claude/${name}`, from);
  await shell(`mnm-gate start ${name} --criterion "It works." --allow src/${name}/ --commit`);
  if (files) repo.commit({ [`src/${name}/index.js`]: "1\n", ...files }, `Mnm-Task: ${name}`);
}

async function judge(pull, verdict, on = fetchOn) {
  const run = await on(hub, { payload: eventOf(pull), env });
  expect([run.report.verdict, run.status]).toEqual([verdict, verdict === "fail" ? 1 : 0]);
  return run;
}

const open = (more) => hub.open({ head: repo.git("branch", "--show-current"), author: "dev", ...more });
const approve = ({ number }) => hub.review("lead", "APPROVED", { number });
const lineIn = ({ summary }, start) => summary.split("\n").find((line) => line.startsWith(start));

/** Where the pull request was already judged with no checkout, `on` is the cheaper `judgeOn`. */
async function land(pull, verdict, method, on) {
  await judge(pull, verdict, on);
  return hub.merge(pull, method);
}

onPosix("adoption is skipped", async () => {
  repo.branch("adopt");
  await shell("mnm-gate init");
  repo.commit();
  await land(open(), "skipped", "squash");
});

onPosix("an agent's task passes", async () => {
  await startTask("due", {});
  delivered.push(await land(open(), "pass", "squash"));
});

onPosix("a stray file takes the comment that the report prints", async () => {
  await startTask("fees", { "ops/fees.sh": "1\n" });
  const pull = open();
  hub.comment("lead", lineIn(await judge(pull, "fail"), "/mnm accept"), { number: pull.number });
  delivered.push(await land(pull, "waived", "merge", judgeOn));
});

onPosix("a widening takes the command that the report prints, which then asks only for a review", async () => {
  await startTask("mail", { "docs/mail.md": "1\n" });
  const pull = open();
  await shell(lineIn(await judge(pull, "fail"), "mnm-gate amend"));
  const amended = await judge(hub.push(pull), "fail", judgeOn);
  expect(lineIn(amended, "mnm-gate amend")).toBeUndefined();
  expect(amended.summary).toContain("The amended contract allows it, once a reviewer");
  approve(pull);
  await land(pull, "pass", "squash", judgeOn);
});

onPosix.each([
  ["typo", "dev", { "README.md": "Billing\n" }],
  ["release-please--branches--main", "github-actions[bot]", { "CHANGELOG.md": "1.0\n" }],
  ["dependabot/github_actions/ci", "dependabot[bot]", { [CI]: "v: 2\n" }],
])("%s by %s is skipped", async (branch, author, files) => {
  repo.branch(branch).commit(files);
  await land(open({ author }), "skipped", "squash");
});

onPosix.each([
  ["squash", 0, "pass"],
  ["merge", 1, "waived"],
])("the revert of a %s that brought its contract takes a review", async (method, index, verdict) => {
  const { number, head, merge_commit_sha: commit } = delivered[index];
  repo.branch(`revert-${number}-${head.ref}`).git("revert", "--no-edit", "--mainline=1", commit);
  const pull = open({ body: `Reverts acme/billing#${number}` });
  await judge(pull, "fail");
  approve(pull);
  await land(pull, verdict, method, judgeOn);
});

onPosix("a person's workflow bump takes a review, and the report says so", async () => {
  repo.branch("bump").commit({ [CI]: "v: 3\n" });
  const pull = open();
  const { summary } = await judge(pull, "fail");
  expect(summary).toContain("an approver approves it, or comments:");
  expect(summary).not.toContain("write_scope_allowlist");
  approve(pull);
  await land(pull, "waived", "merge", judgeOn);
});

onPosix("a stacked pair passes, before and after the lower is squashed", async () => {
  await startTask("lower", {});
  const lower = open();
  await startTask("upper", {}, "HEAD");
  const upper = open({ base: lower.head.ref });
  await judge(upper, "pass");
  await land(lower, "pass", "squash");
  await land(hub.retarget(upper, "main", "automatic_base_change_succeeded"), "pass", "merge");
});

onPosix("an abandoned task is closed with one command", async () => {
  await startTask("fax");
  await land(open(), "pass", "squash");
  expect(await shell("mnm-gate tasks")).toMatch(/^fax +live/m);
  repo.branch("tidy");
  await shell("mnm-gate close fax --commit");
  await land(open(), "pass", "squash");
  expect(await shell("mnm-gate tasks")).not.toContain("fax");
});

onPosix("the audit finds that nothing slipped in", async () => {
  const { changes } = JSON.parse(await shell("mnm-gate audit --since 2030-01-01 --repo acme/billing --format json"));
  const verdicts = changes.map(({ verdict }) => verdict);
  expect(verdicts).toHaveLength(hub.pulls.length);
  expect(verdicts.filter((verdict) => verdict === "waived")).toHaveLength(3);
});
