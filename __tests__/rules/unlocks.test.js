import {
  ANCHORS,
  CI,
  DOD,
  PLAN,
  POLICY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
} from "../support/contract.js";
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const EDIT = { "src/due.ts": "more\n", [CI]: "x\n" };
const LOCKED = [`protected-path ${CI}`];
const NAMING = { allow: ["src/**", CI] };
const naming = (second) =>
  contract({ ...NAMING, ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: second }, touch: [] });

test("starting a change from an old commit does not bring a finished contract's unlock back", async () => {
  const repo = projectWith(contract(NAMING)).commit().onMain(WORK).merge("main").commit(EDIT);
  expect(wordsOf(await judge(repo), "protected-path")).toMatchInlineSnapshot(`
   "
   error .github/workflows/ci.yml:1
     This is a protected file. The plan lists it, but its work seems to be merged: by now the base branch has changed a file for each of its criteria.
     Undo this change, or get an approval from a reviewer with write access.
   "
  `);
  expect(await errorsIn(repo, approved())).toEqual([]);
});

test("a plan that an earlier task left behind unlocks nothing, and is not this change's to answer for", async () => {
  const next = { [DOD]: dod({ task: "next" }) };
  expect(await errorsIn(projectWith(contract(NAMING), WORK).commit(next))).toEqual([]);
  const landed = () => projectWith(contract(NAMING), WORK, next);
  expect(await errorsIn(landed().commit(EDIT))).toEqual(LOCKED);
  expect(await errorsIn(landed().commit({ [PLAN]: plan({ allow: ["src/*", CI] }) }))).toEqual(LOCKED);
});

test("a new DoD that would take over an unfinished plan's unlock needs an approval", async () => {
  const next = { [DOD]: dod({ task: "next" }) };
  expect(await errorsIn(projectWith(contract(NAMING)).commit(next))).toEqual(LOCKED);
  expect(await errorsIn(projectWith(contract(NAMING)).commit({ ...next, [PLAN]: null }))).toEqual([]);
});

describe("work that brings a plan which names a protected file", () => {
  const NOTE = { ".plans/note.md": "" };

  test("passes where it finishes the task, since the entry ends with it", async () => {
    expect(await errorsIn(projectWith().commit(contract(NAMING)).commit(WORK))).toEqual([]);
    expect(
      await errorsIn(
        projectWith()
          .commit({ ...naming([".plans/note.md"]), ...NOTE })
          .commit(WORK),
      ),
    ).toEqual([]);
  });

  test("needs an approval where a criterion would stay owed", async () => {
    const lenient = projectWith({ [POLICY]: "rules: { criterion-untouched: warning }\n" });
    expect(await errorsIn(lenient.commit(naming(["src/mail.ts"])).commit(WORK))).toEqual(LOCKED);
    const byNote = projectWith().commit({ ...naming([".plans/note.md", "src/mail.ts"]), ...NOTE });
    expect(await errorsIn(byNote.commit(WORK))).toEqual(LOCKED);
  });

  test("may be unfinished in a draft, unless the draft is plan-only", async () => {
    const draft = { context: { draft: true } };
    const repo = projectWith().commit(naming(["src/mail.ts"]));
    expect(await errorsIn(repo, draft)).toEqual(LOCKED);
    expect(await errorsIn(repo.commit(WORK), draft)).toEqual([]);
  });

  test("counts what the base branch has delivered, unless it changes the DoD", async () => {
    const { [DOD]: text, [PLAN]: ownPlan } = naming(["src/mail.ts"]);
    const lenient = { [POLICY]: "min-trust: declared\n" };
    const started = () =>
      projectWith(lenient, { [DOD]: text })
        .onMain({ "src/mail.ts": "new\n" }, "Mnm-Task: reminders")
        .merge("main");
    expect(
      await errorsIn(
        started()
          .commit({ [PLAN]: ownPlan })
          .commit(WORK),
      ),
    ).toEqual([]);
    expect(
      await errorsIn(
        started()
          .commit({ [PLAN]: ownPlan, [DOD]: `${text}\n` })
          .commit(WORK),
      ),
    ).toEqual(LOCKED);
  });
});

