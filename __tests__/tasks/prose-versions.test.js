// Which version of a planning tool's plan is in force, and what is read beside it.
import { showLocal } from "../../src/engine/ask.ts";
import { generatedOnBase } from "../../src/evidence/git-patterns.ts";
import { listTasks } from "../../src/engine/tasks.ts";
import { withChange } from "../../src/engine/local.ts";
import { MAIL, STRAY, WORK, projectWith } from "../support/contract.js";
import { approved, boundsFrom, findingsOf, judge } from "../support/judge.js";
import { GSD_PLAN, GSD_SUMMARY, SPECIFY, TASKS, gsd, outcomeOf, specKit, ticked } from "../support/plans.js";

const WIDER = gsd(["src/due.ts", "ops/deploy.sh"]);
const trustOf = async (repo, options) => (await judge(repo, options)).trust;

describe("trust", () => {
  test("in a base that nobody guards is only that of the order", async () => {
    expect(await trustOf(projectWith(gsd()).commit(WORK), { context: { baseGuarded: false } })).toBe("sequenced");
    expect(await trustOf(projectWith(gsd()).commit(WORK), { context: { baseGuarded: true } })).toBe("base");
  });

  test("is not lowered by an approval of a merged plan, and is raised by one of a new plan", async () => {
    expect(await trustOf(projectWith(gsd()).commit(WORK), approved())).toBe("base");
    expect(await trustOf(projectWith(SPECIFY).commit({ ...ticked(), ...WORK }), approved())).toBe("approved");
  });

  test("starts with the first version that names a file", async () => {
    const vague = specKit(["Remind people"]);
    expect(await trustOf(projectWith({ ...SPECIFY, ...vague }).commit({ ...ticked(), ...WORK }))).toBe("declared");
    expect(
      await trustOf(
        projectWith({ ...SPECIFY, ...vague })
          .commit(specKit())
          .commit(WORK),
      ),
    ).toBe("sequenced");
  });

  test("in a plan that names none is that of its first version", async () => {
    const done = { ...specKit(["x Remind people"]), ...WORK };
    expect(await trustOf(projectWith({ ...SPECIFY, ...specKit(["Remind people"]) }).commit(done))).toBe("base");
    expect(await trustOf(projectWith(SPECIFY).commit(done))).toBe("declared");
  });

  test("outlasts the deletion of the plan that the change finishes", async () => {
    expect(await judge(projectWith(gsd()).commit({ [GSD_PLAN]: null, ...WORK }))).toMatchObject({
      ...{ verdict: "pass", trust: "base", findings: [] },
      contract: { plan: GSD_PLAN, allowlist: ["src/due.ts"] },
    });
  });

  test("in uncommitted work is that of a plan which no work precedes", async () => {
    const { bounds } = await boundsFrom("question", projectWith(SPECIFY).commit(specKit()));
    expect([bounds.tasks[0].trust, bounds.tasks[0].contract.scope.allowlist.length]).toEqual(["sequenced", 1]);
  });

  test("in a merged plan is not lowered by its summary, even where it names no file", async () => {
    const { trust, contract } = await judge(projectWith(gsd([])).commit({ ...GSD_SUMMARY, ...WORK }));
    expect([trust, contract.plan]).toEqual(["base", GSD_PLAN]);
  });

  test("in a new plan is not raised by a summary that the base has", async () => {
    expect(await trustOf(projectWith(GSD_SUMMARY).commit({ ...gsd([]), ...WORK }))).toBe("declared");
  });

  test("in a new plan covers no document that came after the work began", async () => {
    const later = { "specs/004-remind/plan.md": "## Files to modify\n\n- `ops/deploy.sh`\n" };
    const repo = projectWith(SPECIFY)
      .commit(specKit())
      .commit({ ...WORK, ...later });
    expect((await judge(repo)).contract.allowlist).toEqual(["src/due.ts"]);
  });

  test("in a plan-only change is that of the order", async () => {
    const report = await judge(projectWith(SPECIFY).commit(specKit(["Remind people"])));
    expect(report).toMatchObject({ planOnly: true, trust: "sequenced", notes: [] });
  });

  test("freezes the version that the work began under", async () => {
    const repo = projectWith({ ".planning/STATE.md": "" })
      .commit(gsd())
      .commit({ ...WORK, ...STRAY })
      .commit(WIDER);
    expect(await outcomeOf(repo)).toEqual([
      "fail",
      "error out-of-scope ops/deploy.sh",
      `warning contract-amended ${GSD_PLAN}`,
    ]);
  });
});

