// A change that is held to several contracts, as a release branch is.
import { withChange } from "../../src/engine/local.ts";
import { listTasks } from "../../src/engine/tasks.ts";
import { FOR_MAIL, MAIL, POLICY, STRAY, WORK, inFolder, projectWith } from "../support/contract.js";
import { accepting, approved, errorsIn, findingsOf, judge, tasksIn } from "../support/judge.js";

const small = (name, scope, rest) => {
  const file = `.mnm/tasks/${name}/dod.lock.md`;
  return { [file]: inFolder(name, { tier: "L", scope, ...rest })[file] };
};
const DUE = small("due", ["src/due.ts"]);
const MAILER = small("mail", ["src/mail.ts"]);
const dodOf = (name) => `.mnm/tasks/${name}/dod.lock.md`;

/** Lands each list of commits on the branch pr, from a branch of its own. */
function release(branches, { squash = false, inParallel = false, repo = projectWith() } = {}) {
  branches.forEach((commits, index) => {
    repo.branch(`task-${index}`, inParallel ? "main" : "pr");
    for (const files of commits)
      repo.commit(files, `Mnm-Role: ${commits.indexOf(files) === 0 ? "planner" : "executor"}`);
    repo.switch("pr").git("merge", "--quiet", ...(squash ? ["--squash"] : ["--no-ff", "--no-commit"]), `task-${index}`);
    const body = squash ? "\n\n* Start\n\nMnm-Role: planner\n\n* Work\n\nMnm-Role: executor" : "";
    repo.git("commit", "--quiet", "--message", `Task ${index} (#${index + 1})${body}`);
  });
  return repo;
}
const BOTH = [
  [DUE, WORK],
  [MAILER, MAIL],
];

describe("a release branch", () => {
  test.each([
    ["merged in turn", {}],
    ["merged from branches that began together", { inParallel: true }],
    ["squashed", { squash: true }],
  ])("passes with tasks that were %s, and fails for a file that no scope admits", async (_, options) => {
    const repo = release(BOTH, options);
    const report = await judge(repo);
    expect([report.verdict, report.trust, tasksIn(report), report.findings]).toEqual([
      "pass",
      "sequenced",
      "due + mail",
      [],
    ]);
    expect(await errorsIn(repo.commit(STRAY))).toEqual(["out-of-scope ops/deploy.sh"]);
  });

  test("is held to every task's bans", async () => {
    const banning = small("due", ["src/"], { deny: ["src/mail.ts"] });
    expect(await errorsIn(release([[banning, WORK], BOTH[1]]))).toEqual(["out-of-scope src/mail.ts"]);
  });

  test("owes every task's criteria, each under its task's name", async () => {
    const report = await judge(release([[inFolder("due"), WORK], [inFolder("mail", FOR_MAIL)]]));
    expect(findingsOf(report)).toEqual(["criterion-untouched mail/A1"]);
    expect(report.criteria.map(({ id, status }) => `${id} ${status}`)).toEqual(["due/A1 touched", "mail/A1 untouched"]);
    expect(report.files.find(({ path }) => path === "src/due.ts").criteria).toEqual(["due/A1"]);
  });

  test("still sees a contract that was widened after its own work", async () => {
    const wider = small("mail", ["src/mail.ts", "ops/"]);
    const errors = await errorsIn(release(BOTH).commit(wider).commit(STRAY));
    expect(errors).toEqual(["out-of-scope ops/deploy.sh", `contract-amended ${dodOf("mail")}`]);
  });

  test("is held to a task that was planned on main too, where its commits name that", async () => {
    const repo = release([BOTH[1]], { repo: projectWith(DUE).commit(WORK, "Mnm-Task: due") });
    const report = await judge(repo);
    expect([report.verdict, tasksIn(report)]).toEqual(["pass", "mail + due"]);
  });

  test("may remove finished tasks, whose scopes then admit nothing", async () => {
    const done = () => projectWith(small("ops", ["ops/"]), STRAY);
    const repo = release(BOTH, { repo: done() }).commit({ [dodOf("ops")]: null });
    expect((await judge(repo)).findings).toEqual([]);
    expect(await errorsIn(repo.commit({ "ops/new.sh": "" }))).toEqual(["out-of-scope ops/new.sh"]);
  });

  test("finishes all its tasks when it lands", async () => {
    const { folder } = release(BOTH).land({ squash: true, message: "Release\n\nMnm-Task: due" });
    const tasks = await withChange({ folder, base: "main" }, listTasks);
    expect(tasks.map(({ id, isFinished }) => [id, isFinished])).toEqual([
      ["due", true],
      ["mail", true],
    ]);
  });
});

