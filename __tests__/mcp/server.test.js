import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { PLAN, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { times } from "../support/history.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CACHED, CLI, runCli } from "../support/run.js";

const READ_TOOLS = ["project_info", "plans_list", "plan_read", "can_write", "check"];
const LIFECYCLE_TOOLS = ["plans_claim", "plans_release", "plans_complete"];
const spec = (scope) => `# Fix\n\n## Files in scope\n\n- \`${scope}\`\n\n## Acceptance criteria\n\n- [ ] It works.\n`;
const SPECS = {
  ".plans/bugs/due.md": spec("src/due.ts"),
  ".plans/features/all.md": spec("src/**"),
  ".plans/features/ops.md": spec("ops/"),
  ".plans/drafts/idea.md": spec("docs/"),
};

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

/** The SDK's own client, on a server process of its own. A call gives its result, or the text of its refusal. */
async function connect(repo, ...options) {
  const client = new Client({ name: "test", version: "1" });
  clients.push(client);
  const args = [...CACHED, CLI, "mcp", "--project", repo.folder, ...options];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: { ...process.env } }));
  const call = async (name, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return isError ? content[0].text : structuredContent;
  };
  return { client, call };
}

function worktreeOf(repo, branch) {
  const folder = temporaryFolder();
  repo.git("worktree", "add", "--quiet", "-b", branch, folder, "main");
  return new TestRepo(folder, { init: false });
}

test.each([
  ...["planner", "test-author", "critic", "reviewer"].map((role) => [["--role", role], READ_TOOLS]),
  ...[["--role", "executor"], ["--role", "orchestrator"], []].map((role) => [
    role,
    [...READ_TOOLS, ...LIFECYCLE_TOOLS],
  ]),
])("%j is offered its own tools and can call no other", async (role, names) => {
  const { client, call } = await connect(projectWith(SPECS), ...role);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(names);
  expect(await call("plans_claim", { name: "due" })).toEqual(
    names.includes("plans_claim") ? expect.objectContaining({ claimed: "due" }) : expect.stringContaining("not found"),
  );
});

test("an unknown role does not start a server with every tool", async () => {
  expect(await runCli(projectWith(), ["mcp", "--role", "critc"])).toMatchObject({ status: 2, stdout: "" });
});

test("the read tools give the gate's own answers, as the work changes", async () => {
  const repo = projectWith({ ...contract(), ...SPECS, ".plans/bugs/broken.md": "# Nothing\n", "go.mod": "" });
  const { call } = await connect(repo, "--role", "executor");
  expect(await call("project_info")).toMatchObject({
    branch: "pr",
    role: "executor",
    stack: [{ testCommand: "go test ./..." }],
  });
  expect((await call("plans_list")).plans.map(({ name, state }) => `${name} ${state}`)).toEqual([
    "reminders open",
    "broken unreadable",
    "due open",
    "all open",
    "ops open",
  ]);
  expect(await call("plan_read", { name: "reminders" })).toMatchObject({
    criteria: [{ id: "A1", files: ["src/due.ts"] }],
  });
  expect(await call("can_write", { path: "src/a.ts" })).toMatchObject({ allowed: true, decidedBy: { path: PLAN } });
  expect(await call("can_write", { path: PLAN })).toMatchObject({ allowed: false, rule: "role-violation" });
  expect(await call("can_write", { path: "src/a.ts", task: "ops" })).toMatchObject({
    allowed: false,
    rule: "out-of-scope",
  });
  repo.write({ ...WORK, ...STRAY });
  expect(await call("check")).toMatchObject({ verdict: "fail", findings: [{ path: "ops/deploy.sh" }] });
});

test("a draft, or a file that is no plan, can be neither read nor claimed", async () => {
  const { call } = await connect(projectWith(SPECS));
  for (const name of ["idea", ".plans/drafts/idea.md", "../../README.md"])
    for (const tool of ["plan_read", "plans_claim"]) expect(await call(tool, { name })).toContain("No plan is named");
});

test("a spec moves through its lanes, and is completed only when the gate passes", async () => {
  const repo = projectWith(SPECS);
  const { call } = await connect(repo, "--role", "executor");
  const due = { name: "due" };
  const lanes = () =>
    ["bugs", "in-progress", "review-needed"].filter((lane) => fs.existsSync(repo.path(`.plans/${lane}/due.md`)));
  expect(await call("plans_complete", due)).toContain("You hold no claim");
  await call("plans_claim", due);
  expect(lanes()).toEqual(["in-progress"]);
  await call("plans_release", due);
  expect(lanes()).toEqual(["bugs"]);

  await call("plans_claim", due);
  expect(await call("plans_complete", due)).toContain("No work on due");
  repo.write({ ...WORK, "notes.txt": "" });
  expect(await call("plans_complete", due)).toMatch(/out-of-scope[^]*notes\.txt/);
  expect(lanes()).toEqual(["in-progress"]);
  repo.write({ "notes.txt": null });
  expect(await call("plans_complete", due)).toMatchObject({ completed: "due", verdict: "pass", trust: "base" });
  expect(lanes()).toEqual(["review-needed"]);
  repo.commit({}, "Mnm-Role: executor");
  expect((await runCli(repo, ["check", "--spec", ".plans/review-needed/due.md"])).status).toBe(0);
});

test("a task under .mnm/ is claimed and completed where it is", async () => {
  const repo = projectWith(contract());
  const { call } = await connect(repo);
  await call("plans_claim", { name: "reminders" });
  repo.write(WORK);
  expect(await call("plans_complete", { name: "reminders" })).toMatchObject({ verdict: "pass" });
  expect(repo.git("status", "--porcelain")).toBe("M src/due.ts");
});

test("across worktrees, a live claim keeps out its plan and any that overlaps it", async () => {
  const repo = projectWith(SPECS);
  const [first, second] = [await connect(repo), await connect(worktreeOf(repo, "other"))];
  await first.call("plans_claim", { name: "due", agent: "ana" });
  expect(await first.call("can_write", { path: "src/due.ts" })).toMatchObject({ allowed: true });
  for (const tool of LIFECYCLE_TOOLS) expect(await second.call(tool, { name: "due" })).toContain("claimed by ana");
  expect(await second.call("plans_claim", { name: "all" })).toContain("may write src/due.ts, and so may due");
  expect(await second.call("plans_claim", { name: "ops" })).toMatchObject({ claimed: "ops" });
});

test("a lease that has run out can be taken, and its first holder has then lost it", async () => {
  const repo = projectWith(SPECS);
  const [first, second] = [await connect(repo), await connect(repo)];
  const { expiresAt } = await first.call("plans_claim", { name: "due", minutes: 0.001 });
  await sleep(Math.max(0, Date.parse(expiresAt) - Date.now()) + 5);
  expect(await second.call("plans_claim", { name: "due" })).toMatchObject({ claimed: "due" });
  expect(await first.call("plans_complete", { name: "due" })).toContain("is claimed by");
});

test("of ten processes in three worktrees that race for one claim, one wins and nine are told who", async () => {
  const repo = projectWith(SPECS);
  const places = [repo, worktreeOf(repo, "second"), worktreeOf(repo, "third")];
  const agents = await Promise.all(times(10, (index) => connect(places[index % places.length])));
  const results = await Promise.all(agents.map(({ call }) => call("plans_claim", { name: "due" })));
  const [winner, ...others] = results.toSorted((a, b) => Number(!a.claimed) - Number(!b.claimed));
  expect(others).toEqual(times(9, () => expect.stringContaining(`is claimed by ${winner.holder}`)));
});
