// Rarer turns in choosing a task and in amending it.
import { showLocal } from "../../src/engine/ask.ts";
import { withChange } from "../../src/engine/local.ts";
import { listTasks } from "../../src/engine/tasks.ts";
import {
  ANCHORS,
  CI,
  DOD,
  FOR_MAIL,
  MAIL,
  PLAN,
  POLICY,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  inFolder,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { times } from "../support/history.js";
import { approved, errorsIn, findingsOf, judge, taskOf, wordsOf } from "../support/judge.js";

const onMain = (repo, use) => withChange({ folder: repo.folder, base: "main" }, use);
const surveyOf = (repo) => onMain(repo, listTasks);

describe("a name", () => {
  const twins = () =>
    projectWith({ ...inFolder("a", { task: "same" }), ...inFolder("b", { task: "same", ...FOR_MAIL }) });
  const ON_BRANCH = { context: { branch: "same" } };

  test("in the branch that two tasks share is that of the live one", async () => {
    expect(await taskOf(twins().onMain(WORK).merge("main").commit(MAIL), ON_BRANCH)).toBe("same");
    expect((await judge(twins().commit(MAIL), ON_BRANCH)).findings).toMatchObject([{ rule: "task-ambiguous" }]);
  });

  test("in a trailer that two tasks share is refused, even if one is finished", async () => {
    const repo = twins().onMain(WORK).merge("main").commit(MAIL, "Mnm-Task: same");
    expect(await errorsIn(repo)).toEqual(["task-ambiguous"]);
  });

  test("need not hold a letter", async () => {
    const repo = projectWith({ ...inFolder("a", { task: "催促" }), ...inFolder("b") }).commit(WORK);
    expect(await taskOf(repo, { task: "催促" })).toBe("催促");
  });

  test("is not found in a DoD that only mentions it", async () => {
    const repo = projectWith({
      ...contract(),
      [DOD]: `${dod()}\nSee export.\n`,
      ".mnm/tasks/x/plan.json": plan(),
    }).commit(WORK);
    expect((await judge(repo, { task: "export" })).findings[0].fix).toMatch(/Name one of: reminders\.$/);
  });

  test("of the folder keeps a live task from being replaced", async () => {
    const repo = projectWith(inFolder("a", { task: "old" }))
      .commit(inFolder("a", { task: "new" }))
      .commit(WORK);
    expect(await errorsIn(repo, { task: "a" })).toContain("contract-amended .mnm/tasks/a/dod.lock.md");
  });

  test("of each of two live tasks that the change edits leaves both frozen", async () => {
    const both = (options) => ({ ...inFolder("a", options), ...inFolder("b", options) });
    const repo = projectWith(both())
      .commit(both({ tier: "H" }))
      .commit(WORK, "Mnm-Task: a", "Mnm-Task: b");
    expect(await errorsIn(repo)).toEqual(["a", "b"].map((task) => `contract-amended .mnm/tasks/${task}/dod.lock.md`));
  });

  test("of a live task holds the change beside the task that it touches", async () => {
    const repo = projectWith({ ...inFolder("a"), ...inFolder("b") })
      .commit(inFolder("a", { tier: "H" }))
      .commit(WORK, "Mnm-Task: a", "Mnm-Task: b");
    expect(await taskOf(repo)).toBe("a + b");
  });
});

test("a new task in the place of a live one is pointed out", async () => {
  const repo = projectWith(contract())
    .commit(contract({ task: "export", ...FOR_MAIL }))
    .commit(MAIL);
  expect((await judge(repo)).findings).toMatchObject([
    { rule: "contract-amended", severity: "warning", message: expect.stringContaining("not finished") },
  ]);
});

test.each([
  ["a", "b"],
  ["b", "a"],
])("show takes the latest of finished tasks: after %s, %s", async (first, second) => {
  const repo = projectWith(inFolder(first), WORK, inFolder(second, FOR_MAIL), MAIL);
  expect((await showLocal({ folder: repo.folder, base: "main" })).task).toBe(second);
});

test("a survey is in the order of the folders, follows amendments, and owes nothing that needs no change", async () => {
  const verified = inFolder("b", { ids: ["A1", "A2"], verify_only: ["A2"] });
  const repo = projectWith(inFolder("b")).commit({ ...inFolder("a"), ...verified, ".mnm/tasks/c/plan.json": plan() });
  expect(
    (await surveyOf(repo)).map(({ id, inForce, owed }) => [
      id,
      inForce.contract.criteria.length,
      owed.map(({ id }) => id),
    ]),
  ).toEqual([
    ["a", 1, ["A1"]],
    ["b", 2, ["A1"]],
  ]);
});

test("what was written since a DoD landed starts with that landing", async () => {
  const repo = projectWith(contract({ folder: ".mnm/tasks/old" }), STRAY, contract(), { "a.md": "" });
  const written = await onMain(repo, async (change) => {
    const { catalogue, task } = (await listTasks(change)).find((one) => one.task.folder === ".mnm");
    return catalogue.writtenSince(task);
  });
  expect(written()).toEqual(["a.md", DOD, PLAN]);
});

describe("a stray", () => {
  test("that an amendment would allow waits for its approval", async () => {
    const repo = projectWith(contract())
      .commit({ [PLAN]: plan({ allow: ["src/**", "ops/deploy.sh"] }) })
      .commit({ ...WORK, ...STRAY, "web/a.ts": "" });
    expect((await judge(repo)).findings.filter(({ rule }) => rule === "out-of-scope")).toMatchObject([
      { path: "ops/deploy.sh", fix: expect.stringContaining("approves the pull request") },
      { path: "web/a.ts", fix: expect.stringContaining("amend --allow :/web/a.ts") },
    ]);
  });

  test("beside a finished task is sent to a new one", async () => {
    const repo = projectWith(contract(), WORK).commit(STRAY, "Mnm-Task: reminders");
    expect(wordsOf(await judge(repo), "out-of-scope")).toContain("start a task");
  });

  test("among too many for a command is told what to do in words", async () => {
    const many = (folder) => Object.fromEntries(times(51, (n) => [`${folder}/d${n}/a.ts`, ""]));
    const repo = projectWith(contract({ deny: ["ops/"] })).commit({ ...WORK, ...many("ops"), ...many("web") });
    const fixes = (await judge(repo)).findings.map(({ fix }) => fix);
    expect([...new Set(fixes)]).toEqual([
      expect.stringContaining("remove that entry"),
      expect.stringContaining("widen the plan"),
    ]);
  });

  test("below a folder gets a hint from a path, with or without its leading slash, and none from a bare name", async () => {
    const repo = projectWith(contract({ allow: ["src/**", "/lib/a.ts", "./b.ts"] })).commit({
      ...WORK,
      "web/lib/a.ts": "",
      "web/b.ts": "",
    });
    expect((await judge(repo)).findings.map(({ message }) => message)).toEqual([
      expect.not.stringContaining("would match"),
      expect.stringContaining("would match it below web/"),
    ]);
  });
});

describe("anchors", () => {
  const PINNED = { "src/a.test.ts": "a\n" };
  const EDITED = { "src/a.test.ts": "b\n" };

  test("of another task are released once an approver has seen them change", async () => {
    const other = (tests) => ({ ...inFolder("b", FOR_MAIL), ".mnm/tasks/b/anchors.json": anchors(tests) });
    const repo = projectWith({ ...contract(), ...other(PINNED), ...PINNED })
      .commit({ ".mnm/tasks/b/anchors.json": null })
      .commit({ ...WORK, ...EDITED });
    const mismatches = async (options) =>
      (await errorsIn(repo, { task: "reminders", ...options })).filter((one) => one.startsWith("anchor"));
    expect([await mismatches(), await mismatches(approved("pr~"))]).toEqual([["anchor-mismatch src/a.test.ts"], []]);
  });

  test("that the change wrote itself cannot be restored from the base", async () => {
    const repo = projectWith(contract())
      .commit({ ...PINNED, [ANCHORS]: anchors(PINNED) })
      .commit({ ...WORK, ...EDITED });
    expect(wordsOf(await judge(repo), "anchor-mismatch")).toContain("Restore the anchored version");
  });

  test("that are as they were do not make a test's edit plan-only", async () => {
    const repo = projectWith({ ...contract(), ...PINNED, [ANCHORS]: anchors(PINNED) }).commit({
      ...contract({ tier: "H" }),
      ...EDITED,
    });
    expect((await judge(repo)).planOnly).toBe(false);
  });

  test("hold a plan that landed with them, and not one that was amended later", async () => {
    const anchoring = (text) => ({
      ...contract(),
      [ANCHORS]: anchors({}, { plan: { path: PLAN, sha: sha256(text) } }),
    });
    expect(await errorsIn(projectWith(anchoring("other")).commit(WORK))).toEqual([`anchor-mismatch ${PLAN}`]);
    expect(await errorsIn(projectWith(anchoring(plan()), { [PLAN]: plan({ allow: ["src/"] }) }).commit(WORK))).toEqual(
      [],
    );
  });
});

describe("a protected file", () => {
  test("is unlocked by a plan that comes ahead of its DoD only with an approval", async () => {
    const ahead = { [PLAN]: plan({ allow: ["src/**", CI] }) };
    expect(await errorsIn(projectWith().commit(ahead))).toEqual([`protected-path ${CI}`]);
    expect(await errorsIn(projectWith(ahead).commit({ [DOD]: dod() }))).toEqual([`protected-path ${CI}`]);
  });

  test("that is both listed and written is reported once", async () => {
    const repo = projectWith()
      .commit(contract({ allow: ["src/**", CI] }))
      .commit({ ...WORK, [CI]: "" });
    expect(await errorsIn(repo)).toEqual([`protected-path ${CI}`]);
  });

  test.each([
    [[], "pass"],
    [["Mnm-Task: a"], "pass"],
    [["Mnm-Task: a", "Mnm-Task: b"], "fail"],
  ])(
    "stays unlocked by a change with the trailers %j that lists it and finishes its task: %s",
    async (trailers, verdict) => {
      const repo = projectWith({ ...inFolder("b", FOR_MAIL), [POLICY]: "" })
        .commit(inFolder("a", { allow: ["src/**", CI] }))
        .commit(WORK, ...trailers);
      expect((await judge(repo, { task: "a" })).verdict).toBe(verdict);
    },
  );
});

test("a plan may list the lockfile of a manifest that it lists", async () => {
  const task = contract({
    allow: ["src/**", "package.json"],
    touch: ["src/due.ts", "package.json", "package-lock.json"],
  });
  expect(await errorsIn(projectWith(task).commit(WORK))).toEqual([]);
});

test("a twin of a task's folder is told so", async () => {
  const report = await judge(projectWith(inFolder("a")).commit(inFolder("A", { task: "other" })));
  expect(report.findings.filter(({ message }) => message.includes("only in letter case"))).toHaveLength(2);
  expect(findingsOf(report)).toEqual([
    "contract-amended .mnm/tasks/A/dod.lock.md",
    "contract-amended .mnm/tasks/A/plan.json",
  ]);
});

describe("an amendment", () => {
  test("under a task's own name is no attempt to end it", async () => {
    const repo = projectWith(contract())
      .commit(contract({ tier: "H" }))
      .commit(WORK, "Mnm-Task: reminders");
    expect((await judge(repo)).findings[0].message).toMatch(/The change is judged against the frozen version\.$/);
  });

  test("may end the named task once it is approved", async () => {
    const repo = projectWith(contract())
      .commit(contract({ task: "export" }))
      .commit(WORK);
    expect(await taskOf(repo, { task: "reminders", ...approved() })).toBe("export");
  });

  test("that deletes a file or mends an unreadable one lists only what there is", async () => {
    const amendmentsOf = async (landed, files) => (await judge(projectWith(landed).commit(files))).contract.amendments;
    expect(await amendmentsOf(contract({ tier: "T" }), { [PLAN]: null })).toEqual([
      { path: PLAN, added: [], removed: [] },
    ]);
    expect(await amendmentsOf({ ...contract(), [PLAN]: "{" }, { [PLAN]: plan({ map: {} }) })).toEqual([
      { path: PLAN, added: ["src/** (allowlist)"], removed: [] },
    ]);
  });

  test("in a plan-only change is trusted as far as its order, and keeps the notes on approvals", async () => {
    const report = await judge(projectWith(contract()).commit(contract({ tier: "H" })), approved("gone"));
    expect([report.trust, report.notes]).toEqual([
      "sequenced",
      [expect.stringContaining("gone is not in the repository")],
    ]);
  });

  test("that deletes the plan under which the work was done leaves it in force", async () => {
    const repo = projectWith({ [DOD]: dod({ tier: "T", scope: ["src/"] }) })
      .commit({ [PLAN]: plan() })
      .commit(WORK)
      .commit({ [PLAN]: null });
    expect(await judge(repo)).toMatchObject({ contract: { plan: PLAN }, trust: "declared" });
  });
});

test("a DoD that is given by its path is the task, and not one in the usual place", async () => {
  const repo = projectWith(inFolder("live"))
    .commit({ "plans/dod.md": dod({ task: "own", tier: "T", scope: ["src/"] }) })
    .commit(WORK);
  expect(await judge(repo, { dod: "plans/dod.md" })).toMatchObject({ verdict: "pass", contract: { task: "own" } });
});

test("a task that the change brings and names does not replace a live one that it names too", async () => {
  const repo = projectWith(inFolder("a")).commit(inFolder("b")).commit(WORK, "Mnm-Task: a", "Mnm-Task: b");
  expect([await taskOf(repo), await errorsIn(repo)]).toEqual(["b + a", ["contract-amended .mnm/tasks/b/dod.lock.md"]]);
});

test("a change may name a task by either of two words", async () => {
  const repo = projectWith(
    { ...inFolder("a", { task: "first" }), ...inFolder("b", { task: "second", ...FOR_MAIL }) },
    WORK,
  );
  expect(await taskOf(repo.commit(MAIL, "Mnm-Task: first", "Mnm-Task: second"))).toBe("second");
});

test("a plan's unlock ends with a landing that does its work, though that was too wide to finish the task", async () => {
  const wide = { ...WORK, ...STRAY, "web/a.ts": "" };
  const repo = projectWith(contract({ allow: ["src/**", CI] }), wide).commit({ "src/due.ts": "newer\n", [CI]: "" });
  expect((await judge(repo)).findings[0]).toMatchObject({
    rule: "protected-path",
    message: expect.stringContaining("by now"),
  });
});

test("a criterion that the plan maps and the DoD lacks is never listed as delivered", async () => {
  const repo = projectWith(contract({ map: { A9: ["src/due.ts"], A1: ["src/mail.ts"] } }), WORK);
  expect((await showLocal({ folder: repo.folder, base: "main" })).criteria).toMatchObject([
    { id: "A1", delivered: false },
  ]);
});

test("a spec is the one that was given, and not its namesake in another lane", async () => {
  const spec = (lane) => `.plans/${lane}/remind.md`;
  const repo = projectWith({ [spec("features")]: dod({ scope: ["src/"] }), [spec("bugs")]: dod({ scope: ["ops/"] }) });
  expect((await judge(repo.commit(WORK), { spec: spec("features") })).contract.dodScope).toEqual(["src/"]);
});

test("a spec that has moved to another lane is still found with its plan", async () => {
  const [from, to] = ["features", "in-progress"].map((lane) => `.plans/${lane}/remind.md`);
  const text = dod({ scope: ["src/"] });
  const repo = projectWith({ [from]: text, ".plans/features/remind.plan.json": plan() });
  const report = await judge(repo.commit({ [from]: null, [to]: text }).commit(WORK), {
    spec: from,
    plan: ".plans/features/remind.plan.json",
  });
  expect(report).toMatchObject({ verdict: "pass", contract: { dod: to, allowlist: ["src/**"] } });
});

test("a change that deletes a task's DoD works on that task", async () => {
  const repo = projectWith({ ...contract(), ...inFolder("b") }).commit({ ".mnm/tasks/b/dod.lock.md": null, ...WORK });
  expect(await taskOf(repo)).toBe("b");
});

test("a plan ahead of its DoD is no task to choose from", async () => {
  const repo = projectWith({ ".mnm/tasks/a/plan.json": plan() }).commit(WORK);
  expect((await judge(repo, { task: "a" })).findings[0].message).toBe('No contract is named "a".');
});
