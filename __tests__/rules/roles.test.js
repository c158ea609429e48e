import { ANCHORS, DOD, PLAN, POLICY, STRAY, WORK, anchors, contract, plan, projectWith } from "../support/contract.js";
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const TEST = { "test/due.test.ts": "expect(due)\n" };
const as = (role) => `Mnm-Role: ${role}`;
const by = (author) => ({ context: { author } });
const rolesOf = ({ timeline }) => timeline.map(({ role, stated }) => (stated ? role : `(${role})`));

test.each([
  [
    [as("Planner"), as("test_author"), "mnm-role: IMPLEMENTER"],
    ["planner", "test-author", "executor"],
  ],
  [
    ["", "", ""],
    ["(planner)", "(test-author)", "(executor)"],
  ],
])("three phases with the trailers %j pass", async ([first, second, third], roles) => {
  const repo = projectWith().commit(contract(), first);
  const report = await judge(repo.commit({ ...TEST, [ANCHORS]: anchors(TEST) }, second).commit(WORK, third));
  expect([report.findings, rolesOf(report)]).toEqual([[], roles]);
  expect(report.events).toEqual([
    { event: "role-start", role: "planner", commit: repo.oid("pr~2") },
    { event: "role-transition", from: "planner", to: "test-author", commit: repo.oid("pr~1") },
    { event: "role-transition", from: "test-author", to: "executor", commit: repo.oid("pr") },
  ]);
});

test.each([
  ["planner", WORK],
  ["test-author", WORK],
  ["executor", { ".plans/features/a.md": "x\n" }],
  ["integrator", { ".plans/features/a.md": "x\n" }],
  ["critic", { ".mnm/verdict.log": "\n" }],
  ["verifier", WORK],
  ["reviewer", WORK],
  ["arbiter", WORK],
])("a %s may not write %j", async (role, files) => {
  const repo = projectWith(contract()).commit({ "src/due.ts": "first\n" }).commit(files, as(role));
  const report = await judge(repo);
  expect(findingsOf(report)).toEqual([`role-violation ${Object.keys(files)[0]}`]);
  expect(report.findings[0].commit).toBe(repo.oid());
});

test("a violation says what the role may write and how to get out", async () => {
  const words = async (repo, options) => wordsOf(await judge(repo, options), "role-violation");
  expect(await words(projectWith(contract()).commit(WORK, as("planner")))).toMatchInlineSnapshot(`
   "
   error src/due.ts:1
     This file was written in the role planner, which may write planning and trace files.
     Undo the write in a new commit, or redo that commit under a role that may write this file.
   "
  `);
  const mixed = { [DOD]: contract({ tier: "L", scope: ["src/"] })[DOD], ...WORK };
  expect(await words(projectWith().commit(mixed))).toMatchInlineSnapshot(`
   "
   error .mnm/dod.lock.md:1
     This commit changes both the code and its plan, so it counts as the role executor (inferred), which may write product and trace files.
     Put the planning files in a commit of their own, before the work, or get an approval from a reviewer with write access.
   "
  `);
  expect(await words(projectWith().write(mixed), { head: undefined })).toMatchInlineSnapshot(`
   "
   error .mnm/dod.lock.md:1
     This commit changes both the code and its plan, so it counts as the role executor (inferred), which may write product and trace files.
     Commit the planning files on their own first, and then the work.
   "
  `);
});

test("every role but the critic may keep trace files, and move a spec between lanes", async () => {
  const repo = projectWith(contract(), { ".plans/features/a.md": "spec\n" });
  const move = { ".plans/features/a.md": null, ".plans/in-progress/a.md": "spec\n" };
  repo.commit({ ".mnm/lock": "" }, as("planner")).commit({ ".mnm/budget.json": "{}" }, as("test-author"));
  expect(await errorsIn(repo.commit({ ...WORK, ...move }, as("executor")))).toEqual([]);
});

test("a trailer that names no role is reported, with the nearest", async () => {
  const report = await judge(projectWith(contract()).commit(WORK, as("exector")));
  expect(report.findings).toMatchObject([{ rule: "role-unknown", role: "exector" }]);
  expect(wordsOf(report)).toMatchInlineSnapshot(`
   "
   error
     The trailer 'Mnm-Role: exector' names no role.
     Did you mean executor? Reword the commit to use one of: planner, test-author, executor, critic, orchestrator.
   "
  `);
});

test("of two stated roles, both bind", async () => {
  const { findings } = await judge(projectWith(contract()).commit(WORK, as("executor"), as("critic")));
  expect(findings).toMatchObject([{ rule: "role-violation", role: "critic" }]);
});

