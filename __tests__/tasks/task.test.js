import {
  ANCHORS,
  DOD,
  PLAN,
  POLICY,
  WORK,
  anchors,
  contract,
  dod,
  inFolder,
  plan,
  projectWith,
} from "../support/contract.js";
import { errorsIn, findingsOf, judge, taskOf, wordsOf } from "../support/judge.js";

const task = (name, rest) => contract({ folder: `.mnm/tasks/${name}`, task: `${name}-id`, ...rest });
const MAIL = { map: { A1: ["src/mail.ts"] } };
const TWO = { ...task("due"), ...task("mail", MAIL) };

describe("which task", () => {
  test.each([
    ["--task by id", [], { task: "DUE-id" }],
    ["--task by folder name", [], { task: "Due" }],
    ["--task by folder", [], { task: ".mnm/tasks/due" }],
    ["--task over a trailer", ["Mnm-Task: mail"], { task: "due" }],
    ["a trailer", ["Mnm-Task: due"], {}],
    ["two spellings of one name", ["Mnm-Task: due", "Mnm-Task: due-id"], {}],
    ["the description", [], { context: { body: "<!-- Mnm-Task: mail -->\r\nMnm-Task: due" } }],
    ["a trailer over the branch", ["Mnm-Task: due"], { context: { branch: "agent/mail" } }],
    ["the branch's last segment", [], { context: { branch: "agent/due" } }],
  ])("%s", async (_, trailers, options) => {
    expect(await taskOf(projectWith(TWO).commit(WORK, ...trailers), options)).toBe("due-id");
  });

  test("the local branch's name, ahead of .mnm/", async () => {
    const repo = projectWith(TWO, contract()).commit(WORK);
    expect(await taskOf(repo)).toBe("reminders");
    expect(await taskOf(repo.branch("work/due"), { head: "work/due" })).toBe("due-id");
  });

  test("the contract that the change brings, ahead of a trailer that names no live task", async () => {
    const brings = (...landed) =>
      projectWith(task("mail"), ...landed)
        .commit(task("due"))
        .commit({ "src/due.ts": "later\n" }, "Mnm-Task: mail");
    expect(await taskOf(brings(WORK))).toBe("due-id");
    expect(await taskOf(brings())).toBe("mail-id");
  });

  test("the only live one, unless the branch names a finished one", async () => {
    const repo = projectWith(task("mail", MAIL), { "src/mail.ts": "done\n" }, task("due")).commit(WORK);
    expect(await taskOf(repo)).toBe("due-id");
    expect(await taskOf(repo, { context: { branch: "mail" } })).toBe("mail-id");
  });

  test("a stray file among the task folders, and a folder with no DoD, are no tasks", async () => {
    const clutter = { ".mnm/tasks/README.md": "", ".mnm/tasks/empty/notes.md": "" };
    expect(await taskOf(projectWith(task("due"), clutter).commit(WORK))).toBe("due-id");
  });

  test("several candidates are ambiguous", async () => {
    const words = async (repo) => wordsOf(await judge(repo), "task-ambiguous");
    expect(await words(projectWith(TWO).commit(WORK))).toMatchInlineSnapshot(`
     "
     error
       The change names no task, and could belong to several tasks: due-id (.mnm/tasks/due), mail-id (.mnm/tasks/mail).
       Name one, by its id or its folder, with a line 'Mnm-Task: <task>' in a commit trailer or the pull request's description, or with --task.
     "
    `);
    const namesakes = { ...inFolder("a", { task: "same" }), ...inFolder("b", { task: "same" }) };
    expect(await words(projectWith(namesakes).commit(WORK, "Mnm-Task: same"))).toContain(
      "The name same fits several tasks",
    );
  });

  test("an unreadable contract stays a candidate", async () => {
    const report = await judge(projectWith(TWO, { ".mnm/tasks/mail/plan.json": "{" }).commit(WORK));
    expect(findingsOf(report)).toEqual(["task-ambiguous"]);
  });

  test("a misspelt name never passes", async () => {
    const misnamed = ["Mnm-Task: due", "Mnm-Task: mial-id"];
    const repo = projectWith(TWO)
      .commit(WORK, ...misnamed)
      .commit({}, "Mnm-Task: due");
    expect(wordsOf(await judge(repo)).replace(repo.oid("pr~1").slice(0, 7), "SHA")).toMatchInlineSnapshot(`
     "
     error
       No contract is named 'mial-id'.
       Did you mean mail-id? Name one of: due-id, mail-id. The name is in the commit SHA, so reword that commit.
     "
    `);
    expect(wordsOf(await judge(projectWith().commit(WORK), { task: "due" }))).toMatchInlineSnapshot(`
     "
     error
       No contract is named 'due'.
       Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit
     "
    `);
    const lenient = projectWith(TWO, { [POLICY]: "rules: { contract-missing: off }\n" });
    expect(await errorsIn(lenient.commit(WORK, ...misnamed))).toEqual(["task-ambiguous"]);
  });

  test("a folder that another task has taken since the change began", async () => {
    const repo = projectWith(contract())
      .commit(WORK)
      .onMain(contract({ task: "next" }));
    expect(wordsOf(await judge(repo))).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md
       .mnm held the task reminders when this change began, and holds next on the base branch now.
       If the change is for next, merge the base branch into it. If it is for reminders, put that contract in a folder of its own under .mnm/tasks/ first.
     "
    `);
    expect(await errorsIn(repo, { task: "reminders" })).toEqual([`task-ambiguous ${DOD}`]);
    expect(await taskOf(repo, { task: "next" })).toBe("next");
    expect(await taskOf(repo.merge("main"))).toBe("next");
  });

  test("a change that brings its own DoD is not confused by the folder's new task", async () => {
    const repo = projectWith(contract({ task: "old" }))
      .commit(contract({ allow: ["src/*"] }))
      .commit(WORK);
    expect(await judge(repo.onMain(contract({ task: "next" })))).toMatchObject({
      trust: "sequenced",
      contract: { task: "reminders" },
    });
  });

  test("a finished task that a new one replaces gives up its name", async () => {
    const repo = projectWith(contract({ task: "old" }), { "src/due.ts": "done\n" })
      .commit(contract({ allow: ["src/*"] }))
      .commit(WORK);
    expect(await errorsIn(repo, { task: "old" })).toEqual(["contract-missing"]);
  });

  test("a deleted contract keeps its name", async () => {
    const repo = projectWith(contract())
      .commit(WORK)
      .commit({ [DOD]: null });
    expect(await taskOf(repo, { task: "reminders" })).toBe("reminders");
  });

  test.each([
    ["the Task line", dod(), "reminders"],
    ["task_id in the anchors", dod().replace("Task: reminders\n", ""), "from-anchors"],
  ])("the id is %s", async (_, text, id) => {
    const files = { [DOD]: text, [PLAN]: plan(), [ANCHORS]: anchors({}, { task_id: "from-anchors" }) };
    expect(await taskOf(projectWith(files).commit(WORK))).toBe(id);
  });

  test("with neither, the id is the title, and then the folder", async () => {
    const untitled = "## Acceptance criteria\n\n- **A1** It works.\n";
    const files = (text) => ({ ".mnm/tasks/due/dod.lock.md": text, ".mnm/tasks/due/plan.json": plan() });
    expect(await taskOf(projectWith(files(`# Late fees\n\n${untitled}`)).commit(WORK))).toBe("Late fees");
    expect(await taskOf(projectWith(files(untitled)).commit(WORK))).toBe("due");
  });
});

