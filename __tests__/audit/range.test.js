import fs from "node:fs";
import path from "node:path";
import { ANCHORS, PLAN, POLICY, STRAY, WORK, anchors, contract, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { cloneOf, temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";
import { audit, busyHub, linesOf, task } from "./histories.js";

const range = (repo, text, ...more) => audit(repo, ["--range", text, ...more]);
const landed = (repo) => repo.switch("main").merge("pr");

test("each first-parent commit is one change, oldest first, and a merge brings its branch's commits", async () => {
  const repo = landed(projectWith().commit(contract()).commit(WORK, "Mnm-Role: critic")).commit(STRAY);
  const result = await range(repo, "main~2..main");
  expect(result).toMatchObject({ status: 1, schema: 1, verdict: "fail", incomplete: false });
  expect(linesOf(result)).toEqual(["commit merge fail role-violation", "commit direct-push fail contract-missing"]);
  expect(result.changes[0].timeline.map(({ role }) => role)).toEqual(["planner", "critic"]);
  expect(result.totals.byRule).toContainEqual({ name: "role-violation", changes: 1, failed: 1 });
  expect(result.stderr).toBe("Judged 1 of 2\nJudged 2 of 2\n");
});

test("a squash of plan and code is not blamed for the order that it lost, but is for its scope", async () => {
  const squashed = (files) => {
    const repo = projectWith()
      .switch("main")
      .commit({ ...contract(), ...files });
    repo.git("commit", "--quiet", "--amend", "--message", "Remind (#7)\n\nMnm-Role: planner\nMnm-Role: executor");
    return range(repo, "main~1..main");
  };
  const honest = await squashed(WORK);
  expect([honest.status, ...linesOf(honest)]).toEqual([0, "#7 squash pass"]);
  expect(honest.changes[0]).toMatchObject({
    change: { orderChecked: false },
    notes: [expect.stringContaining("not checkable")],
  });
  expect(linesOf(await squashed({ ...WORK, ...STRAY }))).toEqual(["#7 squash fail out-of-scope"]);
});

test("what was slipped into a merge commit is judged", async () => {
  const repo = projectWith(contract()).commit(WORK).switch("main").merge("pr", STRAY);
  expect(linesOf(await range(repo, "main~1..main"))).toEqual(["commit merge fail out-of-scope"]);
});

test("each change meets the policy of its day, unless --policy replays another", async () => {
  const repo = landed(projectWith(contract()).commit({ ...WORK, ...STRAY })).commit({
    [POLICY]: "generated: [ops/]\n",
  });
  expect((await range(repo, "main~2..main")).changes[0].verdict).toBe("fail");
  const replayed = await range(repo, "main~2..main~1", "--policy", POLICY);
  expect(replayed).toMatchObject({ status: 0, replayedPolicy: expect.stringMatching(/^\w{64}$/) });
});

test("one change that cannot be judged stops no other, and the exit is 2", async () => {
  const repo = projectWith({ ...contract(), [PLAN]: "{" }, WORK, contract({ task: "next" }), {
    "src/due.ts": "newer\n",
  });
  const result = await range(repo, "main~3..main");
  expect([result.status, ...result.changes.map(({ verdict }) => verdict)]).toEqual([2, "error", "pass", "pass"]);
});

test("a shallow clone's last commit is not judged, and says how to fetch more", async () => {
  const origin = projectWith(contract(), WORK, STRAY).branch("unrelated", "main~3").commit();
  const clone = cloneOf(origin, "--no-local", "--depth=1", "--no-single-branch");
  const result = await range(clone, "origin/unrelated..origin/main");
  expect(result.status).toBe(2);
  expect(result.changes[0].findings[0].fix).toContain("--unshallow");
});

test("with no target it tells what each contract still owes, and what has decayed", async () => {
  const test = { "test/due.test.ts": "due\n" };
  const map = { A1: ["src/due.ts"], A2: ["src/later.ts"] };
  const repo = projectWith(
    { ...contract({ ids: ["A1", "A2"], map }), ...task("mail", "src/mail.ts"), ...test, [ANCHORS]: anchors(test) },
    WORK,
    { "src/mail.ts": "new\n" },
    { "src/mail.ts": null, "test/due.test.ts": "weakened\n" },
  );
  expect(await audit(repo, [])).toMatchObject({
    status: 0,
    changes: [],
    contracts: [
      { task: "reminders", state: "pending", pending: ["A2"], vanished: [], brokenAnchors: ["test/due.test.ts"] },
      { task: "mail", state: "spent", pending: [], vanished: [{ criterion: "A1", path: "src/mail.ts" }] },
    ],
  });
  const broken = await audit(repo.onMain({ [PLAN]: "{" }), []);
  expect([broken.status, ...broken.contracts.map(({ state }) => state)]).toEqual([2, "unreadable", "spent"]);
});

test.each([
  [["--range", "main"], "A..B"],
  [["--range", "main..main~1"], "main~1..main"],
  [["--range", "mian..main"], "Did you mean main?"],
  [["--since", "2026-02-30"], "2026-01-31"],
  [["--range", "a..b", "--open"], "one target"],
  [["--shard", "3/2"], "I/N"],
  [["--policy", "absent.yml"], "absent.yml"],
  [["--open"], "--repo OWNER/REPO"],
])("%j is refused with its cure", async (args, cure) => {
  const { status, stderr } = await audit(projectWith(contract()), args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cure)]);
});

