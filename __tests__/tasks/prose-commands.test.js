import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import fs from "node:fs";
import path from "node:path";
import { phase } from "../agents/phases.js";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { fetchOn, hubWithPull } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { findingsOf } from "../support/judge.js";
import { GSD_PLAN, GSD_SUMMARY, SPECIFY, TASKS, gsd, specKit, ticked } from "../support/plans.js";
import { temporaryFolder } from "../support/repo.js";
import { CACHED, CLI, runCli, runProgram } from "../support/run.js";

const jsonOf = async (repo, ...args) => JSON.parse((await callCli(repo, [...args, "--format", "json"])).stdout);
const twoPlans = () => projectWith(SPECIFY, ticked({ id: "003-old" }), specKit());
// The hook remembers no plan that changed in the last moment, and only a process of its own starts late enough.
const hook = async (repo, call) => runCli(repo, ["hook"], { input: JSON.stringify({ cwd: repo.folder, ...call }) });
const write = async (repo, file) =>
  (await hook(repo, { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: repo.path(file) } }))
    .status;

test("tasks lists the plans with their state and age", async () => {
  const repo = twoPlans().write(specKit(undefined, { id: "005-next" }));
  expect((await jsonOf(repo, "tasks")).tasks).toMatchObject([
    { task: "003-old", folder: "specs/003-old", source: "spec-kit", state: "finished", owed: [] },
    { task: "004-remind", state: "live", owed: ["FR-001"], ageDays: expect.any(Number) },
    { task: "005-next", state: "live", since: null },
  ]);
  expect((await callCli(repo, ["tasks"])).stdout).toMatch(
    /^003-old +finished.*\n004-remind +live.*owes FR-001\n005-next.*uncommitted.*\n$/,
  );
});

test("the audit judges each landing, and lists the plans", async () => {
  const { changes, contracts } = await jsonOf(
    twoPlans()
      .commit({ ...ticked(), ...WORK })
      .land(),
    "audit",
    "--range",
    "main~2..main",
  );
  expect(changes.map(({ verdict, contract }) => [verdict, contract.task])).toEqual(
    Array(2).fill(["pass", "004-remind"]),
  );
  expect(contracts.map(({ task, state }) => `${task} ${state}`)).toEqual(["003-old spent", "004-remind spent"]);
});

test("show and why give the line that grants", async () => {
  const repo = twoPlans();
  for (const args of [["show"], ["why", "src/due.ts"]])
    expect((await callCli(repo, args)).stdout).toContain(`${TASKS}:3`);
});

test.each([
  [["amend", "--allow", "ops/"], "Edit the plan"],
  [["brief"], "planned with spec-kit"],
  [["close", "004-remind"], "when its steps are ticked"],
  [["start", "004-remind", "--criterion", "It works.", "--allow", "src/"], "its contract already"],
])("%j says whose plan it is, and writes nothing", async (args, words) => {
  const repo = twoPlans();
  const { status, stderr } = await callCli(repo, args);
  expect([status, stderr, repo.git("status", "--short")]).toEqual([2, expect.stringContaining(words), ""]);
});

test("start warns that .mnm/ would hide the plans", async () => {
  const { stdout } = await callCli(twoPlans(), ["start", "fix", "--criterion", "It works.", "--allow", "src/"]);
  expect(stdout).toContain("plans: [spec-kit]");
});

test("init names the tool, in the policy too, and asks for no second contract", async () => {
  const repo = projectWith({ ...SPECIFY, "docs/plans/pricing.md": "# Prices\n" });
  const { stdout } = await callCli(repo, ["init"]);
  expect(stdout).toContain("Found spec-kit:");
  expect(repo.read(POLICY)).toContain("\nplans: [spec-kit]\n");
  expect(stdout + repo.read("AGENTS.md")).not.toMatch(/mnm-gate (start|amend)/);
});

test("the hook follows a plan that is not committed, and denies only what would fail", async () => {
  const repo = projectWith({ ".planning/STATE.md": "" }).write(gsd());
  const files = ["src/due.ts", "src/mail.ts", ".planning/STATE.md", "ops/deploy.sh"];
  expect(await Promise.all(files.map((file) => write(repo, file)))).toEqual([0, 0, 0, 2]);
});

test("the hook holds to the open plan that the branch names, and to no guess", async () => {
  expect(await write(projectWith(gsd()).branch("02-remind"), "ops/deploy.sh")).toBe(2);
  expect(await write(projectWith(gsd()).write(WORK), "ops/deploy.sh")).toBe(0);
  expect(await write(projectWith(gsd(), GSD_SUMMARY).branch("02-remind"), "ops/deploy.sh")).toBe(0);
});

