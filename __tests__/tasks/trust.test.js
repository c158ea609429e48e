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
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const MANIFEST = ".mnm/tests.manifest.json";
const WIDE = { [PLAN]: plan({ allow: ["src/**", "ops/**"] }) };
const TEST = { "test/due.test.ts": "expect(due)\n" };
const OTHER_TEST = { "test/mail.test.ts": "expect(mail)\n" };
const outcomeOf = async (repo, options) => {
  const report = await judge(repo, options);
  return [report.trust, ...findingsOf(report)];
};

describe("where a file is frozen", () => {
  test("on the base branch: base, with the DoD's hash", async () => {
    const report = await judge(projectWith(contract()).commit(WORK));
    expect(report).toMatchObject({ trust: "base", contract: { digest: sha256(dod()), amendments: [] } });
  });

  test("on a base branch that nobody guards: sequenced", async () => {
    const repo = projectWith(contract()).commit(WORK);
    expect(await outcomeOf(repo, { context: { baseGuarded: false } })).toEqual(["sequenced"]);
  });

  test("before the work, as it last stood: sequenced", async () => {
    const repo = projectWith().commit(contract()).commit(WIDE);
    expect(await outcomeOf(repo.commit({ ...WORK, ...STRAY }))).toEqual(["sequenced"]);
  });

  test("the lower of the DoD's and the plan's counts, and the anchors' does not", async () => {
    const onlyDod = () => projectWith({ [DOD]: dod() });
    expect(
      await outcomeOf(
        onlyDod()
          .commit({ [PLAN]: plan() })
          .commit(WORK),
      ),
    ).toEqual(["sequenced"]);
    expect(
      (
        await judge(
          onlyDod()
            .commit(WORK)
            .commit({ [PLAN]: plan() }),
        )
      ).trust,
    ).toBe("declared");
    const onlyPlan = projectWith({ [PLAN]: plan() });
    expect((await judge(onlyPlan.commit(WORK).commit({ [DOD]: dod() }))).trust).toBe("declared");
    expect(
      await outcomeOf(
        projectWith(contract())
          .commit(WORK)
          .commit({ [ANCHORS]: "{}" }),
      ),
    ).toEqual(["base"]);
  });

  test("tests that come first are not yet the work", async () => {
    const repo = projectWith().commit({ "src/due.test.ts": "" }).commit(contract());
    expect(await outcomeOf(repo.commit(WORK))).toEqual(["sequenced"]);
    const onlyTests = projectWith()
      .commit({ "src/due.test.ts": "" })
      .commit(contract({ map: { A1: ["src/"] } }));
    expect(await outcomeOf(onlyTests)).toEqual(["sequenced"]);
  });

  test("the base tip's version holds, though the change left before it", async () => {
    const repo = projectWith({ ...contract(), ...WIDE }).commit({ ...WORK, ...STRAY });
    expect(await outcomeOf(repo.onMain({ [PLAN]: plan() }))).toEqual(["base", "out-of-scope ops/deploy.sh"]);
  });

  test("work on a side branch that lacked the plan was not done under it", async () => {
    const repo = projectWith().branch("side").commit({ "src/mail.ts": "new\n" }).switch("pr");
    expect((await judge(repo.commit(contract()).commit(WORK).merge("side"))).trust).toBe("declared");
  });

  test("a new task replaces the old one, and ignores the files that it leaves", async () => {
    const old = { ...contract({ task: "old", allow: ["**"] }), [ANCHORS]: anchors({ "gone.test.ts": "" }) };
    expect(await outcomeOf(projectWith(old).commit(contract()).commit(WORK))).toEqual(["sequenced"]);
    const dodAlone = projectWith(old).commit({ [DOD]: dod() });
    expect(await outcomeOf(dodAlone.commit(WORK))).toEqual(["sequenced", `plan-missing ${DOD}`]);
    expect((await judge(projectWith(old).commit(contract()))).findings).toMatchObject([
      { rule: "contract-amended", severity: "error", path: ANCHORS },
      { rule: "contract-amended", severity: "warning", path: DOD },
    ]);
    expect((await judge(projectWith(old, WORK).commit(contract()))).findings).toEqual([]);
  });

  test("renaming the task after the work gains nothing", async () => {
    const repo = projectWith(contract())
      .commit({ ".plans/note.md": "" })
      .commit({ ...WORK, ...STRAY });
    expect(await outcomeOf(repo.commit({ ...contract({ task: "new" }), ...WIDE }))).toEqual([
      "declared",
      `contract-untrusted ${DOD}`,
    ]);
  });

  test("two DoDs with the same bytes are one task, whatever the anchors call it", async () => {
    const bare = { [DOD]: dod().replace("Task: reminders\n", ""), [PLAN]: plan() };
    const repo = projectWith({ ...bare, [ANCHORS]: anchors({}, { task_id: "one" }) }).commit(WORK);
    expect(await outcomeOf(repo.onMain({ [ANCHORS]: anchors({}, { task_id: "two" }) }))).toEqual(["base"]);
  });
});

