// What `show`, `why`, `tasks` and `--results` ask of the engine, in this process.
import { showLocal, whyLocal } from "../../src/engine/ask.ts";
import { judgeLocal, withChange } from "../../src/engine/local.ts";
import { NoResults, openResults } from "../../src/engine/open-results.ts";
import { findArrivals, listTasks } from "../../src/engine/tasks.ts";
import {
  ANCHORS,
  DOD,
  PLAN,
  PROJECT,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { FAILED, junit, testCase } from "../support/junit.js";
import { SPECIFY, TASKS, specKit, ticked } from "../support/plans.js";
import { TestRepo, cloneOf } from "../support/repo.js";

const show = (repo, more) => showLocal({ folder: repo.folder, ...more });
const refusalOf = (asking) =>
  asking.then(
    () => "answered",
    ({ rule, message, fix }) => `${rule}: ${message} ${fix}`,
  );

describe("show", () => {
  test("gives the frozen contract whole, with what is delivered and what was amended since", async () => {
    const options = { ids: ["A1", "A2", "A3"], scope: ["src/"], deny: ["ops/"] };
    const map = { A1: ["src/due.ts"], A2: ["src/mail.ts"] };
    const pinned = { "test/a.test.ts": "" };
    const outside = { recipes: [{ path: "/elsewhere", sha: sha256("") }] };
    const files = {
      ...contract({ ...options, map, verify_only: ["A3"] }),
      ...pinned,
      [ANCHORS]: anchors(pinned, outside),
    };
    const repo = projectWith(files, WORK).write({ [PLAN]: plan({ allow: ["**"] }), "src/mail.ts": "new\n" });
    const text = "An overdue invoice gets a reminder.";
    expect(await show(repo)).toEqual({
      ...{ schema: 1, task: "reminders", digest: sha256(dod(options)), tier: "M", trust: "declared", spent: false },
      ...{ dod: DOD, plan: PLAN, generated: [], inertLines: [], anchors: ["test/a.test.ts"], amended: [PLAN] },
      criteria: [
        { id: "A1", text, line: 8, files: ["src/due.ts"], verifyOnly: false, delivered: true },
        { id: "A2", text, line: 9, files: ["src/mail.ts"], verifyOnly: false, delivered: false },
        { id: "A3", text, line: 10, files: [], verifyOnly: true, delivered: false },
      ],
      dodScope: [{ text: "src/", line: 14 }],
      deny: [{ text: "ops/", line: 18 }],
      allowlist: [{ text: "src/**", line: 7 }],
    });
  });

  test("gives a DoD with no plan or tier, the latest of finished tasks, and a planning tool's plan", async () => {
    const bare = "## Acceptance criteria\n\n- It works.\n\n## Write scope\n\n- `src/`\n";
    expect(await show(projectWith({ "a.md": bare }), { spec: "a.md" })).toMatchObject({
      tier: null,
      plan: null,
      allowlist: null,
    });
    expect(await show(projectWith(contract(), WORK))).toMatchObject({ task: "reminders", spent: true });
    const widened = projectWith(SPECIFY, specKit())
      .commit(specKit(["Update `src/due.ts`", "Update `ops/deploy.sh`"]))
      .commit(WORK);
    expect(await show(widened)).toMatchObject({
      allowlist: [{ text: "src/due.ts", path: TASKS, line: 3 }],
      amended: [TASKS],
    });
  });

  test("says why there is nothing to show", async () => {
    expect(await refusalOf(show(projectWith()))).toMatch(/^evidence-incomplete: .*mnm-gate start/);
    expect(await refusalOf(show(projectWith(contract()), { task: "remindrs" }))).toMatch(
      /^task-ambiguous: .*reminders/,
    );
    expect(await refusalOf(show(projectWith(SPECIFY, specKit()), { task: "other" }))).toContain("other");
  });
});

describe("a local change", () => {
  test("takes paths from the current folder or as absolute ones, and none outside", async () => {
    const repo = projectWith(contract());
    const why = (path) => whyLocal({ folder: repo.path("src") }, path);
    const paths = ["new/", "..\\ops\\a", repo.path("no/such/a")];
    expect((await Promise.all(paths.map(why))).map(({ path }) => path)).toEqual(["src/new", "ops/a", "no/such/a"]);
    for (const path of ["../..", "../../a", "/elsewhere/a"])
      expect(await refusalOf(why(path))).toBe(
        `evidence-incomplete: ${path} is outside the repository. Give a path inside it: contracts are read from git.`,
      );
  });

  test("with no commit yet is its own base, and with no default branch is refused", async () => {
    const repo = new TestRepo().write({ ...PROJECT, ...contract() });
    expect(await whyLocal({ folder: repo.folder }, "ops/a")).toMatchObject({ allowed: false, rule: "out-of-scope" });
    repo.commit().git("branch", "--move", "trunk");
    expect((await judgeLocal({ folder: repo.folder })).findings).toMatchObject([
      { message: "The default branch is not known.", fix: expect.stringContaining("--base REF") },
    ]);
    expect((await judgeLocal({ folder: repo.folder, base: "trunk", dod: "a", spec: "b" })).findings).toMatchObject([
      { message: "Both a dod and a spec were given.", fix: expect.stringContaining("Give one") },
    ]);
  });

  test("that fails is told of unpushed commits of the default branch, only where they are part of it", async () => {
    const repo = cloneOf(projectWith(contract()).switch("main")).commit(STRAY);
    const isTold = async (more) =>
      (await judgeLocal({ folder: repo.folder, ...more })).notes.join().includes("Your main is ahead");
    expect(await isTold()).toBe(false);
    repo.branch("work").commit(WORK);
    expect([await isTold(), await isTold({ base: "origin/main" })]).toEqual([true, false]);
    repo.branch("apart", "origin/main").commit({ "ops/other": "" });
    expect(await isTold()).toBe(false);
  });
});

describe("a survey", () => {
  const commitOn = (repo, day, files) => {
    process.env.GIT_COMMITTER_DATE = `2026-01-${day}T00:00:00Z`;
    repo.commit(files);
    delete process.env.GIT_COMMITTER_DATE;
  };
  const survey = (repo) =>
    withChange({ folder: repo.folder }, async (change) => {
      const tasks = (await listTasks(change)).filter(({ task }) => task.isKept);
      const arrivals = await findArrivals(
        change,
        tasks.filter(({ fault }) => !fault),
      );
      const dayOf = (one) => arrivals.get(one) && new Date(arrivals.get(one) * 1000).getUTCDate();
      const owed = (one) => one.owed?.map(({ id }) => id);
      return tasks.map((one) => [one.id, one.fault?.rule ?? one.isFinished, owed(one), one.task.folder, dayOf(one)]);
    });

  test("has each task with what it owes and the day it came, which no amendment moves", async () => {
    const task = (name, more) =>
      contract({ folder: `.mnm/tasks/${name}`, task: name, allow: [name], map: { A1: [name] }, ...more });
    const repo = projectWith().switch("main");
    commitOn(repo, 11, task("b", { ids: ["A1", "A2"], verify_only: ["A2"] }));
    commitOn(repo, 12, { ...task("a"), ...task("c"), ".mnm/tasks/c/plan.json": "{" });
    commitOn(repo, 13, { ".mnm/tasks/b/dod.lock.md": `${repo.read(".mnm/tasks/b/dod.lock.md")}\nMore.\n` });
    repo.commit({ a: "" }, "Mnm-Task: a").branch("next").commit(WORK);
    commitOn(repo, 15, task("d"));
    expect(await survey(repo.write(task("e")))).toEqual([
      ["a", true, [], ".mnm/tasks/a", 12],
      ["b", false, ["A1"], ".mnm/tasks/b", 11],
      ["c", "contract-malformed", undefined, ".mnm/tasks/c", undefined],
      ["d", false, ["A1"], ".mnm/tasks/d", 15],
      ["e", false, ["A1"], ".mnm/tasks/e", undefined],
    ]);
  });

  test("has a planning tool's plans too", async () => {
    const repo = projectWith(SPECIFY).switch("main");
    commitOn(repo, 11, specKit());
    commitOn(repo, 12, { ...ticked(), ...WORK });
    commitOn(repo.branch("next"), 13, specKit(undefined, { id: "001-early" }));
    expect(await survey(repo)).toEqual([
      ["001-early", false, ["FR-001"], "specs/001-early", 13],
      ["004-remind", true, [], "specs/004-remind", 11],
    ]);
  });
});

describe("test results", () => {
  const { folder } = new TestRepo().write({
    "head/a.xml": junit(testCase("one")),
    "head/deep/b.xml": junit(testCase("two")),
    "failed.xml": junit(testCase("three", FAILED), testCase("four")),
    "broken.xml": "<",
  });
  const read = async (options) => openResults(options, folder)?.read();

  test("are read once, from files, folders and globs, each file once", async () => {
    const source = openResults({ results: ["head", "head/*.xml"], baseResults: "failed.xml" }, folder);
    expect([source.files.length, source.read()]).toEqual([3, source.read()]);
    expect(await source.read()).toMatchObject({
      head: [{ name: "one" }, { name: "two" }],
      base: [{ name: "three" }, {}],
    });
    expect(await read({ results: "failed.xml", testsOutcome: "failure" })).toMatchObject({ base: undefined });
    expect([openResults({}), await read({ testsOutcome: "success" })]).toEqual([undefined, undefined]);
  });

  test.each([
    [{ baseResults: "head" }, /without the change's own\. Give results/, undefined],
    [
      { results: "head", baseResults: "head/a.xml" },
      /for both the change and its base\. Put the base's reports/,
      "head/a.xml",
    ],
    [{ results: "head", testsOutcome: "failure" }, /show no failed test.* Read the test job's log/, undefined],
    [{ results: "broken.xml" }, /./, "broken.xml"],
  ])("%j are refused", async (options, words, path) => {
    const error = await read(options).catch((thrown) => thrown);
    expect([`${error.message} ${error.fix}`, error.location.path, error instanceof NoResults]).toEqual([
      expect.stringMatching(words),
      path,
      false,
    ]);
  });

  test.each([
    [{ testsOutcome: "cancelled" }, /was cancelled.* Re-run all jobs/],
    [{ testsOutcome: "skipped", results: "head" }, /was skipped/],
    [{ results: ["head", "none.xml"] }, /no test report at "none.xml"\. Check that the tests ran/],
    [{ results: "" }, /no test report at ""/],
  ])("%j are none", async (options, words) => {
    await expect(read(options)).rejects.toBeInstanceOf(NoResults);
    expect(await refusalOf(read(options))).toMatch(words);
  });
});
