// The hooks' commands in a real PowerShell, started as each client starts it. Run it with npm run test:powershell.
import { requireClient } from "../../src/agents/clients/all.ts";
import { commandsIn } from "../../src/agents/setup/hook-files.ts";
import { INSTALL } from "../../src/agents/setup/install.ts";
import { probe } from "../../src/agents/setup/probe.ts";
import { shellOf } from "../../src/agents/setup/shells.ts";
import { WIRINGS } from "../../src/agents/setup/wiring.ts";
import { STRAY, contract, projectWith } from "../support/contract.js";
import { CALLS, pathWith } from "./hook-calls.js";

// The system's PATH comes last, for pwsh. It must hold no mnm-gate.
const [WITH_CLI, WITHOUT_CLI] = [true, false].map((cli) => `${pathWith({ cli })}:${process.env.PATH}`);
const entryOf = (name, wanted) => WIRINGS[name].hooks[0].entries.find(({ moment }) => moment === wanted);

// Copilot CLI also runs Claude Code's hooks.
test.each([
  ["codex", "codex"],
  ["copilot", "copilot"],
  ["copilot", "claude"],
  ["gemini", "gemini"],
  ["cursor", "cursor"],
])("%s with the hooks of %s allows, denies with 2, sends back, and works without the CLI", (client, owner) => {
  const repo = projectWith(contract());
  const run = (moment, call, PATH = WITH_CLI) => {
    const options = {
      cwd: repo.path("src"),
      env: { ...process.env, PATH },
      input: JSON.stringify(call),
      encoding: "utf8",
    };
    const { status, stdout, stderr } = shellOf(client, "win32")(
      commandsIn(entryOf(owner, moment).value).at(-1),
      options,
    );
    return [status, stdout === "" ? stderr : JSON.stringify(JSON.parse(stdout))];
  };
  const { tool, start, stop } = CALLS[client];
  expect(run("tool", tool("write", { path: "é.ts" }))[0]).toBe(0);
  expect(run("tool", tool("write", { path: "../é.ts" }))).toEqual([2, expect.stringMatching(/out-of-scope[^]*é\.ts/)]);
  expect(run("tool", tool("write", { path: "../a.ts" }), WITHOUT_CLI)[0]).toBe(0);
  expect(run("start", start(), WITHOUT_CLI)).toEqual([0, expect.stringContaining(INSTALL)]);
  repo.write(STRAY);
  expect(run("stop", stop())).toEqual([client === "cursor" ? 0 : 2, expect.stringContaining("ops/deploy.sh")]);
});

test("doctor asks PowerShell on Windows, where it finds a command that loses the exit code", () => {
  process.env.PATH = WITH_CLI;
  const machine = { root: projectWith().folder, install: INSTALL };
  const ask = (commands, platform) =>
    probe(requireClient("codex"), { event: "PreToolUse", commands }, { ...machine, platform });
  expect(ask(commandsIn(entryOf("codex", "tool").value), "win32")).toBeUndefined();
  expect(ask(["mnm-gate hook || exit 2"], "linux")).toBeUndefined();
  expect(ask(["mnm-gate hook || exit 2"], "win32").problem).toContain("lets a write through");
});
