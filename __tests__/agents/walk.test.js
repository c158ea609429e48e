import { DOD, PLAN, plan, sha256 } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { TestRepo } from "../support/repo.js";
import { CLI, runCli } from "../support/run.js";
import { builtPhase, filledIn, logOf, phase } from "./phases.js";

const DRAFT = ".plans/drafts/reminders.md";
const CODE = { "src/due.ts": "export const isDue = true;\n" };
let planned;

async function succeed(running) {
  const result = await running;
  expect(result).toMatchObject({ status: 0 });
  return result;
}

beforeAll(async () => {
  const repo = new TestRepo();
  await succeed(runCli(repo, ["init", "--claude"]));
  repo.commit().branch("reminders");
  await succeed(runCli(repo, ["new", "reminders"]));
  repo.write({ [DRAFT]: filledIn(repo.read(DRAFT)) });
  expect((await succeed(runCli(repo, ["freeze"]))).stdout).toContain(sha256(repo.read(DOD)));
  repo.commit();

  expect((await succeed(runCli(repo, ["brief"]))).stdout).toContain("An overdue invoice gets a reminder.");
  const accept = ["run", "--role", "planner", "--commit", "--", process.execPath, CLI, "plan", "accept", "-"];
  await succeed(runCli(repo, accept, { input: `Here is the plan:\n\n\`\`\`json\n${plan()}\`\`\`\n` }));
  planned = repo;
});

test("from an empty repository, three guarded phases lead to a check that passes at trust sequenced", async () => {
  const repo = planned.copy();
  await succeed(builtPhase(repo, "executor", [CODE], "--commit"));
  await succeed(builtPhase(repo, "critic", [["log", "-p"]], "--commit"));
  const report = JSON.parse((await succeed(runCli(repo, ["check", "--format", "json"]))).stdout);

  expect(report).toMatchObject({ verdict: "pass", trust: "sequenced", uncommitted: false, findings: [] });
  expect(report.timeline.filter(({ stated }) => stated).map(({ role }) => role)).toEqual(["planner", "executor"]);
  expect(repo.git("status", "--porcelain")).toBe("");
  expect(logOf(repo).events).toEqual([
    { event: "role-start", role: "planner" },
    { event: "role-transition", from: "planner", to: "executor" },
    { event: "role-start", role: "executor" },
    { event: "role-transition", from: "executor", to: "critic" },
    { event: "role-start", role: "critic" },
  ]);
});

test("a test author's anchored test needs no place in the plan, and the executor cannot weaken it", async () => {
  const repo = planned.copy();
  await succeed(phase(repo, "test-author", [{ "test/due.test.ts": "strict\n" }], "--commit"));
  await succeed(runCli(repo, ["run", "--role=test-author", "--commit", "--", process.execPath, CLI, "anchor", "test"]));
  await succeed(phase(repo, "executor", [CODE], "--commit"));
  await succeed(callCli(repo, ["check"]));
  const { status, stderr } = await phase(repo, "executor", [{ "test/due.test.ts": "lax\n" }]);
  expect([status, stderr]).toEqual([3, expect.stringContaining("anchor-mismatch")]);
});

test.each([
  ["planner", "src/due.ts"],
  ["executor", PLAN],
  ["executor", DOD],
  ["executor", ".plans/features/next.md"],
  ["critic", "src/due.ts"],
  ["critic", ".mnm/verdict.log"],
])("a %s that writes %s exits 4, with the log intact and nothing committed or reverted", async (role, path) => {
  const repo = planned.copy();
  const { status, stderr } = await phase(repo, role, [{ [path]: "written\n" }], "--commit");
  expect([status, stderr]).toEqual([4, expect.stringContaining(path)]);
  expect(logOf(repo)).toMatchObject({ status: "failed-role", phases: [{ status: "ok" }, { role, writes: [path] }] });
  expect(logOf(repo).events.at(-1)).toEqual({ event: "role-violation", role, path });
  expect([repo.oid(), repo.read(path)]).toEqual([planned.oid(), "written\n"]);
});