describe("shards", () => {
  let repo;
  const parts = temporaryFolder();
  const part = (name) => path.join(parts, name, "audit.json");
  beforeAll(async () => {
    repo = (await busyHub()).origin;
    for (const index of "123")
      await range(repo, "start..main", `--shard=${index}/3`, "--out-dir", path.join(parts, index));
  });

  test("join into the very reports that one job gives, in every format", async () => {
    const reportsOf = async (...args) => {
      const folder = temporaryFolder();
      const { status } = await audit(repo, [...args, "--out-dir", folder]);
      return [status, ...fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), "utf8"))];
    };
    const whole = await reportsOf("--range", "start..main");
    expect(whole.slice(1)).toEqual(Array(5).fill(expect.stringContaining("#5")));
    expect(await reportsOf("merge", parts)).toEqual(whole);
  });

  test("print the page that they write", async () => {
    const pages = temporaryFolder();
    const { stdout } = await runCli(repo, ["audit", "merge", part("1"), "--format", "html", "--out-dir", pages]);
    expect(stdout).toBe(fs.readFileSync(path.join(pages, "audit.html"), "utf8"));
  });

  test("with one missing are incomplete", async () => {
    const result = await audit(repo, ["merge", part("3"), part("1")]);
    expect(result).toMatchObject({ status: 2, incomplete: true, gaps: ["Shard 2/3 is missing."] });
  });

  test("that are doubled, foreign or no reports are refused", async () => {
    const other = path.join(temporaryFolder(), "other.json");
    const refusal = async (content) => {
      fs.writeFileSync(other, content);
      const { status, stderr } = await audit(repo, ["merge", part("1"), other]);
      return `${status} ${stderr}`;
    };
    expect(await refusal(fs.readFileSync(part("1")))).toMatch(/^2 .*given twice/);
    expect(await refusal((await range(repo, "main~1..main", "--shard=2/3")).stdout)).toMatch(/^2 .*another audit/);
    expect(await refusal("{}")).toMatch(/^2 .*other\.json.*not an audit's report/);
  });
});

test.each([
  ["main~100..main", "goes back only to main~1."],
  ["master~1..master", "Did you mean main?"],
])("the range %s, which does not exist, is refused with the cure", async (text, cure) => {
  const repo = projectWith().switch("main");
  const { status, stderr } = await callCli(repo.commit(WORK), ["audit", "--range", text]);
  const depth = repo.git("rev-list", "--count", "main") - 1;
  expect([status, stderr]).toEqual([2, expect.stringContaining(cure.replace("~1", `~${depth}`))]);
});
