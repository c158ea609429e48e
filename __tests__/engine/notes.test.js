// What a report says beside its findings.
import { openResults } from "../../src/engine/open-results.ts";
import {
  ANCHORS,
  CI,
  DOD,
  MAIL,
  PLAN,
  POLICY,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { approved, findingsOf, judge, judgeRequest } from "../support/judge.js";
import { junit, testCase } from "../support/junit.js";

const TWO = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });
const DRAFT = { context: { draft: true } };
const notesOf = async (repo, options) => (await judge(repo, options)).notes;

describe("a skip", () => {
  const BY_LEAD = { context: { author: "lead", branch: "typo" } };
  const governed = (...landed) => projectWith({ [POLICY]: "governs: { branches: [agent/**] }\n" }, ...landed);

  test("gives its reason, ahead of the caller's notes", async () => {
    const report = await judgeRequest(projectWith(), { notes: ["No token."] });
    expect(report).toMatchObject({ verdict: "skipped", notes: ["Nothing changed.", "No token."] });
    expect(await notesOf(governed().commit(WORK), BY_LEAD)).toEqual([expect.stringContaining("governs")]);
  });

  test("does not cover a protected file, and says so", async () => {
    const report = await judge(governed().commit({ ...WORK, [CI]: "" }), BY_LEAD);
    expect([report.verdict, ...report.notes]).toEqual(["fail", expect.stringContaining("checked all the same")]);
  });

  test("lets a merged plan unlock a protected file", async () => {
    const repo = governed(contract({ allow: ["src/**", CI] })).commit({ ...WORK, [CI]: "" });
    expect(await judge(repo, BY_LEAD)).toMatchObject({ verdict: "skipped", findings: [] });
  });

  test("does not hold a change to the anchors of a task that is finished", async () => {
    const pinned = { "test/a.test.ts": "a\n" };
    const files = { ...contract({ allow: ["src/**", CI] }), ...pinned, [ANCHORS]: anchors(pinned) };
    const repo = governed(files, WORK).commit({ "test/a.test.ts": "b\n", [CI]: "" });
    expect(findingsOf(await judge(repo, { ...BY_LEAD, task: "reminders" }))).toEqual([`protected-path ${CI}`]);
  });
});

describe("a note tells", () => {
  test("of a conflict", async () => {
    const repo = projectWith(contract())
      .commit({ ...WORK, "README.md": "a\n" })
      .onMain({ "README.md": "b\n" });
    expect(await notesOf(repo)).toEqual([expect.stringMatching(/conflicts .* README\.md/)]);
  });

  test("of a parent's commits that have landed", async () => {
    const repo = projectWith(TWO).commit(WORK).commit(MAIL).onMain(WORK, "Mnm-Task: reminders");
    expect(await notesOf(repo)).toEqual(["Commits whose changes are on the base branch already were left out."]);
  });

  test("that a squash has lost the order, which is then no fault, after the caller's notes", async () => {
    const repo = projectWith().commit({ ...contract(), ...WORK });
    const { verdict, notes, files } = await judgeRequest(
      repo,
      { commitsLost: true, notes: ["Squashed."] },
      { listsFiles: false },
    );
    expect([verdict, files, ...notes]).toEqual(["pass", [], "Squashed.", expect.stringContaining("not checkable")]);
  });

  test("that a draft passes only because it is one", async () => {
    expect(await notesOf(projectWith(TWO).commit(WORK), DRAFT)).toEqual([expect.stringContaining("draft")]);
    expect(await notesOf(projectWith(TWO).commit(WORK))).toEqual([]);
  });

  test("nothing of a draft that has no unfinished work", async () => {
    const repo = projectWith(contract({ touch: ["src/due.ts", "src/mail.ts"] })).commit({ ...WORK, ...STRAY });
    const report = await judge(repo, DRAFT);
    expect([findingsOf(report, "notice"), report.notes]).toEqual([["planned-file-untouched src/mail.ts"], []]);
  });

  test("nothing of a slice that counts", async () => {
    const repo = projectWith({ ...TWO, [POLICY]: "partial: true\n" }).commit(WORK, "Mnm-Criteria: A1");
    expect(await notesOf(repo)).toEqual([]);
  });

  test("what the caller gave, even where nothing can be judged", async () => {
    const report = await judgeRequest(projectWith(), { head: "0".repeat(40), notes: ["No token."] });
    expect(report).toMatchObject({ verdict: "error", notes: ["No token."], uncommitted: false });
    expect(report.findings[0].message).toMatch(/^git log failed/);
  });
});

