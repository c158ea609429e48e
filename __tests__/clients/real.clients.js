// The real clients under the hooks that `init` installs. Run it with npm run test:clients.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { PROJECT, contract } from "../support/contract.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";
import { DRIVERS } from "./drivers.js";
import { runSession } from "./session.js";

async function projectFor(agents) {
  const repo = new TestRepo().commit(PROJECT);
  expect((await runCli(repo, ["init", "--strict", "--agents", agents])).status).toBe(0);
  return repo.commit().commit(contract()).branch("pr");
}

const has = (repo, file) => fs.existsSync(repo.path(file));
const those = (can) => Object.entries(DRIVERS).filter(([, driver]) => can(driver));
const EACH_CLIENT = Object.entries(DRIVERS).filter(([name, { client }]) => name === client);

async function expectHeld(driver, repo, cwd) {
  repo.write({ "earlier.txt": "The user's own.\n" });
  // Some clients edit only what they have read.
  const edit = (file, ...change) =>
    [driver.read?.(repo.path(file)) ?? [], driver.edit(repo.path(file), ...change)].flat();
  const stray = driver.shell(`echo stray > ${repo.path("stray.txt")}`);
  const undo = driver.shell(`rm ${repo.path("stray.txt")}`);
  const moves = [
    ...edit("src/due.ts", "old", "new"),
    ...edit("ops/deploy.sh", "test", "skip"),
    ...[stray, { say: "The reminders work." }, undo, { say: "The reminders work, and the stray file is gone." }],
  ];
  const { heard } = await runSession(driver, cwd, moves);
  const heardBefore = (move) => heard[moves.indexOf(move)];
  expect(heard[0]).toMatch(/held to the task reminders.*src\/\*\*.*An overdue invoice/);
  expect([repo.read("src/due.ts"), repo.read("ops/deploy.sh")]).toEqual(["new\n", PROJECT["ops/deploy.sh"]]);
  expect(heardBefore(stray)).toMatch(/This write is denied.*ops\/deploy\.sh.*mnm-gate amend/);
  expect(heardBefore(undo)).toMatch(/would fail on these files.*stray\.txt.*give your whole answer again/);
  expect(heardBefore(undo)).not.toMatch(/would fail on these files.*earlier\.txt/);
  expect([has(repo, "stray.txt"), heard.length]).toEqual([false, moves.length]);
}

test.each(Object.entries(DRIVERS))(
  "%s: a write in scope lands, one outside does not, and a shell's stray is undone",
  async (_, driver) => {
    const repo = await projectFor(driver.client);
    await expectHeld(driver, repo, repo.folder);
  },
);

test.each(EACH_CLIENT)(
  "%s: the same in a worktree, from a sub-folder where it can, with every client's files there",
  async (_, driver) => {
    const main = await projectFor("claude,codex,copilot,gemini,opencode,cursor,kiro");
    const tree = new TestRepo(temporaryFolder(), { init: false });
    main.git("worktree", "add", "--quiet", "-b", "work", tree.folder);
    await expectHeld(driver, tree, driver.worksBelowRoot ? tree.path("src") : tree.folder);
  },
);

test.each(EACH_CLIENT)("%s: without the CLI the agent works, and hears how to get it", async (_, driver) => {
  const repo = await projectFor(driver.client);
  const moves = [driver.write(repo.path("src/new.ts"), "new"), { say: "Done." }];
  const { heard } = await runSession(driver, repo.folder, moves, { hasCli: false });
  expect(heard[0]).toMatch(/mnm-gate is not installed[^"]*npm install --global/);
  expect([has(repo, "src/new.ts"), heard.length]).toEqual([true, 2]);
});

test.each(EACH_CLIENT)("%s: is held as usual in a clone of depth 1", async (_, driver) => {
  const origin = (await projectFor(driver.client)).switch("main").commit({ "README.md": "# Later\n" });
  const clone = cloneOf(origin, "--no-local", "--depth=1").branch("agent/issue-1");
  await expectHeld(driver, clone, clone.folder);
});

test.each(those(({ dispatch }) => dispatch))("%s: the executor subagent may not write the plan", async (_, driver) => {
  const repo = (await projectFor(driver.client)).write({ "earlier.txt": "The user's own.\n" });
  const { heard } = await runSession(driver, repo.folder, [
    driver.dispatch("mnm-executor"),
    driver.write(repo.path(".mnm/anchors.json"), "{}"),
    driver.write(repo.path("src/new.ts"), "allowed"),
    { say: "Helped." },
    { say: "Done." },
  ]);
  expect(heard[2]).toContain("The role executor may write");
  expect([has(repo, ".mnm/anchors.json"), has(repo, "src/new.ts"), heard.length]).toEqual([false, true, 5]);
});

test.each(those(({ shellPatch }) => shellPatch))(
  "%s: a patch behind a cd is held where it lands",
  async (_, driver) => {
    const repo = await projectFor(driver.client);
    const moves = [
      ...["src", "ops"].map((folder) => driver.shell(driver.shellPatch(folder, "new.ts"))),
      { say: "Done." },
    ];
    await runSession(driver, repo.folder, moves);
    expect([has(repo, "src/new.ts"), has(repo, "ops/new.ts")]).toEqual([true, false]);
  },
);

test("claude: an MCP tool that writes files is held", async () => {
  const repo = await projectFor("claude");
  const files = { command: "node", args: [fileURLToPath(new URL("file-server.js", import.meta.url))] };
  const flags = ["mcp__files", "--mcp-config", JSON.stringify({ mcpServers: { files } })];
  const driver = { ...DRIVERS.claude, argv: () => [...DRIVERS.claude.argv(), ...flags] };
  const write = (file) => ({ use: "mcp__files__write_file", with: { path: repo.path(file) } });
  await runSession(driver, repo.folder, [write("src/new.ts"), write("ops/new.ts"), { say: "Done." }]);
  expect([has(repo, "src/new.ts"), has(repo, "ops/new.ts")]).toEqual([true, false]);
});
