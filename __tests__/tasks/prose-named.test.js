// A change cannot put a looser plan in the place of the one that it goes by.
import { POLICY, STRAY, WORK, projectWith } from "../support/contract.js";
import { approved, judge } from "../support/judge.js";
import { GSD_SUMMARY, SPECIFY, gsd, outcomeOf, specKit, ticked } from "../support/plans.js";
import { CLI, runProgram } from "../support/run.js";

const SMS = "docs/plans/2026-03-02-sms.md";
const OTHER = "docs/plans/2026-03-03-other.md";
const closed = (...files) =>
  `### Task 1: Send\n\n**Files:**\n\n${files.map((file) => `- Modify: \`${file}\`\n`).join("")}`;
const ON_BRANCH = { context: { branch: "claude/sms" } };
const BLOCKED = ["fail", "error out-of-scope ops/deploy.sh"];
const straying = (files, ...trailers) =>
  projectWith({ [SMS]: closed("src/due.ts") }).commit({ ...WORK, ...STRAY, ...files }, ...trailers);

describe("the plan that the branch names stays", () => {
  test.each([
    ["a note", "# Ideas\n", []],
    ["an open list", "- [ ] Update `src/mail.ts`\n", []],
    ["a plan that lists the stray", closed("ops/deploy.sh"), []],
    ["such a plan, named in a trailer", closed("ops/deploy.sh"), ["Mnm-Task: 2026-03-03-other"]],
  ])("beside %s", async (_, text, trailers) => {
    expect(await outcomeOf(straying({ [OTHER]: text }, ...trailers), ON_BRANCH)).toEqual(BLOCKED);
  });

  test("and yields a file to a further plan that is approved", async () => {
    const { context } = approved();
    const repo = straying({ [OTHER]: closed("ops/deploy.sh") });
    expect(await outcomeOf(repo, { context: { ...context, ...ON_BRANCH.context } })).toEqual(["pass"]);
  });

  test("under a new name, where its widening is an amendment", async () => {
    const repo = straying({ [SMS]: null, [OTHER]: closed("src/due.ts", "ops/deploy.sh") });
    expect(await outcomeOf(repo, ON_BRANCH)).toEqual([...BLOCKED, `warning contract-amended ${OTHER}`]);
  });
});

test("an empty plan is no contract", async () => {
  const repo = projectWith({ [POLICY]: "plans: [superpowers]\nrules: { contract-missing: error }\n" });
  expect(await outcomeOf(repo.commit({ ...WORK, [SMS]: "# Texts\n" }))).toEqual(["fail", "error contract-missing"]);
});

test("a finished plan's list is closed to the branch that names it, and open to a fix that cites it", async () => {
  const repo = projectWith(gsd(), GSD_SUMMARY).write({ ...WORK, ...STRAY });
  repo.git("add", "--all");
  repo.git("commit", "--message", "fix(02-01): deploy it");
  const verdictOn = async (branch) => (await judge(repo, { context: { branch } })).verdict;
  expect([await verdictOn("02-remind"), await verdictOn("fix")]).toEqual(["fail", "pass"]);
});

test("a reworded requirement is one warning with both wordings, until it is approved", async () => {
  const spec = "specs/004-remind/spec.md";
  const repo = projectWith(SPECIFY, specKit()).commit({
    ...ticked(),
    ...WORK,
    [spec]: "- **FR-001**: A late invoice MAY get a reminder.\n",
  });
  const message = expect.stringMatching(/was "A late invoice MUST get a reminder." and is now "A late invoice MAY get/);
  expect((await judge(repo)).findings).toMatchObject([
    { rule: "contract-amended", severity: "warning", path: spec, message },
  ]);
  expect((await judge(repo, approved())).findings).toEqual([]);
});

test("a project in a monorepo is found with no policy, and its paths count from its folder", async () => {
  const inShop = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`apps/shop/${path}`, text]));
  const repo = projectWith(inShop({ ...SPECIFY, "src/due.ts": "old\n" })).commit(inShop({ ...ticked(), ...WORK }));
  expect(await judge(repo)).toMatchObject({
    findings: [],
    contract: { task: "004-remind", allowlist: ["apps/shop/src/due.ts"] },
  });
});

test("init lists plain plans, and a file that is written anew for each task holds a new plan", async () => {
  const repo = projectWith({ "tasks/todo.md": "- [x] Update `src/mail.ts`\n" });
  await runProgram(process.execPath, [CLI, "init"], { cwd: repo.folder });
  repo
    .commit({})
    .land()
    .branch("work")
    .commit({ ...WORK, "tasks/todo.md": "- [x] Update `src/due.ts`\n" });
  expect(await judge(repo, { head: "work" })).toMatchObject({
    trust: "declared",
    findings: [],
    contract: { task: "todo" },
  });
});