describe("a violation that was undone", () => {
  const violate = () => projectWith(contract()).commit(WORK).commit({ "src/mail.ts": "one\n" }, as("critic"));

  test("only warns", async () => {
    const report = await judge(violate().commit({ "src/mail.ts": "old\n" }));
    expect(report.verdict).toBe("pass");
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     warning src/mail.ts
       This file was written in the role critic, which may write nothing. It was undone later.
       Nothing to do: the file is as it was before.
     "
    `);
  });

  test("is not undone by a further edit", async () => {
    expect(await errorsIn(violate().commit({ "src/mail.ts": "two\n" }))).toEqual(["role-violation src/mail.ts"]);
  });

  test("may go back to an earlier version of the change's own, over several violations", async () => {
    const repo = projectWith(contract()).commit(WORK);
    repo.commit({ "src/due.ts": "one\n" }, as("critic")).commit({ "src/due.ts": "two\n" }, as("critic"));
    const report = await judge(repo.commit(WORK));
    expect(report.findings.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
  });

  test("is undone when the file ends as the base has it, but not when the violation itself put it so", async () => {
    const edited = () => projectWith(contract()).commit({ ...WORK, "src/mail.ts": "one\n" });
    const later = edited().commit({ "src/mail.ts": "two\n" }, as("critic")).commit({ "src/mail.ts": "old\n" });
    expect(await errorsIn(later)).toEqual([]);
    expect(await errorsIn(edited().commit({ "src/mail.ts": "old\n" }, as("critic")))).toEqual([
      "role-violation src/mail.ts",
    ]);
  });
});

describe("plan and code in one commit", () => {
  const mixed = { ...contract(), ...WORK };
  const violations = [`role-violation ${DOD}`, `role-violation ${PLAN}`];
  const DECLARED = "min-trust: declared\n";

  test("violate the inferred role, which an approval or min-trust: declared excuses", async () => {
    expect(await errorsIn(projectWith().commit(mixed))).toEqual([...violations, `contract-untrusted ${DOD}`]);
    expect(await errorsIn(projectWith().commit(mixed), approved())).toEqual([]);
    expect(await errorsIn(projectWith({ [POLICY]: DECLARED }).commit(mixed))).toEqual([]);
  });

  test("a stated role binds all the same", async () => {
    expect(await errorsIn(projectWith().commit(mixed, as("executor")), approved())).toEqual(violations);
  });

  test("an author who may not plan is not excused", async () => {
    const policy = `${DECLARED}identities: { coder: [executor], both: [planner, executor], tester: [planner, test-author] }\n`;
    const repo = projectWith({ [POLICY]: policy }).commit(mixed);
    expect(await errorsIn(repo, by("coder"))).toEqual(violations);
    expect(await errorsIn(repo, by("both"))).toEqual([]);
    expect(await errorsIn(repo, by("tester"))).toEqual(["role-violation src/due.ts"]);
  });

  test("nor is one who may not execute", async () => {
    const repo = projectWith({ [POLICY]: `${DECLARED}identities: { tester: [test-author, planner] }\n` }).commit(mixed);
    expect(await errorsIn(repo, by("tester"))).toEqual([...violations, "role-violation src/due.ts"]);
  });

  test("what the policy denies is not excused", async () => {
    const policy = `${DECLARED}roles: { executor: { deny: [src/due.ts] }, planner: { allow: [src/due.ts], deny: ["${PLAN}"] } }\n`;
    const report = await judge(projectWith({ [POLICY]: policy }).commit(mixed));
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:1
       This commit changes both the code and its plan, so it counts as the role executor (inferred), which may write product and trace files, but not src/due.ts.
       Put the planning files in a commit of their own, before the work, or get an approval from a reviewer with write access.
     error src/due.ts:1
       This file was written in the role executor (inferred), which may write product and trace files, but not src/due.ts.
       Undo the write in a new commit, or have the policy's roles or identities grant it.
     "
    `);
  });
});

describe("identities", () => {
  const policy = { [POLICY]: 'identities: { "lead[bot]": [orchestrator], Planbot: [planner], nobody: [] }\n' };

  test("orchestrator counts only for an author who is granted it", async () => {
    const repo = projectWith(policy, contract()).commit({ ...WORK, ".plans/a.md": "" }, as("orchestrator"));
    expect(await errorsIn(repo, by("Lead[bot]"))).toEqual([]);
    for (const options of [by("stranger"), {}]) {
      const report = await judge(repo, options);
      expect([findingsOf(report), rolesOf(report)]).toEqual([["role-violation .plans/a.md"], ["(executor)"]]);
    }
  });

  test("no role lifts the write scope or raises trust", async () => {
    const repo = projectWith(policy, contract());
    repo.commit({ ...WORK, ...STRAY, [PLAN]: plan({ allow: ["src/**", "ops/**"] }) }, as("orchestrator"));
    expect(await errorsIn(repo, by("lead[bot]"))).toEqual(["out-of-scope ops/deploy.sh", `contract-amended ${PLAN}`]);
  });

  test.each(["planbot", "nobody"])("%s is held to the listed roles whatever the trailer says", async (author) => {
    const report = await judge(projectWith(policy, contract()).commit(WORK, as("executor")), by(author));
    expect(report.findings).toMatchObject([{ rule: "role-violation", fix: expect.stringContaining("identities") }]);
  });

  test("an author who may not plan is not told to split the commit", async () => {
    const report = await judge(projectWith(policy).commit(contract()), by("nobody"));
    expect(wordsOf(report, "role-violation")).toContain("have the policy's roles or identities grant it");
  });

  test("a role of the policy's own is held to its lists, and only a grant lets it past the inferred role", async () => {
    const roles =
      "roles: { docs: { allow: [src/**, .plans/**], deny: [src/mail.ts] } }\nidentities: { writer: [docs] }\n";
    const start = () => projectWith({ [POLICY]: roles }, contract());
    expect(await errorsIn(start().commit({ ...WORK, "src/mail.ts": "" }, as("docs")))).toEqual([
      "role-violation src/mail.ts",
    ]);
    const repo = start().commit({ ...WORK, ".plans/a.md": "" }, as("docs"));
    expect(await errorsIn(repo)).toEqual(["role-violation .plans/a.md"]);
    expect(await errorsIn(repo, by("writer"))).toEqual([]);
  });
});

