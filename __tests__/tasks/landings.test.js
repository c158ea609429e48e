// Which task a landing delivers, and which task a plan was written for.
import { withChange } from "../../src/engine/local.ts";
import { listTasks } from "../../src/tasks/list.ts";
import {
  ANCHORS,
  DOD,
  FOR_MAIL,
  MAIL,
  PLAN,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  inFolder,
  projectWith,
} from "../support/contract.js";
import { judge } from "../support/judge.js";

async function finishedIn({ folder }) {
  const tasks = await withChange({ folder, base: "main" }, listTasks);
  return tasks.filter(({ isFinished }) => isFinished).map(({ id }) => id);
}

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

describe("a plan that is older than its DoD", () => {
  const notesOf = async (repo) => (await judge(repo.commit(MAIL))).notes;
  const PLANNED = contract(FOR_MAIL);
  const NEXT = (options) => ({ [DOD]: dod({ task: "next", ...options }) });

  test("is the new task's own where no task was finished under it", async () => {
    expect(await notesOf(projectWith(PLANNED, NEXT()))).toEqual([]);
  });

  test("is the task's own through an amendment of the DoD, and when the id moves into the anchors", async () => {
    const two = { ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } };
    const renamed = { [DOD]: dod({ ...two, tier: "H" }), [ANCHORS]: anchors({}, { task_id: "R-1" }) };
    const repo = projectWith(contract(two), { ...WORK, ...MAIL }, renamed).commit(
      { "src/due.ts": "newer\n" },
      "Mnm-Task: R-1",
    );
    expect((await judge(repo)).notes).toEqual([]);
  });

  test("stays an earlier task's through an amendment of the new DoD", async () => {
    const repo = projectWith(contract(), WORK, NEXT(), NEXT({ tier: "H" }));
    expect(await notesOf(repo)).toEqual([
      `${PLAN} has not changed since an earlier task. If it is not this task's, replace it.`,
    ]);
  });

  test.each([
    [{ scope: ["src/"] }, "has not changed"],
    [{ tier: "T" }, "has not changed"],
    [{ tier: "T", scope: ["src/"] }, "is ignored"],
  ])("binds a DoD with %j only if that cannot do without: it %s", async (options, words) => {
    expect(await notesOf(projectWith(contract(), WORK, NEXT(options)))).toContainEqual(expect.stringContaining(words));
  });
});

test("a landing that touches one task is its own, whatever other a trailer names", async () => {
  const repo = projectWith({ ...inFolder("a"), ...inFolder("b") }).switch("main");
  expect(await finishedIn(repo.commit({ ...inFolder("a", { tier: "H" }), ...WORK }, "Mnm-Task: b"))).toEqual(["a"]);
});

test("an id names the task that had it when the change landed", async () => {
  const repo = projectWith(
    { ...inFolder("a"), ...inFolder("b", { task: "old", allow: ["ops/"] }) },
    inFolder("b", { task: "new", allow: ["ops/"] }),
  );
  expect(await finishedIn(repo.switch("main").commit(WORK, "Mnm-Task: old"))).toEqual(["a"]);
});

test.each([
  ["adds", {}, ["reminders"]],
  ["edits", { "test/a.test.ts": "old\n" }, []],
])("a landing that %s an anchored test outside the allowlist", async (_, landed, finished) => {
  const pinned = { "test/a.test.ts": "a\n" };
  expect(
    await finishedIn(projectWith({ ...contract(), ...landed, [ANCHORS]: anchors(pinned) }, { ...WORK, ...pinned })),
  ).toEqual(finished);
});

test("a file that the task before the last one left is still not the new task's", async () => {
  const MANIFEST = ".mnm/tests.manifest.json";
  const second = contract({ task: "second", ...FOR_MAIL });
  const repo = projectWith({ ...contract(), [MANIFEST]: "{}" }, WORK, second, { [DOD]: dod({ task: "third" }) });
  expect((await judge(repo.commit(MAIL))).notes).toEqual([
    `${MANIFEST} is an earlier task's, and is ignored until it changes.`,
  ]);
});