describe("amendments", () => {
  test.each([
    ["before the work, of a merged plan", () => projectWith(contract()).commit(WIDE).commit(WORK)],
    ["after the work, of the change's own plan", () => projectWith().commit(contract()).commit(WORK).commit(WIDE)],
    [
      "of nothing but spacing",
      () =>
        projectWith(contract())
          .commit(WORK)
          .commit({ [PLAN]: `${plan()}\n` }),
    ],
    [
      "that spoils the file",
      () =>
        projectWith(contract())
          .commit(WORK)
          .commit({ [PLAN]: "{" }),
    ],
  ])("one %s", async (_, build) => {
    expect(await outcomeOf(build())).toEqual(["declared", `contract-amended ${PLAN}`]);
  });

  test("one that was taken back is none", async () => {
    const repo = projectWith(contract()).commit(WIDE).commit(WORK);
    expect(await outcomeOf(repo.commit({ [PLAN]: plan() }))).toEqual(["base"]);
  });

  test("everything that changed is listed", async () => {
    const withExtras = (text) => text.replace("## Do not", "Allowed generated files: `gen/**`\n\n## Do not");
    const after = contract({
      ...{ tier: "H", ids: ["A1", "A2"], scope: ["src/**"], deny: ["ops/**"], allow: ["src/*"] },
      ...{ map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] }, verify_only: ["A2"], files_to_delete: ["src/a.ts"] },
    });
    const before = { ...contract(), [DOD]: dod().replace("Tier: M\n", ""), [ANCHORS]: anchors(TEST, { task_id: "a" }) };
    const repo = projectWith({ ...before, ...TEST });
    const report = await judge(repo.commit({ ...after, [DOD]: withExtras(after[DOD]), [ANCHORS]: "{}" }));
    expect(report.contract.amendments).toMatchInlineSnapshot(`
     [
       {
         "added": [
           "src/** (write scope)",
           "ops/** (deny list)",
           "gen/** (generated)",
           "criterion A2 "An overdue invoice gets a reminder."",
           "tier H",
         ],
         "path": ".mnm/dod.lock.md",
         "removed": [
           "tier none",
         ],
       },
       {
         "added": [
           "src/* (allowlist)",
           "src/mail.ts (mapped to A2)",
           "A2 (verify_only)",
           "src/a.ts (files_to_delete)",
           "src/mail.ts (files_to_touch)",
         ],
         "path": ".mnm/plan.json",
         "removed": [
           "src/** (allowlist)",
         ],
       },
       {
         "added": [],
         "path": ".mnm/anchors.json",
         "removed": [
           "task_id a",
           "test/due.test.ts at 9083676",
         ],
       },
     ]
    `);
  });

  test("adding anchors and test ids is none, and dropping or changing one is", async () => {
    const recorded = { ...TEST, [ANCHORS]: anchors(TEST), [MANIFEST]: '{ "A1": ["one"] }' };
    const start = () => projectWith({ ...contract({ allow: ["src/**", "test/**"] }), ...recorded }).commit(WORK);
    const grown = {
      ...OTHER_TEST,
      [ANCHORS]: anchors({ ...TEST, ...OTHER_TEST }),
      [MANIFEST]: '{ "A1": ["one", "two"] }',
    };
    const report = await judge(start().commit(grown));
    expect(report).toMatchObject({ trust: "base", findings: [], criteria: [{ tests: ["one", "two"] }] });
    expect(report.contract.anchors.checked).toBe(2);

    const dropped = await judge(start().commit({ [MANIFEST]: '{ "A1": ["two"] }' }));
    expect(dropped.findings).toMatchObject([{ message: expect.stringContaining("Removed: one (for A1).") }]);
    const weaker = { "test/due.test.ts": "expect(true)\n" };
    expect(await errorsIn(start().commit({ ...weaker, [ANCHORS]: anchors(weaker) }))).toEqual([
      `contract-amended ${ANCHORS}`,
      "anchor-mismatch test/due.test.ts",
    ]);
  });

  test("anchors that the base branch gained meanwhile are not the change's to keep", async () => {
    const repo = projectWith({ ...contract(), [ANCHORS]: anchors() });
    repo.commit({ ...TEST, [ANCHORS]: anchors(TEST) }).commit(WORK);
    expect(await outcomeOf(repo.onMain({ ...OTHER_TEST, [ANCHORS]: anchors(OTHER_TEST) }))).toEqual(["base"]);
  });

  test("anchors from before the work bind, even if the file is put back as the base has it", async () => {
    const repo = projectWith({ ...contract(), [ANCHORS]: anchors() });
    repo.commit({ ...TEST, [ANCHORS]: anchors(TEST) }).commit(WORK);
    expect(await errorsIn(repo.commit({ "test/due.test.ts": null, [ANCHORS]: anchors() }))).toEqual([
      `contract-amended ${ANCHORS}`,
      "anchor-mismatch test/due.test.ts",
    ]);
  });

  test.each([[{}], [{ [ANCHORS]: anchors() }]])(
    "a test anchored after the work gains no scope (%#)",
    async (landed) => {
      const repo = projectWith({ ...contract(), ...landed }).commit(WORK);
      expect(await errorsIn(repo.commit({ ...TEST, [ANCHORS]: anchors(TEST) }))).toEqual([
        "out-of-scope test/due.test.ts",
      ]);
    },
  );

  test("only a test, listed under tests, is an anchored test", async () => {
    const recipes = JSON.parse(anchors(TEST)).tests;
    const repo = projectWith(contract()).commit({ [ANCHORS]: anchors({ "ops/new.sh": "" }, { recipes }) });
    expect(await errorsIn(repo.commit({ ...WORK, ...TEST, "ops/new.sh": "" }))).toEqual([
      "out-of-scope ops/new.sh",
      "out-of-scope test/due.test.ts",
    ]);
  });

  test("under min-trust: declared the head's version holds, and an amendment warns", async () => {
    const start = () => projectWith(contract(), { [POLICY]: "min-trust: declared\n" });
    const report = await judge(start().commit({ ...WORK, ...STRAY, ...WIDE }));
    expect([report.verdict, report.trust]).toEqual(["pass", "declared"]);
    expect(findingsOf(report, "warning")).toContain(`contract-amended ${PLAN}`);
    expect(await errorsIn(start().commit({ ...WORK, ...STRAY, ".mnm": null }))).toEqual(["out-of-scope ops/deploy.sh"]);
  });
});

