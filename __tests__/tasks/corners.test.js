// Rarer turns in choosing a task, in telling its deliveries, and in amending it.
import { showLocal } from "../../src/engine/ask.ts";
import { withChange } from "../../src/engine/local.ts";
import { surveyTasks } from "../../src/engine/task-states.ts";
import { candidates } from "../../src/tasks/choose.ts";
import {
  ANCHORS,
  DOD,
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
import { times } from "../support/history.js";
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const CI = ".github/workflows/ci.yml";
const MAIL = { "src/mail.ts": "new\n" };
const FOR_MAIL = { map: { A1: ["src/mail.ts"] } };
const inFolder = (name, options) => contract({ folder: `.mnm/tasks/${name}`, task: name, ...options });
const taskOf = async (repo, options) => (await judge(repo, options)).contract?.task;
const onMain = (repo, use) => withChange({ folder: repo.folder, base: "main" }, use);
const surveyOf = (repo) => onMain(repo, (change) => surveyTasks(change, async () => undefined));
const finishedIn = async (repo) => (await surveyOf(repo)).filter(({ finished }) => finished).map(({ task }) => task);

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
    expect(wordsOf(await judge(repo, { task: "a" }), "contract-amended")).toMatchInlineSnapshot(`
     "
     error .mnm/tasks/a/dod.lock.md:1
       Changed after it was frozen. The change names that task, which is live, so it cannot also end it.
       Restore the task's files, or get an approval from a reviewer with write access.
     "
    `);
  });

  test("of two touched live tasks picks neither", async () => {
    const both = (options) => ({ ...inFolder("a", options), ...inFolder("b", options) });
    const repo = projectWith(both())
      .commit(both({ tier: "H" }))
      .commit(WORK, "Mnm-Task: a", "Mnm-Task: b");
    expect((await judge(repo)).findings[0].message).toMatch(/touches several contracts/);
  });

  test("of a live task does not keep the change from touching that task", async () => {
    const repo = projectWith({ ...inFolder("a"), ...inFolder("b") })
      .commit(inFolder("a", { tier: "H" }))
      .commit(WORK, "Mnm-Task: a", "Mnm-Task: b");
    expect(await taskOf(repo)).toBe("a");
  });
});

test("a new task in the place of a live one is pointed out", async () => {
  const repo = projectWith(contract())
    .commit(contract({ task: "export", ...FOR_MAIL }))
    .commit(MAIL);
  expect(wordsOf(await judge(repo))).toMatchInlineSnapshot(`
   "
   warning .mnm/dod.lock.md:1
     It puts the task export in the place of the task reminders, which is not finished.
     Review the amendment before merging.
   "
  `);
});

test.each([
  ["a", "b"],
  ["b", "a"],
])("show takes the latest of finished tasks: after %s, %s", async (first, second) => {
  const repo = projectWith(inFolder(first), WORK, inFolder(second, FOR_MAIL), MAIL);
  expect((await showLocal({ folder: repo.folder, base: "main" })).task).toBe(second);
});

