import fs from "node:fs";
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
} from "../support/contract.js";
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const task = (name, rest) => contract({ folder: `.mnm/tasks/${name}`, task: `${name}-id`, ...rest });
const OPS = { allow: ["ops/**"], map: { A1: ["ops/deploy.sh"] } };
const AGAIN = { "src/due.ts": "again\n" };
const onBranch = (branch, rest) => ({ context: { branch, ...rest } });

/** The tasks that a later change finds finished. */
async function finishedIn(repo, names = ["one", "two"]) {
  repo.branch("later", "main").commit(AGAIN);
  const reports = await Promise.all(names.map((name) => judge(repo, { head: "later", task: name })));
  return names.filter((_, index) => reports[index].contract.spent);
}

describe("a delivery counts for one task", () => {
  const both = (branch = "work") => projectWith({ ...task("one"), ...task("two") }).branch(branch);

  test.each([
    ["GitHub's merge of its branch", "Merge pull request #7 from acme/agent/two"],
    ["git's merge of its branch", "Merge branch 'agent/two' into 'main'"],
    ["Gitea's merge of its branch", "Merge pull request 'Send' (#7) from agent/two into main"],
    ["Bitbucket's merge of its branch", "Merged in agent/two (pull request #7)"],
    ["a branch named after its id", "Merge branch 'TWO-id'"],
    ["the description", "Merge pull request #7 from acme/one\n\n- **Mnm-Task:** `two`"],
  ])("named by %s", async (_, message) => {
    expect(await finishedIn(both().commit(WORK).land({ message }))).toEqual(["two"]);
  });

  test("named by a trailer of a merged commit, ahead of the branch", async () => {
    expect(await finishedIn(both("agent/one").commit(WORK, "Mnm-Task: two-id").commit().land())).toEqual(["two"]);
  });

  test("named by a trailer that a squash has turned into text", async () => {
    const message = "Send (#7)\n\n* Send\n\nMnm-Task: two\n\n---------\n\nCo-authored-by: Dev <dev@example.com>";
    expect(await finishedIn(both().commit(WORK).land({ squash: true, message }))).toEqual(["two"]);
  });

  test("named by touching its contract", async () => {
    const repo = projectWith(task("one")).branch("agent/one").commit(task("two")).commit(WORK).land();
    expect(await finishedIn(repo)).toEqual(["two"]);
  });

  test("a trailer counts for the merge that brought it, and not for a later one", async () => {
    const repo = both("first").commit({ "src/mail.ts": "new\n" }, "Mnm-Task: two").land();
    expect(await finishedIn(repo.branch("agent/one").commit(WORK).land())).toEqual(["one"]);
  });

  test("unnamed, where two live tasks admit it, it delivers nothing", async () => {
    expect(await finishedIn(both().commit(WORK).land())).toEqual([]);
  });

  test.each([
    ["whose allowlist admits it", task("one", { allow: ["src/due.ts"] })],
    ["whose DoD admits it", task("one", { deny: ["src/mail.ts"] })],
  ])("unnamed, it is for the only task %s", async (_, one) => {
    expect(await finishedIn(projectWith({ ...one, ...task("two") }, { ...WORK, "src/mail.ts": "" }))).toEqual(["two"]);
  });

  test("unnamed, it is for the only task that was live then", async () => {
    const repo = projectWith(task("one"), WORK, task("two"), { "src/due.ts": "two\n" }, task("three"));
    expect(await finishedIn(repo, ["one", "two", "three"])).toEqual(["one", "two"]);
  });

  test("a rival that has since been removed still counts", async () => {
    expect(await finishedIn(both().commit(WORK).land().commit({ ".mnm/tasks/one": null }), ["two"])).toEqual([]);
  });

  test("a change that the scope does not admit delivers nothing, but a lockfile is no obstacle", async () => {
    expect(await finishedIn(projectWith(task("one"), { ...WORK, ...STRAY }), ["one"])).toEqual([]);
    const withLockfile = { ...WORK, "src/package.json": "{}", "yarn.lock": "" };
    expect(await finishedIn(projectWith(task("one"), withLockfile), ["one"])).toEqual(["one"]);
  });

  test("unnamed, it is for the task whose criterion it serves, where two admit it", async () => {
    const repo = projectWith({ ...task("one"), ...task("two", { map: { A1: ["src/mail.ts"] } }) }, WORK);
    expect(await finishedIn(repo)).toEqual(["one"]);
    expect(
      await finishedIn(
        projectWith(task("one"), task("two", { map: { A1: ["src/mail.ts"] } }), { ...WORK, "src/mail.ts": "" }),
      ),
    ).toEqual([]);
  });

  test("a stray among its work is no obstacle, unless another task admits all of it", async () => {
    const landing = { ...WORK, "src/more.ts": "", ...STRAY };
    expect(await finishedIn(projectWith(task("one"), landing), ["one"])).toEqual(["one"]);
    const wider = task("two", { allow: ["src/**", "ops/**"] });
    expect(await finishedIn(projectWith({ ...task("one"), ...wider }, landing))).toEqual(["two"]);
  });

  test("a plan with comments is finished like any other", async () => {
    const commented = { ".mnm/tasks/one/plan.json": `// Reviewed.\n${plan()}` };
    expect(await finishedIn(projectWith({ ...task("one"), ...commented }, WORK), ["one"])).toEqual(["one"]);
  });
});