describe("a contract and the tests that it anchors, in one commit", () => {
  const together = { ...contract(), ...TEST, [ANCHORS]: anchors(TEST) };
  const violationsIn = async (files, { trailer = "", policy = "" } = {}) =>
    (await errorsIn(projectWith({ [POLICY]: policy }).commit(files, trailer), by("bot"))).filter((error) =>
      error.startsWith("role-violation"),
    );

  test("are the planner's and the test author's work", async () => {
    const report = await judge(projectWith().commit(together).commit(WORK));
    expect([report.verdict, rolesOf(report)]).toEqual(["pass", ["(planner)", "(executor)"]]);
    expect(await violationsIn(together, { policy: "identities: { bot: [planner, test-author] }\n" })).toEqual([]);
  });

  test.each([
    ["with a stated role", together, { trailer: as("planner") }, "test/due.test.ts"],
    ["by an author who may only plan", together, { policy: "identities: { bot: [planner] }\n" }, "test/due.test.ts"],
    [
      "where test authors are denied the file",
      together,
      { policy: 'roles: { test-author: { deny: ["test/"] } }\n' },
      PLAN,
    ],
    ["where planners are denied the plan", together, { policy: `roles: { planner: { deny: ["${PLAN}"] } }\n` }, PLAN],
    ["with no anchors", { ...contract(), ...TEST }, {}, PLAN],
    ["with code", { ...together, ...WORK }, {}, PLAN],
  ])("are a violation %s", async (_, files, options, path) => {
    expect(await violationsIn(files, options)).toContain(`role-violation ${path}`);
  });
});

describe("a merge of the base branch", () => {
  test("that settles a conflict with the base's version undoes a violation", async () => {
    const theirs = { "README.md": "theirs\n" };
    const repo = projectWith(contract()).commit(WORK).commit({ "README.md": "nit\n" }, as("critic"));
    const report = await judge(repo.onMain(theirs).merge("main", theirs));
    expect([report.verdict, findingsOf(report, "warning")]).toEqual(["pass", ["role-violation README.md"]]);
  });

  test("that drops the change's own edit with no conflict is a write", async () => {
    const repo = projectWith(contract())
      .commit({ ...WORK, "src/mail.ts": "new\n" })
      .onMain({ "README.md": "" });
    repo.merge("main", { "src/mail.ts": "old\n" }, as("critic"));
    expect(await errorsIn(repo)).toEqual(["role-violation src/mail.ts"]);
  });

  test("that takes the base's side where both moved one spec is nobody's write", async () => {
    const spec = "# Reminders\n";
    const movedTo = (lane) => ({ ".plans/features/a.md": null, [`.plans/${lane}/a.md`]: spec });
    const repo = projectWith({ ".plans/features/a.md": spec }, contract()).commit({ ...WORK, ...movedTo("doing") });
    repo.onMain(movedTo("done")).merge("main", { ".plans/doing/a.md": null }, as("critic"));
    expect(await errorsIn(repo)).toEqual([]);
  });

  test("that settles both a plan and code is not told to split the commit", async () => {
    const repo = projectWith().commit(contract()).commit(WORK);
    repo.onMain({ ...contract({ task: "other" }), "src/due.ts": "theirs\n" }).merge("main", { ...contract(), ...WORK });
    expect((await judge(repo)).findings[0].fix).toContain(
      "Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from a reviewer with write access.",
    );
  });
});

test("a branch's first commit, a merge of main, has written the file that it drops", async () => {
  const repo = projectWith(contract(), { [POLICY]: 'roles: { executor: { deny: ["src/schema/"] } }\n' });
  repo.onMain({ "src/schema/a.sql": "1\n", "src/schema/b.sql": "2\n" }).merge("main", { "src/schema/b.sql": null });
  expect(await errorsIn(repo.commit(WORK))).toEqual(["role-violation src/schema/b.sql"]);
});