describe("plan-only changes", () => {
  const TEST = { "test/due.test.ts": "expect(due)\n" };
  const isPlanOnly = async (repo) => (await judge(repo)).planOnly;

  test("may bring several contracts, and each is checked", async () => {
    const report = await judge(projectWith().commit({ ...task("due"), ...task("mail", { map: {} }) }));
    expect(findingsOf(report)).toEqual(["criterion-unmapped A1"]);
    expect([report.contract.task, report.otherContracts[0].task]).toEqual(["due-id", "mail-id"]);
  });

  test("may remove one", async () => {
    const report = await judge(projectWith(TWO).commit({ ".mnm/tasks/mail": null }));
    expect(report).toMatchObject({ verdict: "pass", planOnly: true, contract: null });
  });

  test("may bring the tests that they newly anchor, and no other product file", async () => {
    const anchored = { ...TEST, [ANCHORS]: anchors(TEST) };
    expect(await isPlanOnly(projectWith(contract()).commit(anchored))).toBe(true);
    expect(await isPlanOnly(projectWith(contract()).commit({ ...anchored, "test/b.test.ts": "" }))).toBe(false);
    expect(await isPlanOnly(projectWith(contract()).commit({ ...WORK, [ANCHORS]: anchors(WORK) }))).toBe(false);
    expect(await isPlanOnly(projectWith().commit(anchored))).toBe(false);
    expect(await isPlanOnly(projectWith(contract()).commit({ ...TEST, [ANCHORS]: "{" }))).toBe(false);
    const asRecipe = anchors({}, { recipes: JSON.parse(anchors(TEST)).tests });
    expect(await isPlanOnly(projectWith(contract()).commit({ ...TEST, [ANCHORS]: asRecipe }))).toBe(false);
  });

  test("editing an anchored test is work, unless it is anchored again", async () => {
    const weaker = { "test/due.test.ts": "expect(true)\n" };
    const again = { ...weaker, [ANCHORS]: anchors(weaker) };
    const start = () => projectWith({ ...contract(), ...TEST, [ANCHORS]: anchors(TEST) });
    expect(await isPlanOnly(start().commit(weaker))).toBe(false);
    expect(await isPlanOnly(start().commit(again))).toBe(true);
    expect(await isPlanOnly(start().commit({ ...again, [DOD]: dod({ task: "next" }) }))).toBe(true);
  });
});