describe("an approval", () => {
  test("ends when the plan changes, and not when a summary is added", async () => {
    const repo = projectWith(gsd()).commit(WORK).commit(WIDER).commit(GSD_SUMMARY);
    expect(await judge(repo, approved("pr~"))).toMatchObject({ trust: "approved", approvedBy: ["lead"], notes: [] });
    expect(await judge(repo, approved("pr~2"))).toMatchObject({
      approvedBy: [],
      notes: [
        `The approval by lead does not count: ${GSD_PLAN} has changed since the approved commit ${repo.oid("pr~2").slice(0, 7)}.`,
      ],
    });
  });

  test("needs a commit that is there, and someone other than the author", async () => {
    const context = {
      author: "Copilot",
      approvals: [
        { login: "lead", commit: "gone" },
        { login: "Copilot", commit: "pr" },
      ],
    };
    expect((await judge(projectWith(gsd()).commit({ ...WORK, ...GSD_SUMMARY }), { context })).notes).toEqual([
      expect.stringContaining("gone is not in the repository"),
      expect.stringContaining("self-approval"),
    ]);
  });
});

test("a widening lists the paths gained and the bans lifted", async () => {
  const banning = specKit(undefined, { notes: "Do not modify `ops/deploy.sh`.\n" });
  const repo = projectWith({ ...SPECIFY, ...banning }).commit({
    ...specKit(["Update `src/due.ts` and `src/mail.ts`"]),
    ...WORK,
  });
  expect((await judge(repo)).contract.amendments).toEqual([
    { path: TASKS, added: ["src/mail.ts"], removed: ["ops/deploy.sh (deny list)"] },
  ]);
});

test("a far file is told to wait for an approval only where the plan has gained something", async () => {
  const { findings } = await judge(projectWith(gsd()).commit({ ...WORK, ...STRAY }), { task: "02-01" });
  expect(findings[0].fix).toContain("add it to the plan's files");
});

describe("the contract", () => {
  const digestOf = async (files) => (await judge(projectWith(SPECIFY).commit(files))).contract.digest;

  test("has a digest that a tick leaves alone, and a path or a criterion does not", async () => {
    const reworded = { ...specKit(), "specs/004-remind/spec.md": "## Requirements\n\n- **FR-001**: It MUST wait.\n" };
    const digests = await Promise.all(
      [specKit(), ticked(), specKit(["Update `src/mail.ts` (FR-001)"]), reworded].map(digestOf),
    );
    expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 0, 2, 3]);
  });

  test("is placed at its criteria and its steps or, with neither, at its first document", async () => {
    const placesOf = async (files) => {
      const { dod, plan } = (await judge(projectWith(SPECIFY).commit(files))).contract;
      return [dod, plan];
    };
    expect(await placesOf(specKit(["Remind people"]))).toEqual(["specs/004-remind/spec.md", TASKS]);
    expect(await placesOf({ "specs/004-remind/plan.md": "# Plan\n" })).toEqual([
      "specs/004-remind/plan.md",
      "specs/004-remind/plan.md",
    ]);
  });

  test("of two tools is strict only if both lists are closed, and finished only if both are", async () => {
    const repo = projectWith({ ...SPECIFY, ...gsd(), ...GSD_SUMMARY, ...specKit(["Update `src/mail.ts` (FR-001)"]) });
    const report = await judge(repo.commit({ ...MAIL, ...STRAY }, "Mnm-Task: 02-remind/02-01", "Mnm-Task: 004-remind"));
    expect([
      report.contract.source,
      report.otherContracts[0].source,
      report.verdict,
      findingsOf(report, "warning"),
    ]).toEqual(["gsd", "spec-kit", "pass", ["out-of-scope ops/deploy.sh"]]);
  });

  test("says how many lines could not be read, which show lists", async () => {
    const repo = projectWith(SPECIFY).commit({
      ...specKit(["Update `src/due.ts`", "Create `../outside/a.ts`"]),
      ...WORK,
    });
    expect((await judge(repo)).notes).toEqual([
      "1 line of the plan could not be read, and granted nothing. mnm-gate show lists them.",
    ]);
    expect((await showLocal({ folder: repo.folder, base: "main" })).inertLines).toMatchObject([{ line: 4 }]);
  });

  test("that names no file says that no scope was checked", async () => {
    const { notes } = await judge(projectWith(SPECIFY).commit({ ...specKit(["Remind people"]), ...WORK }));
    expect(notes).toEqual(["The plan of 004-remind names no file, so its scope was not checked."]);
  });
});