test("a ! entry in the policy narrows its own list, and not the built-in one", async () => {
  const policy = { [POLICY]: 'protected: ["ops/", "!**/*.yml"]\n' };
  const repo = projectWith(policy, contract({ allow: ["**"] })).commit({ ...EDIT, "ops/a.yml": "", "ops/b.sh": "" });
  expect(await errorsIn(repo)).toEqual([...LOCKED, "protected-path ops/b.sh"]);
});

test("exempt.paths does not let a contract be merged unchecked", async () => {
  const policy = { [POLICY]: 'min-trust: approved\nexempt: { paths: ["**/*.md"] }\n' };
  const repo = projectWith(policy).commit({ [DOD]: dod({ tier: "L", scope: ["ops/"] }) });
  expect(await errorsIn(repo)).toEqual([`contract-untrusted ${DOD}`]);
});

describe("the unlocked files grow only with an approval", () => {
  const TEST = { "test/due.test.ts": "" };
  const small = (rest) => ({ [DOD]: dod({ tier: "L", scope: ["src/", CI], ...rest }) });

  test.each([
    ["a deny line is removed", [contract({ ...NAMING, deny: [CI] })], contract(NAMING)],
    ["an exclusion is removed", [contract({ allow: [...NAMING.allow, "!.github/"] })], contract(NAMING)],
    ["the DoD's scope is widened to it", [contract({ ...NAMING, scope: ["src/"] })], contract(NAMING)],
    ["the plan that left it out is removed", [{ ...small(), [PLAN]: plan() }], { [PLAN]: null }],
    ["a finished DoD is edited", [contract(NAMING), WORK], { [DOD]: `${dod()}\nMore.\n` }],
    [
      "a finished plan owes more",
      [contract(NAMING), WORK],
      { [PLAN]: plan({ ...NAMING, map: { A1: ["src/mail.ts"] } }) },
    ],
    [
      "a delivery becomes an anchored test",
      [contract({ allow: ["src/", "test/", CI], map: { A1: ["src/due.ts", "test/"] } }), TEST],
      { [ANCHORS]: anchors(TEST) },
    ],
    ["a DoD joins a plan that was merged ahead", [{ [PLAN]: plan(NAMING) }], { [DOD]: dod() }],
  ])("where %s", async (_, landed, change) => {
    const repo = projectWith(...landed).commit(change);
    expect(await errorsIn(repo)).toEqual(LOCKED);
    expect(await errorsIn(repo, approved())).toEqual([]);
  });

  test("an amendment that unlocks no more needs none", async () => {
    expect(await errorsIn(projectWith(contract(NAMING)).commit(contract({ allow: ["src/", "ops/", CI] })))).toEqual([]);
    expect(await errorsIn(projectWith().commit(contract({ ...NAMING, deny: [CI] })))).toEqual([]);
  });

  test("an unlock ends with its work, though that is not counted as a delivery", async () => {
    const rival = contract({ folder: ".mnm/tasks/rival", task: "rival" });
    const report = await judge(projectWith(rival, contract(NAMING), WORK).commit(EDIT));
    expect([report.trust, findingsOf(report)]).toEqual(["base", LOCKED]);
  });

  test("another task's delivery does not end it", async () => {
    const rival = contract({ folder: ".mnm/tasks/rival", task: "rival" });
    const repo = projectWith(rival, contract(NAMING)).onMain(WORK, "Mnm-Task: rival").merge("main");
    expect(await errorsIn(repo.commit(EDIT))).toEqual([]);
  });

  test("work that a rebase would deliver to another task does not end it either", async () => {
    const repo = projectWith(contract({ folder: ".mnm/tasks/rival", task: "rival" })).commit(contract(NAMING));
    expect(await errorsIn(repo.commit(WORK, "Mnm-Task: rival"))).toContain(LOCKED[0]);
  });
});