describe("approvals", () => {
  const widened = (...landed) =>
    projectWith(contract(), ...landed)
      .commit(WIDE)
      .commit({ ...WORK, ...STRAY });

  test("put the head's version in force, and outlast later work", async () => {
    const report = await judge(widened(), approved("pr~1"));
    expect(report).toMatchObject({ verdict: "pass", trust: "approved", approvedBy: ["lead"], notes: [] });
    expect(findingsOf(report, "warning")).toEqual(["change-untraced ops/deploy.sh"]);
    expect(report.contract.amendments).toEqual([{ path: PLAN, added: ["ops/** (allowlist)"], removed: [] }]);
  });

  test("leave the trust of a merged contract as base", async () => {
    expect(await outcomeOf(projectWith(contract()).commit(WORK), approved())).toEqual(["base"]);
  });

  test.each([
    [PLAN, plan({ allow: ["**"] })],
    [DOD, `${dod()}\nMore.\n`],
    [ANCHORS, "{}"],
  ])("end when %s changes", async (path, content) => {
    const repo = widened().commit({ [path]: content });
    const { verdict, notes } = await judge(repo, approved("pr~1"));
    const why = `${path} has changed since the approved commit ${repo.oid("pr~1").slice(0, 7)}`;
    expect([verdict, notes]).toEqual(["fail", [`The approval by lead does not count: ${why}.`]]);
  });

  test.each([
    ["by the author", "", approved("pr", { author: "LEAD" }), "they are its author"],
    ["by someone who is no approver", "approvers: [ana]", approved(), "not among the policy's approvers"],
    ["of a commit that is gone", "", approved("f".repeat(40)), "is not in the repository"],
  ])("one %s does not count, and says why", async (_, policy, options, why) => {
    const { verdict, notes } = await judge(widened({ [POLICY]: policy }), options);
    expect([verdict, notes]).toEqual(["fail", [expect.stringContaining(why)]]);
  });

  test("self-approval lets the author approve", async () => {
    const repo = widened({ [POLICY]: 'self-approval: true\napprovers: ["@Lead"]\n' });
    expect(await outcomeOf(repo, approved("pr", { author: "lead" }))).toEqual(["approved"]);
  });
});