describe("relocated contracts", () => {
  const SPEC = dod({ task: "spec", tier: "M", scope: ["src/**"] });

  test("--dod and --plan move planning files, which are frozen like any other", async () => {
    const moved = { dod: "docs/dod.md", plan: "docs/plan.json" };
    const start = () => projectWith({ [moved.dod]: dod(), [moved.plan]: plan() }).commit(WORK);
    expect(await judge(start(), moved)).toMatchObject({ verdict: "pass", trust: "base" });
    expect(await errorsIn(start().commit({ [moved.plan]: plan({ allow: ["src/"] }) }), moved)).toEqual([
      "contract-amended docs/plan.json",
    ]);
    expect(await errorsIn(start().commit(task("due")), moved)).toEqual([
      "contract-amended .mnm/tasks/due/dod.lock.md",
      "contract-amended .mnm/tasks/due/plan.json",
    ]);
  });

  test("one moved file finds the others in its folder, or in the task's", async () => {
    const repo = projectWith(TWO, { "docs/plan.json": plan(), "docs/dod.md": dod({ task: "due" }) }).commit(WORK);
    const filesOf = async (options) => {
      const { dod: dodPath, plan: planPath } = (await judge(repo, options)).contract;
      return [dodPath, planPath];
    };
    const [dueDod, duePlan] = Object.keys(task("due"));
    expect(await filesOf({ dod: dueDod })).toEqual([dueDod, duePlan]);
    expect(await filesOf({ plan: duePlan })).toEqual([dueDod, duePlan]);
    expect(await filesOf({ plan: "docs/plan.json", task: "due" })).toEqual([dueDod, "docs/plan.json"]);
    expect(await filesOf({ dod: "docs/dod.md", task: "due" })).toEqual(["docs/dod.md", duePlan]);
  });

  test("--spec needs no plan, serves when spent, and takes no other task's files", async () => {
    const repo = projectWith({ "spec.md": SPEC, ...contract({ allow: [] }) }, { "src/mail.ts": "done\n" }).commit(WORK);
    expect(await judge(repo, { spec: "spec.md" })).toMatchObject({ verdict: "pass", contract: { plan: null } });
    expect((await judge(repo, { spec: DOD })).contract.plan).toBe(PLAN);
    const alone = projectWith({ "spec.md": SPEC, [PLAN]: plan() }).commit(WORK);
    expect((await judge(alone, { spec: "spec.md" })).contract.plan).toBe(PLAN);
  });

  test("a spec is followed from lane to lane, unless two could be meant", async () => {
    const [before, after] = [".plans/features/due.md", ".plans/review-needed/due.md"];
    const move = { ...WORK, [before]: null, [after]: SPEC };
    const repo = projectWith({ [before]: SPEC, ".plans/features/other.md": "" }).commit(move, "Mnm-Role: executor");
    for (const spec of [before, after])
      expect(await judge(repo, { spec })).toMatchObject({ verdict: "pass", trust: "base" });
    const twins = projectWith({ [before]: SPEC, [after]: SPEC }).commit(WORK);
    expect(await errorsIn(twins, { spec: ".plans/bugs/due.md" })).toEqual(["contract-missing"]);
  });

  test("a path with no file is named", async () => {
    const repo = projectWith(contract()).commit(WORK);
    for (const options of [{ dod: "nope.md" }, { spec: "nope.md" }])
      expect((await judge(repo, options)).findings[0].message).toContain("no DoD at nope.md");
  });
});

describe("a task among many folders", () => {
  const inFolder = (folder, task, file) => contract({ folder: `.mnm/tasks/${folder}`, task, map: { A1: [file] } });
  const tasks = { ...inFolder("t1", "Due", "src/due.ts"), ...inFolder("t2", "mail", "src/mail.ts") };

  test("is found on a base that has gained it since the change began, and in a change that brings it", async () => {
    expect((await judge(projectWith().commit(WORK).onMain(tasks), { task: "due" })).contract.task).toBe("Due");
    const bringing = projectWith(inFolder("t2", "mail", "src/mail.ts"))
      .commit(tasks)
      .commit(WORK);
    expect((await judge(bringing, { task: "due" })).contract.task).toBe("Due");
  });

  test("by a name that its folder has since given to another task is ambiguous", async () => {
    const repo = projectWith(tasks)
      .commit(WORK)
      .onMain(inFolder("t1", "tax", "src/due.ts"));
    expect((await judge(repo, { task: "due" })).findings).toMatchObject([{ rule: "task-ambiguous" }]);
  });
});

test("a stray file in a folder with no DoD does not hide the task's contract", async () => {
  const lenient = { [POLICY]: "rules: { contract-missing: off }\n", ...contract({ folder: ".mnm/tasks/due" }) };
  const repo = projectWith(lenient)
    .commit({ ".mnm/tests.manifest.json": "{}" })
    .commit({ ...WORK, "src/b.ts": "", "ops/a": "" });
  expect(await errorsIn(repo)).toEqual(["out-of-scope ops/a", "contract-amended .mnm/tests.manifest.json"]);
});