describe("a follow-up to a finished task", () => {
  const followUp = (...landed) => projectWith(...landed, task("one"), WORK).commit(AGAIN);

  test.each([[{ task: "one" }], [onBranch("fix/one")], [{ context: { body: "Mnm-Task: one" } }]])(
    "passes with a warning and less trust: %j",
    async (options) => {
      const report = await judge(followUp(), options);
      expect([report.verdict, report.trust]).toEqual(["pass", "sequenced"]);
      expect(wordsOf(report)).toBe(`
warning .mnm/tasks/one/dod.lock.md:1
  The task one-id is delivered on the base branch, so nobody planned this change.
  Review it as a follow-up. For new work, run mnm-gate start first.
`);
    },
  );

  test("under min-trust: approved needs an approval", async () => {
    const repo = followUp({ [POLICY]: "min-trust: approved\n" });
    expect(wordsOf(await judge(repo, { task: "one" }), "contract-untrusted")).toContain("belongs to a finished task");
    expect(await judge(repo, { task: "one", ...approved() })).toMatchObject({ verdict: "pass", trust: "approved" });
  });

  test("gains no trust by starting from an old commit", async () => {
    const repo = projectWith(task("one")).commit({ "src/mail.ts": "" }).onMain(WORK);
    expect(await judge(repo)).toMatchObject({ verdict: "pass", trust: "sequenced", contract: { spent: false } });
  });

  test("does not answer for an anchored file that other work has changed since", async () => {
    const pinned = { "test/due.test.ts": "one\n" };
    const repo = projectWith({ ...contract(), ...pinned, [ANCHORS]: anchors(pinned) }, WORK, {
      "test/due.test.ts": "two\n",
    });
    expect(await errorsIn(repo.commit(AGAIN, "Mnm-Task: reminders"))).toEqual([]);
  });

  test("gives way to a live task that is named beside it, as a stacked change does", async () => {
    const repo = projectWith(task("one"), WORK, task("two", OPS)).commit({}, "Mnm-Task: one");
    expect(await judge(repo.commit(STRAY, "Mnm-Task: two"))).toMatchObject({
      verdict: "pass",
      contract: { task: "two-id" },
    });
  });

  test("gives way to a live task", async () => {
    const repo = projectWith({ ...contract(), ...task("two", OPS) })
      .commit(STRAY)
      .onMain(WORK);
    expect(await judge(repo)).toMatchObject({ verdict: "pass", trust: "base", contract: { task: "two-id" } });
  });
});