describe("a landing that names no task", () => {
  const WIDE = { allow: ["src/", "ops/"] };

  test("belongs to the task whose scope admits all of it", async () => {
    const repo = projectWith({ ...inFolder("a"), ...inFolder("b", WIDE) }, { ...WORK, ...MAIL, ...STRAY });
    expect(await finishedIn(repo)).toEqual(["b"]);
  });

  test("belongs to the one whose criterion it serves, where both admit it", async () => {
    const repo = projectWith(
      { ...inFolder("a"), ...inFolder("b", { map: { A1: ["src/sms.ts"] } }) },
      { ...WORK, ...MAIL },
    );
    expect(await finishedIn(repo)).toEqual(["a"]);
  });

  test("belongs to neither of two that fit alike, even where a plan admits only part of it", async () => {
    expect(
      await finishedIn(projectWith({ ...inFolder("a"), ...inFolder("b") }, { ...WORK, ...MAIL, ...STRAY })),
    ).toEqual([]);
  });

  test("has a rival in a DoD that needs no plan", async () => {
    const small = { ".mnm/tasks/b/dod.lock.md": dod({ task: "b", tier: "T", scope: ["src/"] }) };
    expect(await finishedIn(projectWith({ ...inFolder("a"), ...small }, WORK))).toEqual([]);
  });

  test("has one in a small task that took over a finished task's folder, whatever plan lies there", async () => {
    const earlier = inFolder("b", { task: "old", allow: ["ops/"], map: { A1: ["ops/deploy.sh"] } });
    const small = { ".mnm/tasks/b/dod.lock.md": dod({ task: "b", tier: "T", scope: ["src/"] }) };
    expect(await finishedIn(projectWith(earlier, STRAY, { ...inFolder("a"), ...small }, WORK))).toEqual([]);
  });

  test("has none in a task that cannot be read", async () => {
    const broken = { ...inFolder("b"), ".mnm/tasks/b/plan.json": "{" };
    expect(await finishedIn(projectWith({ ...inFolder("a"), ...broken }, WORK))).toEqual(["a"]);
    expect(
      await finishedIn(projectWith({ ...inFolder("a"), ...inFolder("b"), ".mnm/tasks/b/dod.lock.md": "" }, WORK)),
    ).toEqual(["a"]);
  });

  test("may bring the lockfile of a manifest in scope", async () => {
    const task = contract({ allow: ["package.json"], map: { A1: ["package.json"] } });
    expect(await finishedIn(projectWith(task, { "package.json": "{}", "package-lock.json": "{}" }))).toEqual([
      "reminders",
    ]);
  });

  test("is told apart from the next", async () => {
    const repo = projectWith({ ...inFolder("a"), ...inFolder("b", FOR_MAIL) }, WORK, MAIL);
    expect(await finishedIn(repo)).toEqual(["a", "b"]);
  });
});

describe("a landing that names tasks", () => {
  const landing = (tasks, files, ...trailers) =>
    projectWith(tasks)
      .switch("main")
      .commit(files, ...trailers);
  const THREE = { ...inFolder("a"), ...inFolder("b", FOR_MAIL), ...inFolder("c") };

  test("belongs to the best fit among those alone", async () => {
    expect(await finishedIn(landing(THREE, WORK, "Mnm-Task: a", "Mnm-Task: b"))).toEqual(["a"]);
  });

  test("by touching several belongs to the one that its trailer names", async () => {
    const amended = { ...inFolder("a", { tier: "H" }), ...inFolder("c", { tier: "H" }), ...WORK };
    expect(await finishedIn(landing(THREE, amended, "Mnm-Task: c"))).toEqual(["c"]);
  });

  test("may give a folder's path", async () => {
    expect(await finishedIn(landing(THREE, WORK, "Mnm-Task: .mnm/tasks/c"))).toEqual(["c"]);
  });

  test("by the id of a task that has since been replaced is not the others'", async () => {
    const repo = landing(
      { ...inFolder("a"), ...inFolder("b", { task: "old", allow: ["ops/"] }) },
      WORK,
      "Mnm-Task: old",
    );
    expect(await finishedIn(repo.commit(inFolder("b", { task: "new", allow: ["ops/"] })))).toEqual([]);
  });
});

test("a survey is in the order of the folders, follows amendments, and owes nothing that needs no change", async () => {
  const verified = inFolder("b", { ids: ["A1", "A2"], verify_only: ["A2"] });
  const repo = projectWith(inFolder("b")).commit({ ...inFolder("a"), ...verified, ".mnm/tasks/c/plan.json": plan() });
  expect(
    (await surveyOf(repo)).map(({ task, contract, owed }) => [
      task,
      contract.dod.criteria.length,
      owed.map(({ id }) => id),
    ]),
  ).toEqual([
    ["a", 1, ["A1"]],
    ["b", 2, ["A1"]],
  ]);
});

test("what was written since a DoD landed starts with that landing", async () => {
  const repo = projectWith(contract({ folder: ".mnm/tasks/old" }), STRAY, contract(), { "a.md": "" });
  const written = await onMain(repo, async ({ askTasks }) => {
    await askTasks((history) => history.liveAmong(candidates(history)));
    return askTasks(({ timeline }) => timeline.writtenSinceDod(timeline.places.get(".mnm")));
  });
  expect(written()).toEqual(["a.md", DOD, PLAN]);
});

