import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PLAN, POLICY, STRAY, contract, projectWith } from "../support/contract.js";
import { temporaryFolder } from "../support/repo.js";
import { CLI, onPosix, runCli } from "../support/run.js";
import { CALLS, HOME, outcome, send, tell } from "./hook-calls.js";

const EXECUTOR = ["--role", "executor"];
const writing = (client, file) => CALLS[client].tool("write", { path: file, content: "x" });

const onStderr = (reason) => ({ status: 2, stdout: "", stderr: reason });
const json = (status, stdout) => ({ status, stdout });
const blocked = (reason) => json(2, { decision: "block", reason });
const asContext = (text) => json(0, { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text } });
const plain = (text) => ({ status: 0, stdout: text });
const copilot = {
  deny: (reason) => json(2, { permissionDecision: "deny", permissionDecisionReason: reason }),
  sendBack: blocked,
  tell: (text) => json(0, { additionalContext: text }),
};
const FORMS = {
  claude: { deny: onStderr, sendBack: onStderr, tell: asContext },
  codex: { deny: onStderr, sendBack: onStderr, tell: asContext },
  copilot,
  "copilot under Claude Code's hooks": copilot,
  gemini: { deny: blocked, sendBack: blocked, tell: asContext },
  opencode: { deny: onStderr, sendBack: onStderr, tell: plain },
  cursor: {
    allow: { permission: "allow" },
    deny: (reason) => json(2, { permission: "deny", agent_message: reason }),
    sendBack: (reason) => json(0, { followup_message: reason }),
    tell: (text) => json(0, { additional_context: text }),
  },
  kiro: { deny: onStderr, sendBack: (reason) => json(0, { decision: "block", reason }), tell: plain },
};

test.each(Object.entries(FORMS))("%s is known by its payloads, and answered in its form", async (client, form) => {
  const repo = projectWith(contract()).write({ "earlier.txt": "" });
  const ask = async (payload, through = tell) => {
    const { stdout, ...rest } = await through(repo, payload);
    return { ...rest, stdout: stdout.startsWith("{") ? JSON.parse(stdout) : stdout };
  };
  const { start, stop } = CALLS[client];
  expect(await ask(start())).toMatchObject(form.tell(expect.stringMatching(/task reminders[^]*src\/\*\*[^]*A1/)));
  expect(await ask(writing(client, "src/a.ts"))).toMatchObject({ status: 0, stdout: form.allow ?? "" });
  expect(await ask(writing(client, "ops/a"), send)).toMatchObject(form.deny(expect.stringMatching(/ops\/a\n.*amend/)));
  expect(await outcome(repo, stop())).toBe("allowed");

  repo.write(STRAY);
  expect(await ask(stop())).toMatchObject(form.sendBack(expect.stringContaining("ops/deploy.sh")));
  expect(await outcome(repo, stop(true))).toBe("allowed");
  expect(await outcome(repo, stop())).toContain("ops/deploy.sh");
});