describe("a live task that the change names", () => {
  const V2 = contract({ task: "v2", ...OPS });
  const swapped = () => projectWith(contract()).commit(V2).commit(STRAY);

  test.each([[onBranch("agent/reminders")], [{ task: "reminders" }], [{ context: { body: "Mnm-Task: reminders" } }]])(
    "stays in force when another is put in its place: %j",
    async (options) => {
      const errors = await errorsIn(swapped(), options);
      expect(errors).toEqual(expect.arrayContaining(["out-of-scope ops/deploy.sh", `contract-amended ${DOD}`]));
    },
  );

  test.each([
    ["its trailer", ["Mnm-Task: one"], {}],
    ["its branch", [], onBranch("agent/one")],
  ])("by %s is not left for a contract of the change's own", async (_, trailers, options) => {
    const repo = projectWith(task("one"))
      .commit(task("own", OPS))
      .commit(STRAY, ...trailers);
    expect(await errorsIn(repo, options)).toContain("out-of-scope ops/deploy.sh");
    expect(await errorsIn(repo, { task: "own" })).toEqual([]);
  });

  test("cannot be moved out of the way into another folder", async () => {
    const repo = projectWith(task("one")).commit({ ".mnm/tasks/one": null, ...task("two", OPS) });
    expect(await errorsIn(repo.commit(STRAY), onBranch("agent/one"))).toContain(
      "contract-amended .mnm/tasks/one/plan.json",
    );
  });

  test.each([[V2], [{ ".mnm": null }]])("cannot be ended by a plan-only change either (%#)", async (files) => {
    const repo = projectWith(contract()).commit(files);
    expect(wordsOf(await judge(repo, onBranch("reminders")))).toContain("so it cannot also end it");
    expect((await judge(repo)).verdict).toBe("pass");
    expect((await judge(repo, approved("pr", { branch: "reminders" }))).verdict).toBe("pass");
  });

  test("is replaced with an approval, or with a warning where the change does not name it", async () => {
    expect(await judge(swapped(), approved("pr", { branch: "reminders" }))).toMatchObject({
      verdict: "pass",
      findings: [],
    });
    const report = await judge(swapped(), onBranch("agent/v2"));
    expect([report.verdict, findingsOf(report, "warning")]).toEqual(["pass", [`contract-amended ${DOD}`]]);
  });
});

