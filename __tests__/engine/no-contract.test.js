// What holds a change that has no contract, or that the policy skips.
import { judgePhase, judgeStop } from "../../src/engine/judge-work.ts";
import { withChange } from "../../src/engine/local.ts";
import { readPolicy } from "../../src/engine/policy-file.ts";
import { signOf } from "../../src/model/policy/governance.ts";
import { annotationsOf, renderWorkflowCommands } from "../../src/report/annotations.ts";
import { findBounds } from "../../src/engine/bounds.ts";
import { MAIL, POLICY, STRAY, WORK, inFolder, projectWith } from "../support/contract.js";
import { boundsFrom, findingsOf, judge, tasksIn } from "../support/judge.js";
import { SPECIFY, specKit } from "../support/plans.js";

const TEST = "test/due.test.ts";
const suite = (head) => ({ [TEST]: `${head}("is due", () => {\n  expect(due()).toBe(1);\n});\n` });
const OPTIONAL = { [POLICY]: "rules: { contract-missing: notice }\n" };
const levelsOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const onBranch = (repo, ask) => withChange({ folder: repo.folder, base: "main" }, ask);

describe("a skipped test", () => {
  const AGENTS = "governs: { branches: [agent/**] }";
  test.each([
    ["contract-missing is off", "", "fail", ["error test-weakened"]],
    ["governs skips the branch", AGENTS, "skipped", ["warning test-weakened"]],
    ["governs skips the author", "governs: { authors: [Copilot] }", "skipped", ["warning test-weakened"]],
    ["the author is exempt", `${AGENTS}\nexempt: { authors: [lead] }`, "skipped", []],
    ["the path is exempt", `${AGENTS}\nexempt: { paths: [test/] }`, "skipped", []],
  ])("where %s", async (_, more, verdict, levels) => {
    const policy = `rules: { contract-missing: off, test-weakened: error }\n${more}\n`;
    const repo = projectWith({ [POLICY]: policy, ...suite("test") }).commit(suite("test.skip"));
    const report = await judge(repo, { context: { author: "lead", branch: "typo" } });
    expect([report.verdict, levelsOf(report)]).toEqual([verdict, levels]);
  });

  test("is told to an agent that stops, where contract-missing is off", async () => {
    const repo = projectWith({ [POLICY]: "rules: { contract-missing: off }\n", ...suite("test") });
    const stopped = await onBranch(repo.write(suite("test.skip")), (change) => judgeStop(change, undefined, false));
    expect(levelsOf(stopped)).toEqual(["warning test-weakened"]);
  });
});

describe("the sign of an agent", () => {
  const policy = readPolicy(
    'governs: { authors: [Copilot], branches: [a/*], labels: [ai], committers: ["*@ai.test"] }',
  );
  const PERSON = { author: "lead", branch: "typo", labels: [] };
  test.each([
    [{ author: "Copilot" }, [], "its author is Copilot"],
    [{ pushers: ["copilot"] }, [], "copilot pushed to it"],
    [{ branch: "a/fee" }, [], "its branch is a/fee"],
    [{ labels: ["AI"] }, [], "it has the label AI"],
    [{ author: undefined }, ["bot@ai.test"], "a commit's author or co-author is bot@ai.test"],
    [{ author: undefined }, [], "its author is not known here, and may be an agent"],
    [{}, ["lead@example.com"], undefined],
  ])("in %j and %j is: %s", (context, addresses, sign) => {
    expect(signOf(policy, { ...PERSON, ...context }, addresses)).toBe(sign);
  });

  test("may be the branch that is checked out", async () => {
    const repo = projectWith({ [POLICY]: "governs: { authors: [Copilot], branches: [a/*] }\n" }).branch("a/fee");
    const { notes } = await judge(repo.commit(WORK), { head: undefined });
    expect(notes).toEqual([expect.stringContaining("its branch is a/fee")]);
  });

  test("is in the report's notes", async () => {
    const repo = projectWith({ [POLICY]: "governs: { branches: [a/*] }\n" }).commit(WORK);
    const { notes } = await judge(repo, { context: { branch: "a/fee" } });
    expect(notes).toEqual(["The policy governs this change because its branch is a/fee."]);
  });
});

test.each([
  ["a tool's plan", { ...SPECIFY, ...specKit() }, "notice"],
  ["a listed tool", { [POLICY]: "plans: [kiro]\n" }, "notice"],
  ["only a tool's folder", SPECIFY, "error"],
  ["a listed tool and .mnm/", { [POLICY]: "plans: [kiro]\n", ".mnm/README.md": "" }, "error"],
  ["a listed tool and a stated level", { [POLICY]: "plans: [kiro]\nrules: { contract-missing: error }\n" }, "error"],
])("the default level of contract-missing where the base has %s", async (_, landed, level) => {
  expect(levelsOf(await judge(projectWith(landed).commit(STRAY)))).toEqual([`${level} contract-missing`]);
});

test("a notice about a missing contract gets no annotation", async () => {
  const report = await judge(projectWith(OPTIONAL).commit(WORK));
  expect(levelsOf(report)).toEqual(["notice contract-missing"]);
  expect([annotationsOf(report, 10), renderWorkflowCommands(report)]).toEqual([[], ""]);
});

describe("where contracts are optional, a live task that the change does not name", () => {
  const deploy = inFolder("deploy", { allow: ["ops/", "test/"], map: { A1: ["ops/deploy.sh"] } });
  const live = () => projectWith({ ...OPTIONAL, ...inFolder("due"), ...deploy });

  test.each([
    ["most of its files", { ...WORK, ...MAIL, "a.txt": "" }, "due", ["out-of-scope a.txt"]],
    ["half of its files", { ...WORK, ...STRAY }, undefined, []],
    ["only its tests", { "a.txt": "", "test/a.ts": "", "test/b.ts": "" }, undefined, []],
  ])("admits %s", async (_, files, task, errors) => {
    const report = await judge(live().commit(files));
    expect([tasksIn(report), findingsOf(report)]).toEqual([task, errors]);
  });

  test("does not stop it by being unreadable", async () => {
    const repo = projectWith({ ...OPTIONAL, ...inFolder("due"), ".mnm/tasks/due/plan.json": "{" }).commit(STRAY);
    expect((await judge(repo)).verdict).toBe("pass");
  });

  test("does not hold the hook before a write, as a named one does", async () => {
    const tasksFor = async (options) =>
      (await boundsFrom("write", live(), ["src/due.ts"], options)).bounds.tasks.length;
    expect([await tasksFor(), await tasksFor({ task: "due" })]).toEqual([0, 1]);
  });

  test("holds a phase only where it admits most of the phase's work", async () => {
    const errorsOf = (paths) =>
      onBranch(projectWith({ ...OPTIONAL, ...inFolder("due") }), async (change) => {
        const { resolution } = await findBounds(change, "phase");
        const writes = paths.map((path) => ({ path, kind: "product" }));
        return findingsOf({ findings: await judgePhase(change, resolution, change.policy.roles.executor, writes) });
      });
    expect(await errorsOf(["ops/deploy.sh"])).toEqual([]);
    expect(await errorsOf(["src/due.ts", "src/mail.ts", "ops/deploy.sh"])).toEqual(["out-of-scope ops/deploy.sh"]);
  });
});