describe("under a task that allows everything", () => {
  const repo = projectWith(contract({ allow: ["**"] }));
  const write = (client, file, args, env) => outcome(repo, writing(client, file), args, env);

  test("--client decides the form, even for input that cannot be read", async () => {
    const { status, stdout } = await runCli(repo, ["hook", "--client", "copilot"], { input: "{" });
    expect([status, JSON.parse(stdout).permissionDecisionReason]).toEqual([
      2,
      expect.stringContaining("cannot be read"),
    ]);
    expect(await write("claude", "a", ["--client", "gemni"])).toContain("Did you mean gemini?");
    expect(await write("claude", "a", ["--clint", "gemini"])).toContain("unknown option");
  });

  test.each([
    ["copilot", { agentType: "mnm-critic" }],
    ["codex", { agent_type: "mnm-critic" }],
    ["opencode", { agent: "mnm-critic" }],
  ])("%s names its subagent with %j", async (client, name) => {
    expect(await outcome(repo, { ...writing(client, "a"), ...name })).toContain("role-violation");
  });

  test.each([
    ["PostToolUse", "allowed"],
    ["ToolWillRun", "role-violation"],
  ])("a write under the event %s: %s", async (hook_event_name, answer) => {
    expect(await outcome(repo, { ...writing("claude", PLAN), hook_event_name }, EXECUTOR)).toContain(answer);
  });

  test("Cursor's calls are placed by its roots, and a stop that the user forced is not sent back", async () => {
    const call = { ...writing("cursor", PLAN), workspace_roots: [repo.folder] };
    expect(await outcome(temporaryFolder(), call, EXECUTOR)).toContain("role-violation");
    expect(await outcome(repo, { ...call, hook_event_name: "subagentStart" }, EXECUTOR)).toContain("orchestrator");
    const strayed = projectWith(contract()).write(STRAY);
    expect(await outcome(strayed, { ...CALLS.cursor.stop(), status: "aborted" })).toBe("allowed");
  });

  test("a patch of Codex's is held by the session's repository, wherever the shell has gone", async () => {
    const call = CALLS.codex.tool("apply_patch", { command: "*** Begin Patch\n*** Add File: a\n" });
    const from = (cwd) => outcome(repo, { ...call, cwd, workspace_cwd: repo.folder }, EXECUTOR);
    expect(await from(repo.path("src"))).toBe("allowed");
    expect(await from(projectWith().folder)).toContain("outside the repository");
  });

  test("~/ is the home folder, and a file's URL is the file", async () => {
    expect(await write("claude", "~/notes.md", EXECUTOR)).toContain(path.join(HOME, "notes.md"));
    expect(await write("claude", "~notes.md", EXECUTOR)).toBe("allowed");
    expect(await write("claude", pathToFileURL(repo.path(PLAN)).href, EXECUTOR)).toContain("role-violation");
  });

  test.each([
    ["claude", "~/.claude/projects/-p/memory/MEMORY.md"],
    ["claude", "~/.claude/plans/p.md"],
    ["codex", "~/.codex/memories/m.md"],
    ["copilot", "~/.copilot/session-state/s/plan.md"],
    ["gemini", "~/.gemini/tmp/p/memory/m.md"],
    ["gemini", "~/.gemini/tmp/p/s/plans/p.md"],
    ["opencode", ".opencode/plans/p.md"],
    ["kiro", ".kiro/steering/s.md"],
  ])("even a critic in %s may write %s, and no other client's may", async (client, file) => {
    expect(await write(client, file, ["--role", "critic"])).toBe("allowed");
    expect(await write("cursor", file, ["--role", "critic"])).toContain("denied");
  });

  test.each([
    ...[".claude/settings.json", ".claude/settings.local.json", ".CLAUDE/Settings.json", ".codex/config.toml"],
    ...[".github/hooks/other.json", ".gemini/settings.json", ".opencode/plugins/mnm-gate.js", ".cursor/hooks.json"],
    ...[".kiro/hooks/a.json", "~/.claude/settings.json", "~/.claude/plans/../settings.json", "~/.codex/hooks.json"],
    ...["~/.copilot/hooks/a.json", "~/.gemini/settings.json", "~/.config/opencode/plugins/a.js"],
  ])("%s may not be written", async (file) => {
    expect(await write("claude", file)).toMatch(/protected-path: These settings install the hooks[^]*Tell the user/);
  });

  onPosix(
    "settings are known where a variable or a link has moved them, and by the folder that holds them",
    async () => {
      const [config, dotfiles] = [temporaryFolder(), temporaryFolder()];
      fs.writeFileSync(path.join(dotfiles, "claude.json"), "{}");
      fs.symlinkSync(path.join(dotfiles, "claude.json"), path.join(config, "settings.json"));
      const moved = (file) => write("claude", file, [], { CLAUDE_CONFIG_DIR: config });
      for (const file of [path.join(config, "settings.json"), path.join(dotfiles, "claude.json"), config])
        expect(await moved(file)).toContain("install the hooks");
      expect([await moved(path.join(dotfiles, "other.json")), await moved(".claude/commands/a.md")]).toEqual([
        "allowed",
        "allowed",
      ]);
    },
  );

  test("settings are free for an agent that nothing holds, but not for one whose contract is broken", async () => {
    const call = writing("claude", "~/.claude/settings.json");
    expect(await outcome(projectWith(), call)).toBe("allowed");
    expect(await outcome(projectWith(contract(), { [POLICY]: "mode: report\n" }), call)).toBe("allowed");
    expect(await outcome(projectWith(contract(), { [PLAN]: "{" }), call)).toContain("install the hooks");
  });
});

test("Gemini CLI is told how to write a plan that it named bare", async () => {
  expect(await outcome(projectWith(contract()), writing("gemini", "task.md"))).toContain(
    "full path in your plans folder",
  );
});

describe("with an input that stays open", () => {
  const repo = projectWith(contract());
  async function exitFor(...pieces) {
    const child = spawn(process.execPath, [CLI, "hook"], { cwd: repo.folder, stdio: ["pipe", "ignore", "ignore"] });
    const exited = once(child, "exit");
    for (const piece of pieces) await sleep(300, child.stdin.write(piece));
    const [status] = await exited;
    child.stdin.destroy();
    return status;
  }
  const call = (file, content = "é}") =>
    Buffer.from(JSON.stringify(CALLS.claude.tool("Write", { file_path: file, content })));

  test("a whole call is answered, however it is cut", async () => {
    const cut = call("src/a.ts").indexOf("é") + 1;
    expect(await exitFor(call("src/a.ts").subarray(0, cut), call("src/a.ts").subarray(cut))).toBe(0);
    expect(await exitFor(call("src/a.ts", "}".repeat(3_000_000)))).toBe(0);
    expect(await exitFor(call("ops/a"))).toBe(2);
  });

  test("half a call is denied", async () => {
    expect(await exitFor(call("src/a.ts").subarray(0, 20))).toBe(2);
  });
});