describe("a live task's anchored test", () => {
  const PATH = "test/due.test.ts";
  const [TEST, GUTTED] = [{ [PATH]: "expect(due)\n" }, { [PATH]: "\n" }];
  const MISMATCH = [`anchor-mismatch ${PATH}`];
  const ANCHORED = { ...contract({ allow: ["src/**", "test/**"] }), ...TEST, [ANCHORS]: anchors(TEST) };
  const OTHER = task("two", { ...OPS, allow: ["ops/**", "test/**"] });
  const underOther = (...landed) => projectWith(ANCHORED, ...landed, OTHER).commit(STRAY, "Mnm-Task: two");

  test("binds another task, and the report says whose it is", async () => {
    expect(wordsOf(await judge(underOther().commit(GUTTED)), "anchor-mismatch")).toBe(`
error test/due.test.ts:1
  Anchored in .mnm/anchors.json by the live task reminders, but its SHA-256 is no longer the anchored one.
  git restore --source=BASE --staged --worktree -- :/test/due.test.ts - That restores the anchored version. Or get an approval of the new version from a reviewer with write access.
`);
    expect(await errorsIn(underOther().commit({ [PATH]: null }))).toEqual(MISMATCH);
  });

  test("is free once its task is finished", async () => {
    expect(await errorsIn(underOther(WORK).commit(GUTTED))).toEqual([]);
  });

  test("is released by an approval of that very version, and not by the author's", async () => {
    const repo = underOther().commit(GUTTED).commit({ "ops/more.sh": "" });
    expect(await errorsIn(repo, approved("pr~1"))).toEqual([]);
    expect(await errorsIn(repo, approved("pr~2"))).toEqual(MISMATCH);
    expect(await errorsIn(repo, approved("pr", { author: "lead" }))).toEqual(MISMATCH);
  });

  test.each([
    ["a change that the policy does not govern", "governs: { branches: [agent/**] }\n", onBranch("typo")],
    ["a change of exempt files", "exempt: { paths: [test/] }\n", {}],
  ])("binds %s", async (_, policy, options) => {
    expect(await errorsIn(projectWith({ [POLICY]: policy }, ANCHORED).commit(GUTTED), options)).toEqual(MISMATCH);
  });

  test("binds a change with no contract", async () => {
    const folder = ".mnm/tasks/reminders";
    const task = { ...contract({ folder }), ...TEST, [`${folder}/anchors.json`]: anchors(TEST) };
    const repo = projectWith({ [POLICY]: "rules: { contract-missing: off }\n" }, task).commit(GUTTED);
    expect(await errorsIn(repo, { dod: "none.md" })).toEqual(MISMATCH);
  });

  test("binds a change that anchors it anew, as a new task or under min-trust: declared", async () => {
    const anew = { ...GUTTED, [ANCHORS]: anchors(GUTTED) };
    expect(
      await errorsIn(projectWith(ANCHORED).commit({ ...anew, ...contract({ task: "v2", scope: ["src/", "test/"] }) })),
    ).toEqual(MISMATCH);
    const lenient = projectWith({ [POLICY]: "min-trust: declared\n" }, ANCHORED).commit({ ...WORK, ...anew });
    expect(await errorsIn(lenient)).toEqual(MISMATCH);
    expect(await errorsIn(lenient, approved())).toEqual([]);
  });

  test("is corrected in a plan-only change, with an approval", async () => {
    const repo = projectWith(ANCHORED).commit({ ...GUTTED, [ANCHORS]: anchors(GUTTED) });
    expect(await errorsIn(repo)).toEqual(MISMATCH);
    expect(await judge(repo, approved())).toMatchObject({ verdict: "pass", planOnly: true });
  });

  test("must stay a regular file, even where a link's target is its text", async () => {
    const repo = projectWith(ANCHORED).write({ [PATH]: null });
    fs.symlinkSync(TEST[PATH], repo.path(PATH));
    expect(wordsOf(await judge(repo.commit(WORK)), "anchor-mismatch")).toContain("no longer a regular file");
  });

  test("cannot be overwritten by a twin in other letter case", async () => {
    const twin = { "test/DUE.test.ts": "\n" };
    expect(await errorsIn(projectWith(ANCHORED).commit({ ...WORK, ...twin }))).toEqual([
      "anchor-mismatch test/DUE.test.ts",
    ]);
    expect(await errorsIn(underOther().commit(twin))).toEqual(["anchor-mismatch test/DUE.test.ts"]);
  });
});

describe("a twin in other letter case", () => {
  const wide = () => projectWith(contract({ allow: ["**"] }), task("one", OPS)).commit(WORK);

  test.each([
    [".github/codeowners", "protected-path"],
    [".GitHub/Workflows/ci.yml", "protected-path"],
    [".github/wor\u212Aflows/ci.yml", "protected-path"],
    [".mnm/Plan.json", "contract-amended"],
    [".MNM/dod.lock.md", "contract-amended"],
    [".mnm/Tasks/one/anchors.json", "contract-amended"],
  ])("%s counts as the file itself", async (path, rule) => {
    expect(await errorsIn(wide().commit({ [path]: "{}" }))).toEqual([`${rule} ${path}`]);
  });

  test("of a task's folder is refused, and removing one is not", async () => {
    const twin = { ".mnm/tasks/ONE/dod.lock.md": dod({ task: "other" }) };
    expect(await errorsIn(projectWith(task("one")).commit(twin))).toEqual([`contract-amended ${Object.keys(twin)}`]);
    const withTwin = projectWith({ [DOD]: dod(), [PLAN]: plan(), ".mnm/Plan.json": "{}" });
    expect(await errorsIn(withTwin.commit({ ".mnm/Plan.json": null }))).toEqual([]);
  });
});