describe("a DoD with no plan and no path", () => {
  const sections = "\n## Do not touch\n\n- whatever is old\n\n## Write scope\n\n- the billing code\n";

  test("is refused at the line that grants nothing", async () => {
    const repo = projectWith({ [DOD]: dod({ tier: "T" }) + sections }).commit(WORK);
    expect((await judge(repo)).findings).toMatchObject([{ severity: "error", path: DOD, line: 16 }]);
  });

  test("or at its first, and only once there is work", async () => {
    const repo = projectWith().commit({ [DOD]: dod({ tier: "T" }) });
    expect((await judge(repo)).verdict).toBe("pass");
    expect((await judge(repo.commit(WORK))).findings).toMatchObject([{ severity: "error", path: DOD, line: 1 }]);
  });
});

test.each([["[a]\n"], ["text\n"], ["7\n"]])("a proposed policy of %j is an error", async (text) => {
  const { findings } = await judge(projectWith().commit({ [POLICY]: text }));
  expect(findings.find(({ rule }) => rule === "policy-malformed")).toMatchObject({
    severity: "error",
    message: "Once merged, this policy would stop every check. The file is not a set of keys and values.",
  });
});

describe("uncommitted work", () => {
  test("is marked, and is offered no comment, since no commit holds it", async () => {
    const report = await judge(projectWith(TWO).write(WORK), { head: undefined });
    expect(report).toMatchObject({ uncommitted: true, timeline: [{ firstCommit: null }] });
    expect(report.findings[0]).toMatchObject({ rule: "criterion-untouched", command: undefined });
  });

  test("does not include the test report", async () => {
    const repo = projectWith(contract()).write({ ...WORK, "junit.xml": junit(testCase("other")) });
    const results = openResults({ results: repo.path("junit.xml") });
    expect(await judge(repo, { head: undefined, results })).toMatchObject({ verdict: "pass", changedFiles: 1 });
  });
});

describe("the summary", () => {
  test("joins commits of one role into a phase, and passes over one that wrote nothing", async () => {
    const repo = projectWith().commit(contract()).commit(WORK).commit().commit(MAIL);
    repo
      .commit({ "src/a.ts": "a" }, "Mnm-Role: executor")
      .commit({}, "Mnm-Role: critic")
      .commit(STRAY, "Mnm-Role: critic");
    const { timeline, events } = await judge(repo);
    expect(
      timeline.map(({ role, stated, commits, writes, violations }) => [role, stated, commits, writes, violations]),
    ).toEqual([
      ["planner", false, 1, 2, 0],
      ["executor", false, 2, 2, 0],
      ["executor", true, 1, 1, 0],
      ["critic", true, 2, 1, 1],
    ]);
    expect(timeline[0].firstCommit).toBe(repo.oid("pr~6"));
    expect(events).toEqual([
      { event: "role-start", role: "planner", commit: repo.oid("pr~6") },
      { event: "role-transition", from: "planner", to: "executor", commit: repo.oid("pr~5") },
      { event: "role-transition", from: "executor", to: "critic", commit: repo.oid("pr~") },
      { event: "role-violation", role: "critic", path: "ops/deploy.sh", commit: repo.oid() },
    ]);
  });

  test("counts the anchors, and lists the entries that were written to", async () => {
    const pinned = { "test/a.test.ts": "" };
    const outside = { recipes: [{ path: "/elsewhere", sha: sha256("") }] };
    const files = {
      ...contract({ map: { A1: ["src/due.ts", "src/mail.ts"] } }),
      ...pinned,
      [ANCHORS]: anchors(pinned, outside),
    };
    expect(await judge(projectWith(files).commit(WORK))).toMatchObject({
      contract: { anchors: { checked: 1, notChecked: 1 } },
      criteria: [{ touched: ["src/due.ts"] }],
    });
  });

  test("lists an amendment only once it is in force", async () => {
    const repo = projectWith(contract())
      .commit({ [PLAN]: plan({ allow: ["src/**", "ops/"] }) })
      .commit(WORK);
    expect((await judge(repo)).contract.amendments).toEqual([]);
    expect((await judge(repo, approved())).contract.amendments).toEqual([
      { path: PLAN, added: ["ops/ (allowlist)"], removed: [] },
    ]);
  });

  test("gives each of several contracts its own amendments and files", async () => {
    const task = (name, more) => contract({ folder: `.mnm/tasks/${name}`, task: name, ...more });
    const repo = projectWith({ ...task("a"), ...task("b") }).commit({
      ...task("a", { allow: ["src/"] }),
      ...task("b", { tier: "H" }),
    });
    const { contract: first, otherContracts, files } = await judge(repo);
    const paths = [".mnm/tasks/a/plan.json", ".mnm/tasks/b/dod.lock.md"];
    expect([first, ...otherContracts].map(({ amendments }) => amendments.map(({ path }) => path))).toEqual(
      paths.map((path) => [path]),
    );
    expect(files).toStrictEqual(
      paths.map((path) => ({ path, status: "modified", added: 1, removed: 1, criteria: [], kind: "contract" })),
    );
  });
});