describe("a stray", () => {
  test("that an amendment would allow waits for its approval", async () => {
    const repo = projectWith(contract())
      .commit({ [PLAN]: plan({ allow: ["src/**", "ops/deploy.sh"] }) })
      .commit({ ...WORK, ...STRAY, "web/a.ts": "" });
    expect(wordsOf(await judge(repo), "out-of-scope")).toMatchInlineSnapshot(`
     "
     error ops/deploy.sh:2
       Outside write_scope_allowlist in .mnm/plan.json.
       Undo the change, or ask a reviewer with write access: the amended contract allows it, and counts once it is approved.
     error web/a.ts:1
       Outside write_scope_allowlist in .mnm/plan.json.
       mnm-gate amend --allow web/a.ts --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     "
    `);
  });

  test("beside a finished task is sent to a new one", async () => {
    const repo = projectWith(contract(), WORK).commit(STRAY, "Mnm-Task: reminders");
    expect(wordsOf(await judge(repo), "out-of-scope")).toMatchInlineSnapshot(`
     "
     error ops/deploy.sh:2
       Outside write_scope_allowlist in .mnm/plan.json.
       Undo this change, or start a task for it.
     "
    `);
  });

  test("among too many for a command is told what to do in words", async () => {
    const many = (folder) => Object.fromEntries(times(51, (n) => [`${folder}/d${n}/a.ts`, ""]));
    const repo = projectWith(contract({ deny: ["ops/"] })).commit({ ...WORK, ...many("ops"), ...many("web") });
    const said = (await judge(repo)).findings.map(({ message, fix }) => `${message} ${fix.split("instead: ")[1]}`);
    expect([...new Set(said)]).toMatchInlineSnapshot(`
     [
       "Denied by ops/ (.mnm/dod.lock.md:12). Undo this change, or remove that entry (in a plan-only pull request, or in this one with an approval from a reviewer with write access).",
       "Outside write_scope_allowlist in .mnm/plan.json. Undo this change, or widen the plan with mnm-gate amend (in a plan-only pull request, or in this one with an approval from a reviewer with write access).",
     ]
    `);
  });

  test("below a folder gets a hint from a path, with or without its leading slash, and none from a bare name", async () => {
    const repo = projectWith(contract({ allow: ["src/**", "/lib/a.ts", "./b.ts"] })).commit({
      ...WORK,
      "web/lib/a.ts": "",
      "web/b.ts": "",
    });
    expect((await judge(repo)).findings.map(({ message }) => message)).toMatchInlineSnapshot(`
     [
       "Outside write_scope_allowlist in .mnm/plan.json. The contract lists lib/a.ts: is one of the two misspelt?",
       "Outside write_scope_allowlist in .mnm/plan.json. /lib/a.ts (.mnm/plan.json:7) would match it below web/, but paths count from the repository's root: web/lib/a.ts.",
     ]
    `);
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
    expect([await mismatches(), await mismatches(approved())]).toEqual([["anchor-mismatch src/a.test.ts"], []]);
  });

  test("that the change wrote itself cannot be restored from the base", async () => {
    const repo = projectWith(contract())
      .commit({ ...PINNED, [ANCHORS]: anchors(PINNED) })
      .commit({ ...WORK, ...EDITED });
    expect(wordsOf(await judge(repo), "anchor-mismatch")).toMatchInlineSnapshot(`
     "
     error src/a.test.ts:1
       Anchored in .mnm/anchors.json, but its SHA-256 is no longer the anchored one.
       Restore the anchored version, or run mnm-gate anchor on the file and get an approval of the new version from a reviewer with write access.
     "
    `);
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

test("a plan over the limit is refused unread", async () => {
  const repo = projectWith({ ...contract(), [PLAN]: plan({ notes: "x".repeat(2 ** 21) }) }).commit(WORK);
  expect((await judge(repo)).findings).toMatchObject([{ path: PLAN, message: expect.stringContaining("limit") }]);
});

test("a twin of a task's folder is told so", async () => {
  const report = await judge(projectWith(inFolder("a")).commit(inFolder("A", { task: "other" })));
  expect(report.findings.filter(({ message }) => message.startsWith("Only letter case"))).toHaveLength(2);
  expect(findingsOf(report)).toEqual([
    "contract-amended .mnm/tasks/A/dod.lock.md",
    "contract-amended .mnm/tasks/A/plan.json",
  ]);
});
