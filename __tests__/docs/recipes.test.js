import fs from "node:fs";
import path from "node:path";
import { MAIL, PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";
import { callCli } from "../support/in-process.js";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runCli, runScript } from "../support/run.js";

const block = (heading, language = "yaml") => blocksIn("docs/recipes.md", language, heading)[0];
const WORKFLOW = { ".github/workflows/ci.yml": "on: push\n" };

/** The exit code, the verdict and the failing rules of the branch that is checked out. */
async function outcome(repo, context = {}) {
  const file = path.join(temporaryFolder(), "context.json");
  fs.writeFileSync(file, JSON.stringify(context));
  const { status, stdout } = await callCli(repo, ["check", "--context", file, "--format", "json"]);
  const { verdict, findings } = JSON.parse(stdout);
  return [status, verdict, ...findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule)].join(
    " ",
  );
}

const land = (repo, branch) => repo.switch("main").merge(branch);

test("with nothing written down", async () => {
  const suite = (head) => ({ "test/due.test.ts": `${head}("is due", () => {\n  expect(due()).toBe(1);\n});\n` });
  const repo = projectWith({ [POLICY]: block("With nothing written down"), ...suite("test") });
  expect(await outcome(repo.commit(WORK))).toBe("0 pass");
  expect(await outcome(repo.commit(suite("test.skip")))).toBe("1 fail test-weakened");
});

onPosix("with a frozen contract, and tidying up after its squash", async () => {
  const repo = projectWith().switch("main");
  await runCli(repo, ["init"]);
  const { status, stdout } = await runScript(repo.commit(), block("With a frozen contract", "sh"));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Passed\n.*\n.*by the author before the work/)]);
  repo.land({ squash: true, message: "Send reminders (#7)" });
  expect((await runScript(repo, block("Tidying up", "sh"))).stdout).toMatch(/^reminders +finished/);
  expect([repo.git("ls-files", ".mnm"), await outcome(repo)]).toEqual(["", "0 pass"]);
});

test("a stray file that is fine", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY });
  const comment = block("A stray file that is fine", "text").trim().replace("<sha>", repo.oid());
  expect((await runCli(repo, ["check", "--format", "markdown"])).stdout).toContain(comment);
  const accepted = { acceptances: [{ login: "lead", commit: repo.oid() }] };
  expect(await outcome(repo.commit({ "ops/deploy.sh": "ship\n" }), accepted)).toMatch(/^0 waived/);
  expect(await outcome(repo.commit({ "ops/other.sh": "" }), accepted)).toMatch(/^3 fail/);
});

test("humans, Dependabot and agents in one repository", async () => {
  const repo = projectWith({ [POLICY]: block("Humans, Dependabot and agents in one repository") }).commit(WORK);
  const by = (author, branch = "fix") => outcome(repo, { author, branch });
  expect(await by("Copilot")).toBe("1 fail contract-missing");
  expect(await by("ana", "agent/fix")).toBe("1 fail contract-missing");
  expect(await by("ana")).toBe("0 skipped");
  repo.commit(MAIL, "Co-authored-by: Claude <noreply@anthropic.com>");
  expect(await by("ana")).toBe("1 fail contract-missing");
  repo.branch("bump", "main").commit(WORKFLOW);
  expect(await by("ana")).toBe("3 fail protected-path");
  expect(await by("dependabot[bot]")).toBe("0 skipped");
});

test("two agents at once", async () => {
  const task = (name, file) =>
    contract({ folder: `.mnm/tasks/${name}`, task: name, allow: [file], map: { A1: [file] } });
  const contracts = { ...task("reminders", "src/due.ts"), ...task("mailer", "src/mail.ts") };
  expect(Object.keys(contracts)).toEqual(block("Two agents at once", "text").trim().split("\n"));
  const repo = projectWith().commit(contracts);
  expect(await outcome(repo)).toBe("0 pass");
  expect(await outcome(land(repo, "pr").branch("agent/reminders").commit(WORK))).toBe("0 pass");
  expect(await outcome(repo.branch("other", "main").commit(MAIL, "Mnm-Task: mailer"))).toBe("0 pass");
  expect(await outcome(repo.commit(WORK))).toBe("3 fail out-of-scope");
});

test("a task in three pull requests", async () => {
  const heading = "A task in three pull requests";
  const map = { A1: ["src/due.ts"], A2: ["src/mail.ts"], A3: ["src/new.ts"] };
  const repo = projectWith({ [POLICY]: block(heading), ...contract({ ids: Object.keys(map), map }) });
  expect(await outcome(repo.commit(WORK, block(heading, "text")))).toBe("0 pass");
  land(repo, "pr").branch("second").commit(MAIL);
  expect(await outcome(repo)).toBe("1 fail mapped-file-missing");
  expect(await outcome(repo, { body: "Mnm-Criteria: A2" })).toBe("0 pass");
  expect(await outcome(land(repo, "second").branch("third").commit({ "src/new.ts": "" }))).toBe("0 pass");
});

describe("widening a task", () => {
  const widen = (repo) => runScript(repo, block("Widening a task", "sh"));
  const straying = () => projectWith(contract()).commit({ ...WORK, ...STRAY });

  onPosix("in the same pull request", async () => {
    const repo = straying();
    await widen(repo);
    expect(await outcome(repo)).toBe("3 fail out-of-scope contract-amended");
    const approval = { approvals: [{ login: "lead", commit: repo.oid() }] };
    expect(await outcome(repo.commit(MAIL), approval)).toBe("0 pass");
    expect(await outcome(repo.commit({ [PLAN]: plan({ allow: ["**"] }) }), approval)).toMatch(/^3 fail/);
  });

  onPosix("in a pull request with no work", async () => {
    const repo = straying().branch("widen", "main");
    await widen(repo);
    expect(await outcome(repo)).toBe("0 pass");
    expect(await outcome(land(repo, "widen").switch("pr"))).toBe("0 pass");
  });
});

test("a hotfix, a revert or a release", async () => {
  const repo = projectWith({ [POLICY]: block("A hotfix, a revert or a release") }, contract(), WORK);
  repo.git("revert", "--no-edit", "HEAD");
  expect(await outcome(repo)).toBe("1 fail contract-missing");
  expect(await outcome(repo, { approvals: [{ login: "lead", commit: repo.oid() }] })).toMatch(/^0 waived/);
  const waiver = { waivers: [{ login: "lead", commit: repo.oid(), reason: "It broke billing." }] };
  expect(await outcome(repo, waiver)).toBe("0 waived contract-missing");
  expect(await outcome(repo.commit(STRAY), waiver)).toBe("1 fail contract-missing");
});

test("a harness that commits plan and code together", async () => {
  const repo = projectWith({ [POLICY]: block("A harness that commits plan and code together") });
  expect(await outcome(repo.commit({ ...contract(), ...WORK }))).toBe("0 pass");
  expect(await outcome(repo.commit(STRAY))).toBe("3 fail out-of-scope");
});

onPosix("starting in report mode", async () => {
  const heading = "Starting in report mode";
  const repo = projectWith({ [POLICY]: block(heading) }, contract()).commit({ ...WORK, ...STRAY });
  expect(await outcome(repo)).toBe("0 fail out-of-scope");
  const replay = await runScript(land(repo, "pr"), block(heading, "sh"));
  expect(replay).toMatchObject({ status: 1, stdout: expect.stringContaining("out-of-scope") });
});
