// Which of a planning tool's plans a change works on.
import { showLocal } from "../../src/engine/ask.ts";
import { MAIL, POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { times } from "../support/history.js";
import { boundsFrom, judge, taskOf, tasksIn } from "../support/judge.js";
import { GSD_PLAN, GSD_SUMMARY, SPECIFY, gsd, outcomeOf, specKit, ticked } from "../support/plans.js";

const updating = (id, file, mark = "") => specKit([`${mark}Update \`${file}\` (FR-001)`], { id });
const MAIL_PLAN = updating("005-mail", "src/mail.ts");
const merged = (lists) => Object.assign({}, ...lists);
const taskFrom = async (stance, repo, upcoming, options) =>
  (await boundsFrom(stance, repo, upcoming, options)).bounds.tasks.map(({ contract }) => contract.task).join(" + ") ||
  undefined;
const planned = () => projectWith({ ...SPECIFY, ...specKit(), ...MAIL_PLAN });
const committedAs = (repo, ...subjects) => {
  for (const subject of subjects) repo.git("commit", "--all", "--allow-empty", "--message", subject);
  return repo;
};

describe("a name", () => {
  test.each([
    ["specs/005-mail", "005-mail"],
    ["specs/005-mail/", "005-mail"],
    ["Specs/005-mail/tasks.md", "005-mail"],
    ["specs/005-ma", undefined],
    ["specs", undefined],
  ])("may be a folder or a file: %s is %s", async (task, expected) => {
    expect(await taskOf(planned().commit(WORK), { task })).toBe(expected);
  });

  test("that is misspelt does not turn the gate off", async () => {
    const repo = projectWith({ ...SPECIFY, ...specKit(), [POLICY]: "rules: { contract-missing: off }\n" }).commit(WORK);
    expect(await judge(repo, { task: "004-remnid" })).toMatchObject({
      verdict: "error",
      findings: [{ rule: "task-ambiguous" }],
    });
    await expect(showLocal({ folder: repo.folder, task: "004-remnid" })).rejects.toThrow(
      'No plan is named "004-remnid".',
    );
  });

  test("may be the branch that is checked out", async () => {
    const repo = planned().branch("005-mail").commit(WORK);
    expect(await taskOf(repo, { head: "005-mail" })).toBe("005-mail");
  });

  test.each([
    ["Finish 005-mail, at last", "005-mail"],
    ["Finish 005-mailer", "004-remind"],
  ])("counts as a whole word of a subject: %s", async (subject, expected) => {
    expect(await taskOf(committedAs(planned().write(WORK), "Begin", subject))).toBe(expected);
  });

  test.each([
    ["feat(mail): remind", "mail"],
    ["Remind by mail", "remind"],
  ])("of one word counts only as a subject's scope: %s", async (subject, expected) => {
    const kiro = (id, file) => ({ [`.kiro/specs/${id}/tasks.md`]: `- [ ] 1. Update \`${file}\`\n` });
    const repo = projectWith({ ...kiro("mail", "src/mail.ts"), ...kiro("remind", "src/due.ts") }).write(WORK);
    expect(await taskOf(committedAs(repo, subject))).toBe(expected);
  });

  test("in a subject joins a touched plan, unless its own is finished", async () => {
    const work = { ...ticked(), ...WORK };
    expect(await taskOf(committedAs(planned().write(work), "Start 005-mail"))).toBe("004-remind + 005-mail");
    const done = projectWith({ ...SPECIFY, ...specKit(), ...updating("005-mail", "src/mail.ts", "x ") });
    expect(await taskOf(committedAs(done.write(work), "As in 005-mail"))).toBe("004-remind");
  });

  test("of a finished plan makes a follow-up for the check, and binds no hook", async () => {
    const [repo, onBranch] = [
      projectWith({ ...SPECIFY, ...ticked() }).commit(WORK),
      { context: { branch: "004-remind" } },
    ];
    const report = await judge(repo, onBranch);
    expect(report).toMatchObject({ trust: "sequenced", criteria: [{ status: "delivered" }] });
    expect(report.findings).toMatchObject([{ rule: "task-finished", severity: "warning" }]);
    expect(await taskFrom("write", repo, [], onBranch)).toBeUndefined();
  });
});

describe("the next write", () => {
  const THREE = { ...SPECIFY, ...specKit(), ...MAIL_PLAN, ...updating("006-ship", "ops/deploy.sh") };

  test("starts the plan that names it, once the change has finished its own", async () => {
    const repo = projectWith(THREE).commit({ ...ticked(), ...WORK });
    expect(await taskFrom("write", repo, ["src/mail.ts"])).toBe("004-remind + 005-mail");
    expect(await taskFrom("write", repo, ["src/due.ts"])).toBe("004-remind");
  });

  test("starts none while one of its own is open", async () => {
    const repo = projectWith(THREE).commit({
      ...ticked(),
      ...specKit(["Update `ops/deploy.sh` now"], { id: "006-ship" }),
    });
    expect(await taskFrom("write", repo, ["src/mail.ts"])).toBe("004-remind + 006-ship");
  });
});

describe("a guess", () => {
  test("needs a file in common, and the finding then names the tool", async () => {
    const report = await judge(projectWith({ ...SPECIFY, ...specKit() }).write(STRAY), { head: undefined });
    expect(report.findings).toMatchObject([
      { rule: "contract-missing", severity: "notice", message: expect.stringContaining("spec-kit") },
    ]);
    expect(report.planOnly).toBe(false);
  });

  test("is the only open plan, before any work", async () => {
    expect(await taskFrom("question", projectWith({ ...SPECIFY, ...specKit() }), [])).toBe("004-remind");
    expect(await taskFrom("question", planned(), [])).toBeUndefined();
  });

  test("gives way to a live contract, and a touched plan does not", async () => {
    const both = () => projectWith({ ...contract(), ...specKit(), [POLICY]: "plans: [spec-kit]\n" });
    expect(await taskOf(both().commit(WORK))).toBe("reminders");
    expect(await taskOf(both().commit({ ...WORK, ...STRAY }, "Mnm-Task: reminders"))).toBe("reminders");
    expect(await taskOf(both().commit(MAIL))).toBe("reminders");
    expect(await taskOf(both().commit({ ...WORK, ...ticked() }))).toBe("004-remind");
  });

  test("is missed by name where the policy lists a tool that has no plan yet", async () => {
    const { findings } = await judge(projectWith({ [POLICY]: "plans: [kiro]\n" }).commit(WORK));
    expect(findings[0].message).toMatch(/^No plan of kiro covers/);
  });

  test.each([
    [
      "half of the code, apart from tests, docs and manifests",
      ["ops/a.sh", "test/a.test.js", "README.md", "web/go.mod"],
      "004-remind",
    ],
    ["less than half of it", ["ops/a.sh", "ops/b.sh"], undefined],
  ])("of a plan that names %s", async (_, others, expected) => {
    const files = Object.fromEntries(others.map((path) => [path, "x\n"]));
    expect(await taskOf(planned().commit({ ...WORK, ...files }))).toBe(expected);
  });

  test("counts only the open steps' files once most of a plan is ticked", async () => {
    const plan = specKit(["x Update `src/due.ts`", "x Think it over", "Update `src/mail.ts`"]);
    const taskWith = (files) => taskOf(projectWith({ ...SPECIFY, ...plan }).commit(files));
    expect([await taskWith(WORK), await taskWith(MAIL)]).toEqual([undefined, "004-remind"]);
  });

  test("does not take a fix of one file for the work of a large plan", async () => {
    const large = specKit(["Update `src/due.ts`", ...times(10, (n) => `Update \`src/part${n}.ts\``)]);
    expect(await taskOf(projectWith({ ...SPECIFY, ...large }).commit(WORK))).toBeUndefined();
  });

  test.each([
    ["notice", ["pass", "warning out-of-scope ops/deploy.sh"]],
    ["error", ["fail", "error contract-missing", "warning out-of-scope ops/deploy.sh"]],
  ])("gives no error, and is no contract where one is required: contract-missing: %s", async (level, outcome) => {
    const policy = `rules: { contract-missing: ${level} }\n`;
    expect(await outcomeOf(projectWith({ ...gsd(), [POLICY]: policy }).commit({ ...WORK, ...STRAY }))).toEqual(outcome);
  });

  describe("among many plans", () => {
    const others = (count) => merged(times(count, (n) => updating(`1${n + 10}-other`, `lib/f${n}.ts`)));

    test("is the latest to land of those that cover as much", async () => {
      const repo = projectWith({ ...SPECIFY, ...others(2), ...updating("009-old", "src/due.ts") }, specKit(), {
        "a.md": "",
      });
      expect(await taskOf(repo.commit(WORK))).toBe("004-remind");
    });

    test.each([
      [11, "004-remind"],
      [12, undefined],
    ])("reaches back twelve plans: after %i newer ones it is %s", async (count, expected) => {
      expect(await taskOf(projectWith({ ...SPECIFY, ...specKit() }, others(count)).commit(WORK))).toBe(expected);
    });

    test("finds a plan that a merge brought", async () => {
      const repo = projectWith({ ...SPECIFY, ...others(4) })
        .commit(specKit())
        .land()
        .branch("work")
        .commit(WORK);
      expect(await taskOf(repo, { head: "work" })).toBe("004-remind");
    });
  });
});

describe("the archive", () => {
  const ARCHIVED = GSD_PLAN.replace("phases", "milestones/v1");

  test("is never guessed at, and a plan in it is finished", async () => {
    const repo = projectWith(gsd(undefined, ARCHIVED)).commit(WORK);
    expect(await taskOf(repo)).toBeUndefined();
    expect((await judge(repo, { task: "02-remind/02-01" })).findings).toMatchObject([{ rule: "task-finished" }]);
  });

  test("gives its name up to a new plan", async () => {
    const repo = projectWith(gsd(undefined, ARCHIVED)).commit({ ...gsd(["src/mail.ts"]), ...MAIL });
    expect(await judge(repo)).toMatchObject({
      trust: "declared",
      findings: [],
      contract: { plan: GSD_PLAN, allowlist: ["src/mail.ts"] },
    });
  });

  test("yields its latest version", async () => {
    const repo = projectWith({ ...gsd(["src/mail.ts"], ARCHIVED), ...gsd(undefined, ARCHIVED.replace("v1", "v2")) });
    expect((await judge(repo.commit(WORK), { task: "02-remind/02-01" })).contract.allowlist).toEqual(["src/due.ts"]);
  });

  test("may take over fifty plans at once, and the work then belongs to the one that stays", async () => {
    const old = (folder) =>
      merged(times(50, (n) => gsd(["lib/a.ts"], `.planning/${folder}/03-old/03-${n + 10}-PLAN.md`)));
    const gone = Object.fromEntries(Object.keys(old("phases")).map((path) => [path, null]));
    const repo = projectWith({ ...gsd(), ...old("phases") }).commit({
      ...gone,
      ...old("milestones/v1"),
      ...GSD_SUMMARY,
      ...WORK,
    });
    expect(await taskOf(repo)).toBe("02-remind/02-01");
  });

  test("yields to the documents outside it", async () => {
    const archived = {
      "openspec/changes/archive/2026-02-01-remind/proposal.md": "## Impact\n\n- Affected code: `src/mail.ts`\n",
    };
    const repo = projectWith({ ...archived, "openspec/changes/remind/tasks.md": "- [ ] 1.1 Update `src/due.ts`\n" });
    expect(await judge(repo.commit(WORK), { task: "remind" })).toMatchObject({
      findings: [],
      contract: { allowlist: ["src/due.ts"] },
    });
  });

  test("leaves a few moved plans in the change", async () => {
    const next = gsd(["src/mail.ts"], GSD_PLAN.replace("02-01", "02-02"));
    const repo = projectWith(gsd()).commit({
      [GSD_PLAN]: null,
      ...gsd(undefined, ARCHIVED),
      ...next,
      ...WORK,
      ...MAIL,
    });
    expect(await taskOf(repo)).toBe("02-remind/02-01 + 02-remind/02-02");
  });
});

test("a summary with no plan is no task", async () => {
  const report = await judge(
    projectWith({ ".planning/STATE.md": "", ...gsd(["a.ts"], GSD_PLAN.replace("02-01", "02-02")) }).commit({
      ...GSD_SUMMARY,
      ...WORK,
    }),
  );
  expect(report).toMatchObject({ contract: null, findings: [{ rule: "contract-missing" }] });
});

test("a change of plans alone is held to those that it touches, and at most to the last fifty", async () => {
  const plans = merged(times(51, (n) => gsd(["lib/a.ts"], `.planning/phases/03-new/03-${n + 10}-PLAN.md`)));
  const report = await judge(committedAs(projectWith(gsd()).commit(plans), "docs(02-01): plan ahead"));
  expect([report.planOnly, tasksIn(report).split(" + ")]).toEqual([true, times(50, (n) => `03-new/03-${n + 11}`)]);
});

test("a change of the tool's notes alone needs no plan", async () => {
  expect(await judge(projectWith(gsd()).commit({ ".planning/STATE.md": "Next\n" }))).toMatchObject({
    verdict: "pass",
    planOnly: true,
    contract: null,
    notes: [],
  });
});

describe("of more than fifty plans the last fifty count", () => {
  const plans = merged(times(51, (n) => gsd(["src/due.ts"], `.planning/phases/03-new/03-${n + 10}-PLAN.md`)));
  const LAST_FIFTY = times(50, (n) => `03-new/03-${n + 11}`).join(" + ");

  test("that a name fits", async () => {
    expect(await taskOf(projectWith(plans).commit(WORK), { task: ".planning/phases/03-new" })).toBe(LAST_FIFTY);
  });

  test("that come with the work", async () => {
    expect(await taskOf(projectWith(gsd()).commit({ ...plans, ...WORK }))).toBe(LAST_FIFTY);
  });
});
