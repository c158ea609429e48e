import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { INSTALL } from "../../src/agents/setup/install.ts";
import { PLAN, PROJECT, contract } from "../support/contract.js";
import { readProjectFile } from "../support/docs.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CLI, onPosix, runCli, runProgram } from "../support/run.js";
import { CALLS, pathWith } from "./hook-calls.js";

const ALL = "claude,codex,copilot,gemini,opencode,cursor,kiro";
const CLAUDE = ".claude/settings.json";
const [WITH_CLI, WITHOUT_CLI] = [{ PATH: pathWith({ cli: true }) }, { PATH: pathWith({ cli: false }) }];
const init = (repo, agents = ALL) => callCli(repo, ["init", "--agents", agents]);

const wiredRepos = new Map();

async function wired(agents = ALL) {
  if (!wiredRepos.has(agents)) {
    const repo = new TestRepo().commit(PROJECT);
    await callCli(repo, ["init", "--strict", "--agents", agents]);
    wiredRepos.set(agents, repo.commit().commit(contract()).branch("pr"));
  }
  return wiredRepos.get(agents).copy();
}

const RELEASED = JSON.stringify({
  hooks: {
    PreToolUse: [
      {
        matcher: "Write|Edit|MultiEdit|NotebookEdit|Task|Agent",
        hooks: [{ type: "command", command: "mnm-gate hook || exit 2" }],
      },
    ],
    Stop: [{ hooks: [{ type: "command", command: "mnm-gate hook --base develop" }] }],
  },
});

