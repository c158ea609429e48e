import { ANCHORS, DOD, PLAN, STRAY, WORK, anchors, contract, dod, plan, projectWith } from "../support/contract.js";
import { errorsIn, judge } from "../support/judge.js";
import { cloneOf } from "../support/repo.js";

const OLD_TEST = { "ops/old.test.ts": "old\n" };
const OLD = { ...contract({ task: "old" }), ...OLD_TEST, [ANCHORS]: anchors(OLD_TEST) };
const SMALL = { [DOD]: dod({ task: "ship", tier: "L", scope: ["ops/**"] }) };
const UNNAMED = { [DOD]: SMALL[DOD].replace("Task: ship\n", "") };
const LARGE = { [DOD]: dod({ task: "ship" }) };
const OWN_PLAN = { [PLAN]: plan({ allow: ["ops/**"], map: { A1: ["ops/deploy.sh"] } }) };
const ignored = (path) => `${path} is an earlier task's, and is ignored until it changes.`;
const MORE = { "src/due.ts": "more\n" };

test("a merged DoD that needs no plan is held to none of the old task's files", async () => {
  const repo = projectWith(OLD, WORK, SMALL).commit({ ...STRAY, "ops/old.test.ts": "new\n" });
  expect(await judge(repo)).toMatchObject({ verdict: "pass", trust: "base" });
});

test("they stay ignored after the new DoD is amended, and do not keep it from being spent", async () => {
  const amended = { [DOD]: `${SMALL[DOD]}\nMore.\n` };
  expect(await errorsIn(projectWith(OLD, WORK, SMALL, amended).commit(STRAY))).toEqual([]);
  expect(await errorsIn(projectWith(OLD, WORK, SMALL, STRAY).commit(MORE))).toEqual(["contract-missing"]);
});

test("they stay ignored by the task after the next", async () => {
  const between = { [DOD]: dod({ task: "docs", tier: "L", ids: ["D1", "D2"], scope: ["README.md"] }) };
  expect(await errorsIn(projectWith(OLD, WORK, between, SMALL).commit(STRAY))).toEqual([]);
});

test("a merged DoD's own plan does not amend the old task's", async () => {
  const report = await judge(projectWith(OLD, WORK, LARGE).commit(OWN_PLAN).commit(STRAY));
  expect(report).toMatchObject({
    verdict: "pass",
    trust: "sequenced",
    findings: [],
    notes: [ignored(ANCHORS)],
  });
});

test("a merged DoD that needs a plan keeps the old one, and the report says so", async () => {
  expect(await judge(projectWith(OLD, WORK, LARGE).commit(MORE))).toMatchObject({
    verdict: "pass",
    notes: [ignored(ANCHORS), `${PLAN} has not changed since an earlier task. If it is not this task's, replace it.`],
  });
});

test("so does one that has no scope of its own", async () => {
  expect(await errorsIn(projectWith(OLD, WORK, { [DOD]: dod({ task: "ship", tier: "L" }) }).commit(MORE))).toEqual([]);
});

test("a change that brings a new DoD is told why the plan beside it does not count", async () => {
  const report = await judge(projectWith(OLD, WORK).commit(LARGE).commit(MORE));
  expect(report.findings).toMatchObject([{ rule: "plan-missing" }]);
  expect(report.notes).toContain(ignored(PLAN));
  expect((await judge(projectWith(LARGE).commit(MORE))).notes.join()).not.toContain("earlier task");
});

test.each([
  ["came with the DoD", [OLD, WORK, { ...SMALL, [PLAN]: plan({ allow: ["src/*"] }) }]],
  ["came after it", [OLD, WORK, SMALL, { [PLAN]: plan({ allow: ["src/*"] }) }]],
  ["came ahead of the first DoD", [{ [PLAN]: plan() }, SMALL]],
  ["was committed just before its DoD", [OLD, WORK, { [PLAN]: plan({ allow: ["src/*"] }) }, SMALL]],
  ["was there before the task was renamed", [OLD, SMALL]],
  [
    "was there before the id moved into the anchors",
    [
      { ...UNNAMED, [PLAN]: plan() },
      WORK,
      { [DOD]: `${UNNAMED[DOD]}\n` },
      { [ANCHORS]: anchors({}, { task_id: "t-1" }) },
    ],
  ],
  ["came before an amendment", [{ ...SMALL, [PLAN]: plan() }, WORK, { [DOD]: `${SMALL[DOD]}\nMore.\n` }]],
])("a plan that %s is the task's own", async (_, landed) => {
  expect(await errorsIn(projectWith(...landed).commit(STRAY))).toContain("out-of-scope ops/deploy.sh");
});

describe("in a shallow clone that ends after the DoD was written", () => {
  const judgeShallow = (task, ...landed) => {
    const origin = projectWith(task, { a: "" }, { b: "" }, ...landed).commit(STRAY, "Mnm-Task: old");
    const clone = cloneOf(origin, "--no-local", "--depth=3", "--branch=pr");
    return judge(clone, { base: "pr~1" });
  };

  test("a spent task keeps its plan", async () => {
    expect(await judgeShallow(contract({ task: "old" }), WORK)).toMatchObject({
      verdict: "fail",
      findings: [{ rule: "out-of-scope" }, { rule: "task-finished" }, { rule: "planned-file-untouched" }],
      notes: [],
    });
  });

  test.each([
    ["a live one", contract({ task: "old" }), { c: "" }],
    ["one whose anchors may be an earlier task's", OLD, WORK],
  ])("%s is not judged", async (_, ...landed) => {
    expect(await judgeShallow(...landed)).toMatchObject({
      verdict: "error",
      findings: [{ rule: "evidence-incomplete" }],
    });
  });
});

test("a plan that came between two tasks' DoDs is not made a leftover by the one before", async () => {
  const repo = projectWith(OLD, WORK, { [DOD]: null }, { [PLAN]: plan({ allow: ["src/*"] }) }, SMALL).commit(STRAY);
  expect(await errorsIn(repo)).toContain("out-of-scope ops/deploy.sh");
});

test("each of the old task's files is named once, however many tasks have passed", async () => {
  const between = { [DOD]: dod({ task: "docs", tier: "L", ids: ["D1"], scope: ["README.md"] }) };
  const { notes } = await judge(projectWith(OLD, WORK, between, { "README.md": "new\n" }, SMALL).commit(STRAY));
  expect(notes).toEqual([ignored(PLAN), ignored(ANCHORS), expect.stringContaining("has no plan")]);
});