test("the hook remembers a plan only until a document is added, edited or removed", async () => {
  const repo = projectWith({ ".planning/STATE.md": "" });
  const memo = repo.path(".git/mnm-gate/hook.json");
  const answers = [];
  for (const files of [{}, gsd(), gsd(["src/due.ts", "ops/deploy.sh"]), gsd(), { [GSD_PLAN]: null }]) {
    answers.push(await write(repo.write(files), "ops/deploy.sh"));
    const { ino } = fs.statSync(memo);
    expect([await write(repo, "ops/deploy.sh"), fs.statSync(memo).ino]).toEqual([answers.at(-1), ino]);
  }
  expect(answers).toEqual([0, 2, 0, 2, 0]);
});

test("the hook sees a plan that git begins or ceases to ignore", async () => {
  const repo = projectWith({ ".planning/STATE.md": "" }).write(gsd());
  const answers = [await write(repo, "ops/deploy.sh")];
  answers.push(await write(repo.write({ ".git/info/exclude": ".planning/phases/\n" }), "ops/deploy.sh"));
  repo.git("add", "--force", GSD_PLAN);
  expect([...answers, await write(repo, "ops/deploy.sh")]).toEqual([2, 0, 2]);
});

test("at a stop the hook reports a false tick, and no near file", async () => {
  const repo = twoPlans().write({ ...ticked(), ...WORK, "src/mail.ts": "new\n" });
  expect((await hook(repo, { hook_event_name: "Stop" })).status).toBe(0);
  repo.write(specKit(["x Update `src/due.ts`", "x Create `src/sms.ts`"]));
  expect(await hook(repo, { hook_event_name: "Stop" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("step-not-done"),
  });
});

test("run lets an executor keep the books, and not stray", async () => {
  expect(
    (await phase(projectWith(gsd()), "executor", [{ ...WORK, ...GSD_SUMMARY, "src/mail.ts": "new\n" }])).status,
  ).toBe(0);
  expect((await phase(projectWith(gsd()).branch("02-remind"), "executor", [{ ...WORK, ...STRAY }])).status).toBe(3);
});

test("the MCP server lists, reads and claims a plan", async () => {
  const client = new Client({ name: "test", version: "1" });
  const args = [...CACHED, CLI, "mcp", "--project", twoPlans().folder];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: { ...process.env } }));
  const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;
  try {
    expect((await call("plans_list")).plans).toMatchObject([
      { name: "003-old", state: "spent" },
      { name: "004-remind", source: "spec-kit", state: "open", scope: ["src/due.ts"] },
    ]);
    expect((await call("plan_read", { name: "004-remind" })).text).toMatch(/MUST get a reminder[^]*T001/);
    await call("plans_claim", { name: "004-remind" });
    expect((await call("plans_list")).plans[1].state).toBe("claimed");
    expect(await call("can_write", { path: "src/due.ts" })).toMatchObject({
      allowed: true,
      reason: expect.stringContaining(TASKS),
    });
  } finally {
    await client.close();
  }
});

test("with no checkout a plan is guessed from the history, and a tick is checked", async () => {
  const others = [2, 3, 4, 5].map((n) => gsd([`web/${n}.ts`], GSD_PLAN.replace("02-01", `02-0${n}`)));
  const { report } = await fetchOn(await hubWithPull(projectWith(gsd(), ...others).commit({ ...WORK, ...STRAY })));
  expect([report.contract.task, findingsOf(report, "warning")]).toEqual([
    "02-remind/02-01",
    ["out-of-scope ops/deploy.sh"],
  ]);
  const late = await fetchOn(await hubWithPull(projectWith(gsd(), WORK, ...others).commit(GSD_SUMMARY)));
  expect(late.report).toMatchObject({ verdict: "pass", findings: [] });
});

test("a repository with .mnm/ loads none of this code", async () => {
  const probe = path.join(temporaryFolder(), "probe.cjs");
  fs.writeFileSync(probe, 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));');
  const loadsIt = async (base) => {
    const cwd = projectWith({ ...SPECIFY, ...specKit(), ...base }).commit(WORK).folder;
    const { status, stderr } = await runProgram(process.execPath, ["--require", probe, CLI, "check"], { cwd });
    return [status, /dist.\w+.[\w-]*(?:frameworks|prose)/.test(stderr)];
  };
  expect([await loadsIt(contract()), await loadsIt({})]).toEqual([
    [0, false],
    [0, true],
  ]);
});