test("a survey owes the criteria that have an open step, and leaves out a plan that is being deleted", async () => {
  const spec = {
    "specs/004-remind/spec.md": "## Requirements\n\n- **FR-001**: It MUST remind.\n- **FR-002**: It MUST stop.\n",
  };
  const steps = ["x Update `src/due.ts` (FR-001)", "x Update `src/due.ts` (FR-002)", "Update `src/mail.ts` (FR-002)"];
  const repo = projectWith({
    ...SPECIFY,
    ...specKit(steps),
    ...spec,
    ...ticked({ id: "003-done" }),
    ...gsd(),
    ...GSD_SUMMARY,
  });
  const plans = await withChange({ folder: repo.commit({ [GSD_PLAN]: null }).folder, base: "main" }, listTasks);
  expect(
    plans
      .filter(({ task }) => task.isKept)
      .map(({ inForce, owed }) => [inForce.contract.task, inForce.delivered, owed.map(({ id }) => id)]),
  ).toEqual([
    ["003-done", ["FR-001"], []],
    ["004-remind", ["FR-001"], ["FR-002"]],
  ]);
});

describe("a ticked step", () => {
  const stepsOf = (steps, base = {}, work = WORK) =>
    projectWith({ ...SPECIFY, ...base }).commit({ ...specKit(steps), ...work });
  const doubtsOf = async (...given) =>
    (await judge(stepsOf(...given))).findings
      .filter(({ rule }) => rule === "step-not-done")
      .map(({ severity, message }) => `${severity} ${message.split(": ").at(-1)}`);

  test("that lacks its work is pointed at by its line", async () => {
    const { findings } = await judge(
      stepsOf(["x Create `src/sms.ts`", "x Update `src/mail.ts`", "x Update `src/due.ts`"]),
    );
    expect(findings).toMatchObject([
      { severity: "error", path: TASKS, line: 3 },
      { severity: "warning", path: TASKS, line: 4 },
    ]);
  });

  test.each([
    ["needs only one of the files that it updates", ["x Update `src/due.ts` and `src/mail.ts`"], []],
    ["needs all that it creates", ["x Create `src/due.ts` and `src/sms.ts`"], ["error src/sms.ts."]],
    ["may have guessed the folder wrongly", ["x Create `lib/Due.ts` and `src/due.ts`"], []],
    ["needs each name in braces", ["x Create `src/due.{ts,css}`"], ["error src/due.css."]],
    [
      "is only doubted where a glob matches nothing",
      ["x Create `src/d*.ts`", "x Create `src/x*.ts`"],
      ["warning src/x*.ts."],
    ],
    ["may create by a glob", ["x Create `src/*.ts`"], []],
    ["may create a folder, which git cannot show", ["x Create `src/sms/` and `src/due.ts`"], []],
    [
      "needs a file that it says to update",
      ["x Update `src/due.ts` and `test/sms.test.ts`"],
      ["error test/sms.test.ts."],
    ],
    [
      "may have had the name wrong, where the change wrote beside it",
      ["x Update `src/overdue.ts`"],
      ["warning src/overdue.ts."],
    ],
    [
      "owes nothing where it only runs a file",
      ["x Re-run the suite, as in `src/mail.ts`", "x Verify: `src/mail.ts` sends"],
      [],
    ],
    ["owes nothing where it says that it was skipped", ["x Update `src/mail.ts` (skipped)"], []],
    ["may name no file", ["x Think it over", "x Update `src/due.ts`"], []],
  ])("%s", async (_, steps, doubts) => {
    expect(await doubtsOf(steps)).toEqual(doubts);
  });

  test("shares one warning with the others of its document, where many have no work", async () => {
    const doubts = await doubtsOf(["x Update `src/mail.ts`", "x Fix `src/mail.ts`", "x Extend `src/mail.ts`"]);
    expect(doubts).toEqual([
      "warning src/mail.ts. The same goes for 2 more steps.",
      ...Array(2).fill("notice src/mail.ts."),
    ]);
  });

  test("may have had a migration's number wrong", async () => {
    expect(await doubtsOf(["x Create `db/0024_sms.sql`"], {}, { "db/0025_sms.sql": "x\n" })).toEqual([]);
  });

  test("is not excused by the change's own .gitignore", async () => {
    expect(await doubtsOf(["x Create `src/sms.ts`"], {}, { ".gitignore": "sms.ts\n" })).toEqual(["error src/sms.ts."]);
  });

  test("does not create a file that the change deletes", async () => {
    expect(await doubtsOf(["x Create `src/mail.ts`"], {}, { "src/mail.ts": null })).toEqual(["error src/mail.ts."]);
  });

  test.each([
    [".gitignore", "config\n", []],
    [".gitignore", "# local\r\n\r\n/web/config/  \r\n", []],
    ["web/.gitignore", "*.json\n", []],
    ["ops/.gitignore", "*.json\n", ["error web/config/local.json."]],
    [".gitignore", "*.json\n!local.json\n", ["error web/config/local.json."]],
    [".gitignore", "#config\n", ["error web/config/local.json."]],
    ["not.gitignore", "config\n", ["error web/config/local.json."]],
  ])("may create what git ignores: %s with %j gives %j", async (file, text, doubts) => {
    expect(await doubtsOf(["x Create `web/config/local.json`", "x Update `src/due.ts`"], { [file]: text })).toEqual(
      doubts,
    );
  });

  test("is still doubted where an ignored file is there and unchanged", async () => {
    const repo = projectWith(SPECIFY, { ".gitignore": "mail.ts\n" }).commit({
      ...specKit(["x Update `src/mail.ts`", "x Update `src/due.ts`"]),
      ...WORK,
    });
    expect(await outcomeOf(repo)).toEqual(["pass", `warning step-not-done ${TASKS}`]);
  });

  test("looks for earlier work on the base alone, and for each plan since its own arrival", async () => {
    const next = specKit(["x Update `src/mail.ts`"]);
    const repo = projectWith({ ...SPECIFY, ...gsd() }, WORK)
      .commit({ ...GSD_SUMMARY, ...next })
      .commit({ "NOTES.md": "" });
    expect(await outcomeOf(repo)).toEqual(["pass", `warning step-not-done ${TASKS}`]);
  });

  test("counts work that landed with the plan", async () => {
    const repo = projectWith({ "a.md": "" }, { ...gsd(), ...WORK }).commit(GSD_SUMMARY);
    expect(await outcomeOf(repo)).toEqual(["pass"]);
  });
});