describe("init --agents", () => {
  onPosix.each([
    ["claude", CLAUDE, (hooks) => [hooks.PreToolUse, hooks.Stop].map(([group]) => group.hooks[0].command)],
    ["codex", ".codex/hooks.json", (hooks) => [hooks.PreToolUse, hooks.Stop].map(([group]) => group.hooks[0].command)],
    ["copilot", ".github/hooks/mnm-gate.json", (hooks) => [hooks.preToolUse[0].bash, hooks.agentStop[0].bash]],
    [
      "gemini",
      ".gemini/settings.json",
      (hooks) => [hooks.BeforeTool, hooks.AfterAgent].map(([group]) => group.hooks[0].command),
    ],
    ["cursor", ".cursor/hooks.json", (hooks) => [hooks.preToolUse[0].command, hooks.stop[0].command]],
    ["kiro", ".kiro/hooks/mnm-gate.json", (hooks) => hooks.map(({ action }) => action.command)],
    ["kiro", ".kiro/agents/mnm-gate.json", (hooks) => [hooks.preToolUse[0].command, hooks.stop[0].command]],
  ])(
    "gives %s commands in %s that work from a sub-folder, and let the agent work without the CLI",
    async (client, file, commandsIn) => {
      const repo = await wired(client);
      const [before, stop] = commandsIn(JSON.parse(repo.read(file)).hooks);
      const run = async (command, call, env) => {
        const options = { cwd: repo.path("src"), env, input: JSON.stringify(call) };
        const { status, stdout, stderr } = await runProgram("sh", ["-c", command], options);
        return [status, stdout.startsWith("{") ? JSON.stringify(JSON.parse(stdout)) : stderr];
      };
      const write = (path) => CALLS[client].tool("write", { path });
      expect((await run(before, write("a.ts"), WITH_CLI))[0]).toBe(0);
      expect(await run(before, write("../a.ts"), WITH_CLI)).toEqual([2, expect.stringContaining("out-of-scope")]);
      const allowed = client === "cursor" ? '{"permission":"allow"}' : expect.stringContaining(INSTALL);
      expect(await run(before, write("../a.ts"), WITHOUT_CLI)).toEqual([0, allowed]);
      expect(await run(stop, CALLS[client].stop(), WITHOUT_CLI)).toEqual([1, expect.stringContaining(INSTALL)]);
    },
  );

  onPosix(
    "a session without the CLI is told so, one without git works too, and a CLI that crashes denies",
    async () => {
      const repo = await wired("claude");
      const { SessionStart, PreToolUse } = JSON.parse(repo.read(CLAUDE)).hooks;
      const run = ([{ hooks }], PATH) =>
        runProgram("/bin/sh", ["-c", hooks[0].command], { cwd: repo.folder, env: { PATH } });
      const { hookSpecificOutput } = JSON.parse((await run(SessionStart, WITHOUT_CLI.PATH)).stdout);
      expect(hookSpecificOutput.additionalContext).toContain(INSTALL);
      const bin = temporaryFolder();
      expect((await run(PreToolUse, bin)).status).toBe(0);
      fs.writeFileSync(`${bin}/mnm-gate`, "#!/bin/sh\nexit 127", { mode: 0o755 });
      expect((await run(PreToolUse, `${bin}:${WITHOUT_CLI.PATH}`)).status).toBe(2);
    },
  );

  test("takes every install command from where the Action is hosted, also where that is said later", async () => {
    const repo = await wired("claude,copilot,opencode");
    await callCli(repo, ["init", "--action", "acme/gate@v2"]);
    expect((await init(repo, "kiro")).stdout).toContain(".kiro/hooks/mnm-gate.json");
    const naming = (address) => repo.git("grep", "--untracked", "-lE", `${address}|^# Billing`).split("\n");
    expect(naming("mnm-gate/mnm-gate")).toEqual(["README.md"]);
    expect(naming("acme/gate.git#v2")).toEqual(
      expect.arrayContaining([CLAUDE, ".kiro/agents/mnm-critic.json", ".github/workflows/copilot-setup-steps.yml"]),
    );
    expect((await callCli(repo, ["doctor"], { env: WITHOUT_CLI })).stdout).toMatch(/Run: npm .*acme\/gate\.git#v2\n$/);
  });

  test("names the README's way to install", () => {
    expect(readProjectFile("README.md").replaceAll('"', "")).toContain(INSTALL);
  });

  onPosix("gives opencode a plugin that throws for a denial and a subagent's role, and finds npm's .cmd", async () => {
    const repo = await wired("opencode");
    repo.write({ "src/plugin.mjs": repo.read(".opencode/plugins/mnm-gate.js") });
    const script = `const { MnmGate } = await import("${pathToFileURL(repo.path("src/plugin.mjs"))}");
      if (process.env.comspec) Object.defineProperty(process, "platform", { value: "win32" });
      const hooks = await MnmGate({ directory: process.cwd() });
      for (const agent of ["mnm-critic", "title"]) await hooks["chat.params"]({ sessionID: "child", agent });
      for (const [sessionID, filePath] of [["s", "src/a"], ["s", "ops/a"], ["child", "src/a"]]) {
        const call = hooks["tool.execute.before"]({ tool: "write", sessionID }, { args: { filePath } });
        console.log(JSON.stringify(await call.then(() => "allowed", (error) => error.message)));
      }`;
    const answers = async (env) =>
      (await runProgram("node", ["--input-type=module", "-e", script], { cwd: repo.folder, env })).stdout
        .trim()
        .split("\n");
    const held = ["allowed", "out-of-scope", "role-violation"].map((text) => expect.stringContaining(text));
    expect(await answers(WITH_CLI)).toEqual(held);
    expect(await answers(WITHOUT_CLI)).toEqual(Array(3).fill('"allowed"'));
    const npm = new TestRepo(temporaryFolder(), { init: false }).write({ "a b/mnm-gate.cmd": `node "${CLI}" "$@"` });
    fs.chmodSync(npm.path("a b/mnm-gate.cmd"), 0o755);
    expect(await answers({ PATH: `${npm.path("a b")}:${WITHOUT_CLI.PATH}`, comspec: "/bin/sh" })).toEqual(held);
  });

  test("asks for a denial on a crash where a client offers it, and gives each client three roles that parse", async () => {
    const repo = await wired();
    expect(JSON.parse(repo.read(CLAUDE)).hooks.PreToolUse[0].hooks[0].onFailure).toBe("block");
    expect(JSON.parse(repo.read(".cursor/hooks.json")).hooks.preToolUse[0].failClosed).toBe(true);
    const read = { md: (text) => parseYaml(text.split("---")[1]), toml: parseToml, json: JSON.parse };
    const roles = repo.git("ls-files").match(/^.*\/mnm-(planner|executor|critic)\..*$/gm);
    const names = roles.map((file) => read[file.split(".").at(-1)](repo.read(file)).name);
    expect(names).toEqual(Array(7).fill(["mnm-critic", "mnm-executor", "mnm-planner"]).flat());
  });

  test("keeps comments and other hooks, and a second run changes nothing", async () => {
    const own = '{\r\n  // Ours\r\n  "hooks": { "stop": [{ "command": "say" }] },\r\n}\r\n';
    const repo = new TestRepo().write({ ".cursor/hooks.json": own });
    await callCli(repo, ["init", "--agents", "Cursor,", "kiro", "--claude"]);
    expect(repo.read(".cursor/hooks.json")).toMatch(/\/\/ Ours\r\n[^]*"say"[^]*mnm-gate hook[^]*"version": 1/);
    await init(repo.commit(), "claude,cursor,kiro");
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("brings a hook of the first release up to date, and leaves one that was edited", async () => {
    const repo = new TestRepo().write({ [CLAUDE]: RELEASED });
    // The first release's hooks are known by a strict comparison, which fails across jest's sandbox.
    await runCli(repo, ["init", "--agents", "claude"]);
    const { PreToolUse, Stop } = JSON.parse(repo.read(CLAUDE)).hooks;
    expect(PreToolUse.map(({ matcher }) => new RegExp(matcher).test("mcp__fs__write"))).toEqual([true]);
    expect(Stop).toEqual(JSON.parse(RELEASED).hooks.Stop);
  });

  test("brings 1.1.0's commands up to date unasked, and keeps the flags and the timeout that were set", async () => {
    const old = (flags) =>
      `command -v mnm-gate >/dev/null || { echo 'mnm-gate is not installed' >&2; exit 2; }; mnm-gate hook ${flags} || exit 2`;
    const own = {
      bash: old("--client copilot --base dev"),
      powershell: "mnm-gate hook --client copilot",
      timeoutSec: 9,
    };
    const [copilot, critic] = [".github/hooks/mnm-gate.json", ".kiro/agents/mnm-critic.json"];
    const repo = new TestRepo().write({
      [copilot]: JSON.stringify({ hooks: { preToolUse: [own] } }),
      [critic]: JSON.stringify({ hooks: { preToolUse: [{ command: old("--client kiro --role critic") }] } }),
    });
    await callCli(repo, ["init"]);
    const current = (flags) => expect.stringMatching(new RegExp(`^git .*exit 0.*mnm-gate hook ${flags} \\|\\|`));
    expect(JSON.parse(repo.read(copilot)).hooks).toEqual({
      preToolUse: [
        { bash: current("--client copilot --base dev"), powershell: current("--client copilot"), timeoutSec: 9 },
      ],
    });
    expect(JSON.parse(repo.read(critic)).hooks.preToolUse).toEqual([
      { command: current("--client kiro --role critic") },
    ]);
  });

  test.each([
    [ALL, '{\n"hooks": []\n}', ".gemini/settings.json:2: hooks is not an object"],
    [ALL, '{ "hooks": {\n\n"AfterAgent": {} } }', ".gemini/settings.json:3: hooks.AfterAgent is not a list"],
    [ALL, '{ // Ours\n"ui": {},\n}', ".gemini/settings.json:3: Its client reads only JSON with comments"],
    [ALL, "[]", "The file is not an object"],
    ["claude,copliot", "{}", "Did you mean copilot?"],
  ])("%s with the settings %j writes nothing, and says %s", async (agents, settings, message) => {
    const repo = new TestRepo().commit({ ".gemini/settings.json": settings });
    expect(await init(repo, agents)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(repo.git("status", "--porcelain")).toBe("");
  });
});

describe("doctor", () => {
  const doctor = (repo, env = WITH_CLI, ...args) => callCli(repo, ["doctor", ...args], { env });

  onPosix("finds every client wired up and answering, and the task, and writes nothing", async () => {
    const repo = await wired();
    const { status, stdout } = await doctor(repo, WITH_CLI, "--format", "json");
    const answering = ALL.split(",").map((client) => ({ client, wired: true, answers: true }));
    expect(JSON.parse(stdout)).toMatchObject({ schema: 1, clients: answering, task: "reminders", mend: [] });
    expect([status, repo.git("status", "--porcelain")]).toEqual([0, ""]);
  });

  onPosix("tells of the first release's hooks", async () => {
    const repo = (await wired("claude")).switch("main").commit({ [CLAUDE]: RELEASED });
    const stdout = expect.stringContaining("has an earlier release's hooks");
    expect(await runCli(repo, ["doctor"], { env: WITH_CLI })).toMatchObject({ status: 1, stdout });
  });

  onPosix("says once that the CLI is missing", async () => {
    const { status, stdout } = await doctor(await wired("claude,copilot,opencode"), WITHOUT_CLI);
    expect([status, stdout.split(`Run: ${INSTALL}`).length - 1]).toEqual([1, 1]);
    expect(stdout).toMatch(/Claude Code .* does not answer\nCodex +not wired up/);
  });

  onPosix.each([
    ["no client", () => ({ [CLAUDE]: null }), "No client is wired up"],
    ["broken settings", () => ({ [CLAUDE]: "{\n,,}" }), `${CLAUDE}:2`],
    ["a comment, for which the client skips the file", (text) => ({ [CLAUDE]: `\n// Ours\n${text}` }), `${CLAUDE}:2`],
    ["a missing event", (text) => ({ [CLAUDE]: text.replace('"Stop"', '"Other"') }), "has no Stop hook"],
    ["a narrow matcher", (text) => ({ [CLAUDE]: text.replace("|mcp__.*", "") }), "misses mcp__"],
    [
      "a hook that cannot deny",
      (text) => ({ [CLAUDE]: text.replace("hook || exit 2", "hook || true") }),
      "lets a write through",
    ],
    ["a hook that fails", (text) => ({ [CLAUDE]: text.replace("hook ||", "hook --odd ||") }), "unknown option"],
    [
      "hooks that are off",
      () => ({ ".claude/settings.local.json": '{"disableAllHooks":true}' }),
      "Remove disableAllHooks",
    ],
    ["an edited plugin", () => ({ ".opencode/plugins/mnm-gate.js": "export {}" }), "not the plugin that init writes"],
    ["a broken contract", () => ({ [PLAN]: "{" }), `${PLAN}:1`],
  ])("tells of %s", async (_, edit, message) => {
    const repo = await wired("claude");
    repo.switch("main").commit(edit(repo.read(CLAUDE)));
    expect(await doctor(repo)).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
  });
});