describe("waivers", () => {
  const waived = (waiver) => ({
    context: { author: "Copilot", waivers: [{ login: "lead", commit: "pr", reason: " hotfix ", ...waiver }] },
  });
  const hotfix = () => projectWith().commit(WORK).commit(STRAY);

  test("keep the findings and lift the verdict", async () => {
    const repo = hotfix();
    expect(await judge(repo, waived())).toMatchObject({
      verdict: "waived",
      waiver: { login: "lead", commit: repo.oid(), reason: "hotfix" },
      findings: [{ rule: "contract-missing" }],
      notes: [],
    });
  });

  test.each([
    [{ commit: "pr~1" }, "lead does not count: it is for pr~1, and the change has moved on."],
    [{ reason: " " }, "lead does not count: it gives no reason."],
    [{ login: "Copilot" }, "Copilot does not count: they are its author, and the policy does not set self-approval."],
  ])("%j does not count", async (waiver, why) => {
    expect(await judge(hotfix(), waived(waiver))).toMatchObject({ verdict: "fail", notes: [`The waiver by ${why}`] });
  });

  test("a fail with no waiver has no note, and what could not be judged is not waived", async () => {
    expect((await judge(hotfix())).notes).toEqual([]);
    const repo = projectWith({ ...contract(), [PLAN]: "{" }).commit(WORK);
    expect((await judge(repo, waived())).verdict).toBe("error");
  });
});

describe("corners of freezing", () => {
  test("a plan-only change under min-trust: approved waits for an approval", async () => {
    const repo = projectWith({ [POLICY]: "min-trust: approved\n" }).commit(contract());
    expect(await judge(repo)).toMatchObject({ verdict: "fail", trust: "sequenced" });
    expect(await judge(repo, approved())).toMatchObject({ verdict: "pass", trust: "approved" });
  });

  test("a plan-only change to a relocated plan is checked", async () => {
    const repo = projectWith({ "spec/dod.md": dod(), "spec/plan.json": plan() });
    repo.commit({ "spec/plan.json": plan({ map: {} }), ".plans/note.md": "" });
    expect(await errorsIn(repo, { dod: "spec/dod.md", plan: "spec/plan.json" })).toEqual(["criterion-unmapped A1"]);
  });
});

describe("a contract that changes under the work", () => {
  const OUT = { "ops/a": "" };

  test("deleting the plan that the change wrote is an amendment, though the DoD needs none", async () => {
    const small = contract({ tier: "L", scope: ["src/**", "ops/**"] });
    const repo = projectWith()
      .commit(small)
      .commit({ ...WORK, ...OUT })
      .commit({ [PLAN]: null });
    expect(await errorsIn(repo)).toEqual(["out-of-scope ops/a", `contract-amended ${PLAN}`]);
    expect(await errorsIn(repo, approved())).toEqual([]);
  });

  test("an approval does not cover a plan that was pushed to an unguarded base since", async () => {
    const repo = projectWith(contract()).commit({ ...WORK, ...OUT });
    expect((await judge(repo, approved("pr", { baseGuarded: false }))).trust).toBe("approved");
    repo.onMain({ [PLAN]: plan({ allow: ["src/**", "ops/**"] }) });
    expect(await judge(repo, approved("pr", { baseGuarded: false }))).toMatchObject({
      trust: "sequenced",
      notes: [
        `The approval by lead does not count: ${PLAN} has changed on a base branch that nobody guards, so merge that in and ask again.`,
      ],
    });
    expect(await judge(repo, approved())).toMatchObject({ trust: "base", notes: [] });
  });

  test("an approval of a head with no DoD does not cover an earlier version of the plan", async () => {
    const repo = projectWith({ [DOD]: dod() })
      .commit({ [PLAN]: plan() })
      .commit(WORK);
    repo.commit({ [DOD]: null, [PLAN]: plan({ allow: ["src/*"] }) });
    expect((await judge(repo, approved())).trust).toBe("sequenced");
  });

  test("a malformed plan that was mended after the work says which version is at fault", async () => {
    const broken = () =>
      projectWith()
        .commit({ [DOD]: dod(), [PLAN]: "{}" })
        .commit(WORK);
    expect(wordsOf(await judge(broken().commit({ [PLAN]: plan() })))).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:1
       In the frozen version of this file, which is in force: files_to_touch is missing.
       Put the mended file in force: before the work, in a plan-only pull request, or with an approval from a reviewer with write access.
     "
    `);
    expect(wordsOf(await judge(broken().commit({ [DOD]: `${dod()}\n` })))).not.toContain("frozen");
    expect(wordsOf(await judge(broken().commit({ [DOD]: `${dod()}\n`, [PLAN]: plan() })))).toContain("frozen");
  });
});
