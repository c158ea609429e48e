import { DOD, PLAN, POLICY, WORK, contract, dod, plan, projectWith } from "../support/contract.js";
import { approved, errorsIn, judge, wordsOf } from "../support/judge.js";

const CI = ".github/workflows/ci.yml";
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
     A protected file. The plan lists it, but by now the base branch has changed a file for each of its criteria.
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
    const started = () => projectWith(lenient, { [DOD]: text }, { "src/mail.ts": "new\n" });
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
