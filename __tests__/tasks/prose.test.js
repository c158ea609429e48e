import fs from "node:fs";
import { openResults } from "../../src/engine/open-results.ts";
import { FRAMEWORKS } from "../../src/plans/prose/tools.ts";
import { MAIL, POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { approved, judge, taskOf } from "../support/judge.js";
import { FAILED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";
import { GSD_PLAN, GSD_SUMMARY, SPECIFY, TASKS, gsd, outcomeOf, specKit, ticked } from "../support/plans.js";
import { onPosix } from "../support/run.js";

const mailPlan = (mark = "") => specKit([`${mark}Update \`src/mail.ts\` (FR-001)`], { id: "005-mail" });
const notesOf = async (repo, options) => (await judge(repo, options)).notes.join("\n");

test.each([
  ["spec-kit", "specs/004-remind/plan.md", "004-remind", "specs/004-remind/contracts/api.yaml", "specs/due_spec.rb"],
  ["kiro", ".kiro/specs/remind/design.md", "remind", ".kiro/steering/tech.md", ".kiro/hooks/lint.json"],
  [
    "openspec",
    "openspec/changes/archive/2026-02-01-remind/tasks.md",
    "remind",
    "openspec/specs/a/spec.md",
    "openspec/x.sh",
  ],
  ["gsd", ".planning/milestones/v1/02-remind/02-01-PLAN.md", "02-remind/02-01", ".planning/STATE.md", "planning/a.md"],
  [
    "superpowers",
    "docs/plans/2026-02-01-remind.md",
    "2026-02-01-remind",
    "docs/plans/2026-02-01-a-design.md",
    "docs/plans/a.js",
  ],
  ["bmad", "docs/stories/3.2.remind.md", "3.2.remind", "docs/qa/gates/3.2.yml", "docs/stories/Button.stories.tsx"],
])("%s tells its plans from its bookkeeping and from the product", (name, plan, task, own, product) => {
  const { documentOf, isBookkeeping } = FRAMEWORKS[name];
  expect([plan, own, product].map((path) => documentOf(path)?.task)).toEqual([task, undefined, undefined]);
  expect([own, product].map(isBookkeeping)).toEqual([true, false]);
});

test.each([
  ["the base has its folder", SPECIFY, {}, "spec-kit"],
  ["the policy lists it", { [POLICY]: "plans: [spec-kit]\n" }, {}, "spec-kit"],
  ["the policy lists it beside .mnm/", { ...contract(), [POLICY]: "plans: [spec-kit]\n" }, {}, "spec-kit"],
  ["only the change has its folder", {}, SPECIFY, undefined],
  ["the base has .mnm/", { ...SPECIFY, ...contract() }, {}, undefined],
  ["the policy lists another", { ...SPECIFY, [POLICY]: "plans: [kiro]\n" }, {}, undefined],
])("which tool is read where %s", async (_, base, own, source) => {
  const report = await judge(projectWith(base).commit({ ...own, ...ticked(), ...WORK }));
  expect([report.verdict === "error", report.contract?.source]).toEqual([false, source]);
});

describe("the task", () => {
  const planned = () => projectWith(SPECIFY, specKit(), mailPlan());

  test("is named by a flag, then by a trailer, before any that is touched", async () => {
    const repo = planned().commit({ ...ticked(), ...WORK }, "Mnm-Task: 005-mail");
    expect([await taskOf(repo), await taskOf(repo, { task: "004" })]).toEqual(["005-mail", "004-remind"]);
  });

  test("that nobody has is refused, with the nearest name", async () => {
    const { verdict, findings } = await judge(planned().commit(WORK), { task: "005-mial" });
    expect([verdict, findings[0].fix]).toEqual(["error", expect.stringContaining("005-mail")]);
  });

  test("is the branch's before a guess, and stays when another is touched", async () => {
    const [repo, onBranch] = [planned().commit(WORK), { context: { branch: "005-mail" } }];
    expect(await taskOf(repo, onBranch)).toBe("005-mail");
    expect(await taskOf(repo.commit(ticked()), onBranch)).toBe("004-remind + 005-mail");
  });

  test("is named by a commit's subject", async () => {
    const repo = projectWith(gsd(), gsd(["src/mail.ts"], GSD_PLAN.replace("02-01", "02-02"))).write(WORK);
    repo.git("commit", "--all", "--message", "feat(02-02): remind");
    expect(await taskOf(repo)).toBe("02-remind/02-02");
  });

  test("is else a guess, which the report admits", async () => {
    const { contract, notes } = await judge(planned().commit(WORK));
    expect([contract.task, notes.join()]).toEqual(["004-remind", expect.stringContaining("guess")]);
  });

  test("is never a guess at a finished plan, and the fix names the policy's ways out", async () => {
    const { findings } = await judge(projectWith(SPECIFY, ticked()).commit(WORK));
    expect(findings).toMatchObject([{ rule: "contract-missing", fix: expect.stringContaining("governs or exempt") }]);
  });

  test("is no tool's where docs/plans holds no plan", async () => {
    const { findings } = await judge(projectWith({ "docs/plans/pricing.md": "# Prices\n" }).commit(WORK));
    expect(findings).toMatchObject([{ rule: "contract-missing", fix: expect.stringContaining("mnm-gate start") }]);
  });

  test("is the union of those that are touched", async () => {
    const repo = planned().commit({ ...ticked(), ...mailPlan("x "), ...WORK, ...MAIL });
    expect(await outcomeOf(repo)).toEqual(["pass"]);
    expect((await judge(repo)).criteria.map(({ id }) => id)).toEqual(["004-remind/FR-001", "005-mail/FR-001"]);
  });
});

describe("trust", () => {
  const work = { ...ticked(), ...WORK };

  test.each([
    ["base", () => projectWith(SPECIFY, specKit()).commit(work)],
    ["sequenced", () => projectWith(SPECIFY).commit(specKit()).commit(work)],
    ["declared", () => projectWith(SPECIFY).commit(work)],
  ])("is %s, and a tick amends nothing", async (trust, arrange) => {
    expect(await judge(arrange())).toMatchObject({ verdict: "pass", trust, findings: [] });
  });

  test("is held to a min-trust that the policy states", async () => {
    const repo = projectWith({ ...SPECIFY, [POLICY]: "min-trust: sequenced\n" }).commit(work);
    expect(await outcomeOf(repo)).toEqual(["fail", expect.stringContaining("error contract-untrusted")]);
  });

  test("shows a widening, and follows it once it is approved", async () => {
    const repo = projectWith(gsd()).commit({ ...gsd(["src/due.ts", "ops/deploy.sh"]), ...WORK, ...STRAY });
    expect(await outcomeOf(repo)).toEqual([
      "fail",
      "error out-of-scope ops/deploy.sh",
      `warning contract-amended ${GSD_PLAN}`,
    ]);
    expect(await judge(repo, approved())).toMatchObject({ verdict: "pass", trust: "approved" });
  });

  test("outlasts archiving, which needs no scope", async () => {
    const moved = { [GSD_PLAN]: null, ...gsd(undefined, GSD_PLAN.replace("phases", "milestones/v1")) };
    const repo = projectWith(gsd()).commit({ ...WORK, ...moved, ".planning/STATE.md": "Done\n" }, "Mnm-Role: executor");
    expect(await judge(repo)).toMatchObject({ verdict: "pass", trust: "base", findings: [] });
  });
});

describe("a file that the plan does not name", () => {
  const stray = (base, path) =>
    outcomeOf(projectWith(base).commit({ ...WORK, [path]: "x\n" }), { task: GSD_PLAN in base ? "02-01" : "004" });
  const MARKS = { ".gitattributes": "*.snap linguist-generated\nops/kept.snap -linguist-generated\n" };
  const graded = (level, path) => [
    level === "error" ? "fail" : "pass",
    ...(level ? [`${level} out-of-scope ${path}`] : []),
  ];

  test.each([
    ...[".planning/ROADMAP.md", "NOTES.md", "web/yarn.lock", "ops/a.snap", "test/a.test.js"].map((path) => [path, ""]),
    ...[
      "AGENTS.md",
      "web/locales/fr.json",
      "docs/use.md",
      "web/go.mod",
      "web/index.ts",
      "src/mail.ts",
      ".gitignore",
    ].map((path) => [path, "warning"]),
    ...["ops/deploy.sh", "ops/kept.snap"].map((path) => [path, "error"]),
  ])("under a closed list, %s gives %j", async (path, level) => {
    expect(await stray({ ...gsd(), ...MARKS }, path)).toEqual(graded(level, path));
  });

  test.each([
    ["an open list", specKit(), "warning"],
    ["a strict policy", { ...specKit(), [POLICY]: "rules: { out-of-scope: error }\n" }, "error"],
    ["a ban", specKit(undefined, { notes: "Do not modify `ops/deploy.sh`.\n" }), "error"],
  ])("far away, under %s", async (_, base, level) => {
    expect(await stray({ ...SPECIFY, ...base }, "ops/deploy.sh")).toEqual(graded(level, "ops/deploy.sh"));
  });

  test("under an open list is a warning where it is far, and a notice where it is near", async () => {
    const repo = projectWith(SPECIFY, specKit()).commit({ ...WORK, "README.md": "x\n", "web/app.rb": "x\n" });
    expect((await judge(repo)).findings).toMatchObject([
      { severity: "warning", path: "web/app.rb" },
      { severity: "notice", path: "README.md" },
    ]);
  });

  test("shares one warning with the others of its folder, where there are many", async () => {
    const strays = Object.fromEntries([..."abcdef"].map((name) => [`web/app/${name}/page.rb`, "x\n"]));
    const repo = projectWith(SPECIFY, specKit()).commit({ ...ticked(), ...WORK, ...STRAY, ...strays });
    expect(await outcomeOf(repo)).toEqual([
      "pass",
      "warning out-of-scope ops/deploy.sh",
      "warning out-of-scope web/app/a/page.rb",
    ]);
  });

  test("is no stray where an open list names only docs and tests", async () => {
    const plan = specKit(["Update `README.md` and `test/a.test.js`"]);
    expect(await stray({ ...SPECIFY, ...plan }, "ops/deploy.sh")).toEqual(["pass"]);
  });

  test("costs one warning under an open list, whether or not the author adds it", async () => {
    const wider = specKit(["Update `src/due.ts`, `ops/deploy.sh` and `test/a.test.js`"]);
    const { findings } = await judge(projectWith(SPECIFY, specKit()).commit({ ...WORK, ...STRAY, ...wider }));
    expect(findings).toMatchObject([
      { rule: "contract-amended", message: expect.stringMatching(/Added: ops\/deploy.sh\.$/) },
    ]);
  });

  test("is not generated on the change's own word", async () => {
    const repo = projectWith(gsd()).commit({ ...WORK, ...MARKS, "ops/a.snap": "x\n" });
    expect(await outcomeOf(repo, { task: "02-01" })).toContain("error out-of-scope ops/a.snap");
  });

  test("is let through by an approver's comment", async () => {
    const context = { author: "Copilot", acceptances: [{ login: "lead", commit: "pr" }] };
    expect((await judge(projectWith(gsd()).commit({ ...WORK, ...STRAY }), { context, task: "02-01" })).verdict).toBe(
      "waived",
    );
  });
});

test("a plan unlocks a protected file only with an approval", async () => {
  const CI = ".github/workflows/ci.yml";
  const repo = projectWith(gsd([CI])).commit({ [CI]: "on: push\n" });
  expect(await outcomeOf(repo)).toEqual(["fail", `error protected-path ${CI}`]);
  expect(await outcomeOf(repo, approved())).toEqual(["pass"]);
});

describe("step-not-done", () => {
  const [ERROR, WARNING] = [
    ["fail", `error step-not-done ${TASKS}`],
    ["pass", `warning step-not-done ${TASKS}`],
  ];

  test.each([
    [["x Create `src/sms.ts`"], ERROR],
    [["x Update `src/mail.ts`"], WARNING],
    [["Create `src/sms.ts`"], ["pass"]],
    [["x Create `config/local.json`"], ["pass"]],
    [["x Create `src/probe.ts`", "x Delete `src/probe.ts`"], ["pass"]],
  ])("%j gives %j", async (steps, outcome) => {
    const plan = specKit(["x Update `src/due.ts`", ...steps]);
    expect(
      await outcomeOf(projectWith({ ...SPECIFY, ".gitignore": "config/\n" }).commit({ ...plan, ...WORK })),
    ).toEqual(outcome);
  });

  test("leaves alone a step that the base had ticked", async () => {
    const plan = (mark) => specKit([`${mark}Update \`src/due.ts\``, "x Create `src/sms.ts`"]);
    expect(await outcomeOf(projectWith(SPECIFY, plan("")).commit({ ...plan("x "), ...WORK }))).toEqual(["pass"]);
  });

  test("counts work that landed after the plan and ahead of the tick", async () => {
    expect(await outcomeOf(projectWith(gsd(), WORK).commit(GSD_SUMMARY))).toEqual(["pass"]);
    expect(await outcomeOf(projectWith(WORK, gsd()).commit(GSD_SUMMARY))).toEqual([
      "pass",
      `warning step-not-done ${GSD_PLAN}`,
    ]);
  });
});

describe("a plan that grants nothing", () => {
  test("says so once, and flags no file", async () => {
    const repo = projectWith(SPECIFY).commit({ ...specKit(["x Remind people"]), ...WORK, ...STRAY });
    expect([await outcomeOf(repo), (await notesOf(repo)).match(/names no file/g).length]).toEqual([["pass"], 1]);
  });

  test("may be over the limit", async () => {
    const repo = projectWith(SPECIFY).commit({ ...ticked({ notes: "word ".repeat(220_000) }), ...WORK });
    const { contract, notes } = await judge(repo);
    expect([contract.allowlist, notes.join()]).toEqual([[], expect.stringContaining(`${TASKS} is over the limit`)]);
  });

  onPosix("may be a symlink", async () => {
    const repo = projectWith(SPECIFY)
      .write({ ...ticked(), ...WORK })
      .write({ [TASKS]: null });
    fs.symlinkSync("../../README.md", repo.path(TASKS));
    expect(await notesOf(repo.commit())).toContain(`${TASKS} is not a regular file`);
  });
});

describe("test results", () => {
  const kiro = (cite) => ({
    ".kiro/specs/remind/requirements.md":
      "### Requirement 1\n\n#### Acceptance Criteria\n\n1. WHEN it is late THEN it SHALL remind\n2. WHEN it is paid THEN it SHALL stop\n",
    ".kiro/specs/remind/tasks.md": `- [x] 1. Update \`src/due.ts\` and \`${TEST}\`\n${cite}`,
  });
  const tested = (plans, name, inside) =>
    outcomeOf(
      projectWith({ ...SPECIFY, ".kiro/steering/a.md": "" }).commit({ ...plans, ...WORK, [TEST]: testsNamed(name) }),
      {
        results: openResults({ results: saved(junit(testCase(name, inside))) }),
      },
    );

  test("are tied to a number only where it is meant as an id, and only cited criteria are owed", async () => {
    const plans = kiro("  - _Requirements: 1.1_\n");
    expect(await tested(plans, "Requirement 1.1 reminds", FAILED)).toEqual(["fail", "error criterion-failing 1.1"]);
    expect(await tested(plans, "rounds 1.1 down")).toEqual(["pass", "warning criterion-untested 1.1"]);
  });

  test("are not asked for where no step cites a criterion", async () => {
    expect(await tested(kiro(""), "reminds")).toEqual(["pass"]);
  });

  test("are tied by a criterion's own id in a union", async () => {
    const outcome = await tested({ ...ticked(), ...mailPlan() }, "FR-001 reminds", FAILED);
    expect(outcome).toContain("error criterion-failing 004-remind/FR-001");
  });
});

test("--spec reads a tool's file as a spec, whose scope is strict", async () => {
  const spec = "specs/004-remind/spec.md";
  const plans = specKit();
  const repo = projectWith(SPECIFY, { ...plans, [spec]: `${plans[spec]}\n## Write scope\n\n- src/mail.ts\n` });
  expect(await outcomeOf(repo.commit({ ...WORK, ...MAIL }), { spec })).toEqual([
    "fail",
    "error out-of-scope src/due.ts",
  ]);
});
