import { ANCHORS, DOD, MAIL, WORK, anchors, contract, dod, projectWith } from "../support/contract.js";
import { errorsIn, judge, wordsOf } from "../support/judge.js";
import { cloneOf } from "../support/repo.js";

const TWO = { ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } };
const FOLLOW_UP = { "src/due.ts": "again\n" };

test("a criterion that the base branch delivered is not owed again", async () => {
  const report = await judge(projectWith(contract(TWO), MAIL).commit(WORK));
  expect(report).toMatchObject({
    verdict: "pass",
    contract: { spent: false },
    criteria: [{ status: "touched" }, { status: "delivered" }],
  });
});

test("a delivery counts in the commit that brought the DoD, but not before it", async () => {
  expect(await errorsIn(projectWith({ ...contract(TWO), ...MAIL }).commit(WORK))).toEqual([]);
  expect(await errorsIn(projectWith(MAIL, contract(TWO)).commit(WORK))).toEqual(["criterion-untouched A2"]);
});

test("a new task inherits no delivery from the old one", async () => {
  const repo = projectWith(contract({ ...TWO, task: "old" }), MAIL).commit(contract({ ...TWO, allow: ["src/*"] }));
  expect(await errorsIn(repo.commit(WORK))).toEqual(["criterion-untouched A2"]);
});

test("tests and planning files that were merged with the plan deliver nothing", async () => {
  const test = { "test/due.test.ts": "expect(due)\n" };
  const planned = contract({ map: { A1: ["src/due.ts", "test/due.test.ts", DOD] }, touch: [] });
  const report = await judge(projectWith({ ...planned, ...test, [ANCHORS]: anchors(test) }).commit(WORK));
  expect(report).toMatchObject({ verdict: "pass", contract: { spent: false } });
});

test("a spent contract serves only a change that names it", async () => {
  const repo = projectWith(contract({ ...TWO, verify_only: ["A2"] }), WORK).commit(FOLLOW_UP);
  expect(wordsOf(await judge(repo))).toMatchInlineSnapshot(`
   "
   error
     The change names no task, and every task on the base branch is finished: reminders.
     For a follow-up, name the task with a line 'Mnm-Task: reminders' in a commit trailer or the pull request's description, or with --task. Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit
   "
  `);
  expect(await judge(repo, { task: "reminders" })).toMatchObject({ verdict: "pass", contract: { spent: true } });
});

test("of several spent contracts, none is suggested", async () => {
  const repo = projectWith(contract(), WORK, contract({ folder: ".mnm/tasks/b", task: "b" }), FOLLOW_UP).commit(WORK);
  expect(wordsOf(await judge(repo))).toContain("'Mnm-Task: <task>'");
});

test("with no plan, any write to the scope spends the contract", async () => {
  const spec = { [DOD]: dod({ tier: "L", scope: ["src/**"] }) };
  expect(await errorsIn(projectWith(spec, { "README.md": "" }).commit(WORK))).toEqual([]);
  expect(await errorsIn(projectWith(spec, MAIL).commit(WORK))).toEqual(["contract-missing"]);
});

test("what lands while a change is open never spends its contract, merged in or not", async () => {
  const repo = projectWith(contract({ map: { A1: ["src/**"] } }))
    .commit(WORK)
    .onMain(MAIL);
  expect(await judge(repo)).toMatchObject({ verdict: "pass", contract: { spent: false } });
  expect(await judge(repo.merge("main"))).toMatchObject({ verdict: "pass", contract: { spent: false } });
});

test("the first delivery decides, and not the last", async () => {
  const repo = projectWith(contract(), WORK).commit({ "src/new.ts": "" }).onMain(FOLLOW_UP);
  expect(await errorsIn(repo)).toEqual(["contract-missing"]);
});

test("a shallow clone that ends after the DoD was written cannot tell what was delivered", async () => {
  const origin = projectWith(contract(TWO), MAIL, { a: "" }, { b: "" }).commit(WORK);
  const clone = cloneOf(origin, "--no-local", "--depth=3", "--branch=pr");
  const report = await judge(clone, { base: "pr~1" });
  expect(report).toMatchObject({ verdict: "error", findings: [{ rule: "evidence-incomplete" }] });
  expect(wordsOf(report)).toMatchInlineSnapshot(`
   "
   error .mnm/dod.lock.md
     This shallow clone lacks history since the DoD was written, so what was delivered is unknown.
     Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).
   "
  `);
});

describe("a criterion that has only an anchored test", () => {
  const TEST = { "test/due.test.ts": "expect(due)\n" };
  const plannedWith = (...files) => ({
    ...contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: files }, touch: [] }),
    ...TEST,
    [ANCHORS]: anchors(TEST),
  });

  test.each([[["test/due.test.ts"]], [["test/**", "!src/a.ts"]]])(
    "%j is not owed once merged with the plan",
    async (files) => {
      expect(await judge(projectWith(plannedWith(...files)).commit(WORK))).toMatchObject({
        verdict: "pass",
        contract: { spent: false },
        criteria: [{ status: "touched" }, { status: "delivered" }],
      });
      expect(await errorsIn(projectWith(plannedWith(...files), WORK).commit(FOLLOW_UP))).toEqual(["contract-missing"]);
    },
  );

  test("is owed where it has other files too, or where its test is yet to come", async () => {
    for (const files of [
      ["test/due.test.ts", "src/mail.ts"],
      ["{test/due.test,src/mail}.ts"],
      ["test/due.test.ts", "test/old.test.ts"],
      ["test/due.test.ts", "src/m*"],
      ["test/o*"],
    ]) {
      const repo = projectWith({ "test/old.test.ts": "" }, { ...plannedWith(...files), "README.md": "" }).commit(WORK);
      expect(await errorsIn(repo)).toEqual(["criterion-untouched A2"]);
    }
  });

  test("is not delivered by another criterion's slice, though that brought its test", async () => {
    const started = () => projectWith({ ...plannedWith("test/due.test.ts", "src/mail.ts"), ...WORK });
    expect(await errorsIn(started().commit(FOLLOW_UP))).toEqual(["criterion-untouched A2"]);
    expect(await errorsIn(started().commit(MAIL))).toEqual([]);
  });

  test("leaves the contract open until its scope is written to", async () => {
    const planned = {
      ...contract({ map: { A1: ["test/due.test.ts"] }, touch: [] }),
      ...TEST,
      [ANCHORS]: anchors(TEST),
    };
    expect(await errorsIn(projectWith(planned).commit(WORK))).toEqual([]);
    expect(await errorsIn(projectWith(planned, WORK).commit(FOLLOW_UP))).toEqual(["contract-missing"]);
  });
});

test("a spec that moves to another lane stays spent, and one that is edited on the way does not", async () => {
  const [from, to] = [".plans/review-needed/due.md", ".plans/completed/due.md"];
  const spec = dod({ scope: ["src/**"] });
  const isSpent = async (moved) => {
    const repo = projectWith({ [from]: spec }, WORK, { [from]: null, [to]: moved }).commit(FOLLOW_UP);
    return (await judge(repo, { spec: to })).contract.spent;
  };
  expect([await isSpent(spec), await isSpent(`${spec}\nMore.\n`)]).toEqual([true, false]);
});