describe(".gitattributes", () => {
  const generatedBy = async (files) => {
    const patterns = await withChange({ folder: projectWith(files).folder, base: "main" }, generatedOnBase);
    return patterns.map(({ text, path, line }) => `${path}:${line} ${text}`);
  };

  test("is read as git reads it", async () => {
    const rows = [
      ...[
        "*.snap linguist-generated",
        '"my docs/api.json" linguist-generated=true',
        "  gen/** -diff text linguist-generated eol=lf",
      ],
      ...["a.snap -linguist-generated", "b.snap !linguist-generated", "c.snap linguist-generated=false"],
      ...[
        "# d.snap linguist-generated",
        "e.snap linguist-generated-not",
        "f.snap not-linguist-generated",
        "../g linguist-generated",
      ],
    ];
    expect(
      await generatedBy({ ".gitattributes": rows.join("\n"), "web/.gitattributes": "/out.js linguist-generated\r\n" }),
    ).toEqual([
      ...[".gitattributes:1 **/*.snap", ".gitattributes:2 my docs/api.json", ".gitattributes:3 gen/**"],
      ...[".gitattributes:4 !**/a.snap", ".gitattributes:5 !**/b.snap", ".gitattributes:6 !**/c.snap"],
      "web/.gitattributes:1 web/out.js",
    ]);
  });

  test("marks nothing where it is over the limit, or only has such a name", async () => {
    const row = "*.snap linguist-generated\n";
    expect(await generatedBy({ ".gitattributes": row.repeat(3_000), "old.gitattributes": row })).toEqual([]);
  });
});