describe("a further contract", () => {
  const LATE = [`contract-amended ${dodOf("mail")}`];

  test("that is first committed after work began is an amendment, which an approval clears", async () => {
    const repo = projectWith().commit(DUE).commit(WORK).commit(MAILER).commit(MAIL);
    expect(await errorsIn(repo)).toEqual(LATE);
    expect((await judge(repo, approved())).verdict).toBe("pass");
  });

  test("that comes before any work is a warning", async () => {
    const report = await judge(
      projectWith()
        .commit(DUE)
        .commit(MAILER)
        .commit({ ...WORK, ...MAIL }),
    );
    expect([report.verdict, findingsOf(report, "warning")]).toEqual(["pass", LATE]);
  });

  test("is no way round the merged task that the branch is named after", async () => {
    const repo = projectWith(DUE)
      .commit(MAILER, "Mnm-Task: mail")
      .commit({ ...WORK, ...MAIL });
    expect(await errorsIn(repo, { context: { branch: "agent/due" } })).toEqual(LATE);
  });

  test("is only a warning under min-trust: declared", async () => {
    const repo = projectWith({ [POLICY]: "min-trust: declared\n" })
      .commit(DUE)
      .commit(WORK)
      .commit(MAILER)
      .commit(MAIL);
    const report = await judge(repo);
    expect([report.verdict, findingsOf(report, "warning")]).toEqual(["pass", LATE]);
  });
});

test("a lone contract that comes with its work is not taken for a squash by its subject", async () => {
  const repo = projectWith().write({ ...DUE, ...WORK });
  repo.git("add", "--all");
  repo.git("commit", "--quiet", "--message", "Fix the reminder (#12)");
  expect((await judge(repo)).trust).toBe("declared");
});

describe("an ambiguous task", () => {
  const ambiguous = (policy = "") => projectWith({ [POLICY]: policy }, { ...DUE, ...MAILER }).commit(WORK);

  test("cannot be judged, and says how an approver lifts that", async () => {
    const { verdict, findings } = await judge(ambiguous());
    expect([verdict, findings.map(({ rule }) => rule)]).toEqual(["error", ["task-ambiguous"]]);
    expect(findings[0].command).toMatch(/^\/mnm accept \w{40}$/);
  });

  test.each([
    ["an acceptance", accepting({ commit: "pr" })],
    ["a waiver", { context: { author: "Copilot", waivers: [{ login: "lead", commit: "pr", reason: "hotfix" }] } }],
  ])("is lifted by %s", async (_, options) => {
    expect((await judge(ambiguous(), options)).verdict).toBe("waived");
  });

  test("is not lifted by the author, nor for a later push", async () => {
    const repo = ambiguous();
    const seen = accepting({ commit: repo.oid() });
    expect((await judge(repo, accepting({ login: "Copilot", commit: "pr" }))).verdict).toBe("error");
    expect((await judge(repo.commit(STRAY), seen)).verdict).toBe("error");
  });

  test("shows what holds with no contract, so that its approver sees that too", async () => {
    const repo = ambiguous("protected: [ops/]\n").commit(STRAY);
    expect(await errorsIn(repo)).toEqual(["task-ambiguous", "protected-path ops/deploy.sh"]);
  });
});
