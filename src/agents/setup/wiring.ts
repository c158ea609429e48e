// What `init` writes for each client, and what `doctor` expects to find.
import { claude } from "../clients/claude.ts";
import type { Client, ClientName } from "../clients/client.ts";
import { codex } from "../clients/codex.ts";
import { copilot } from "../clients/copilot.ts";
import { cursor } from "../clients/cursor.ts";
import { gemini } from "../clients/gemini.ts";
import { kiro } from "../clients/kiro.ts";
import type { Payload } from "../clients/payload.ts";
import { CLIENT_PATIENCE_S as TIMEOUT } from "../hook/answer.ts";
import { type Moment, hookCommand } from "./hook-command.ts";
import type { HookEntry, HookFile } from "./hook-files.ts";
import { FORMER_PLUGIN_DIGEST, OPENCODE_PLUGIN } from "./opencode-plugin.ts";
import { SUBAGENTS, type Subagent, asMarkdown } from "./subagents.ts";

interface Wiring {
  hooks: HookFile[];
  /** The hooks inside the roles' files. */
  roleHooks?: HookFile[];
  roleFile: (subagent: Subagent) => [path: string, text: string];
  /** Lines that other files need. */
  additions?: [path: string, line: string][];
  /** What a person must do before the client runs the hooks. */
  caveat?: string;
  /** Where its cloud agent can be told to install the CLI, if no file that we may write can do that. */
  cloud?: string;
}

type Events = Record<string, Moment>;

/** Most clients keep a list for each event. `shape` gives one item of it. */
function byEvent(
  client: Client,
  events: Events,
  shape: (command: string, moment: Moment) => Payload,
  ...flags: string[]
): HookEntry[] {
  return Object.entries(events).map(([event, moment]) => ({
    client,
    moment,
    event,
    list: ["hooks", event],
    value: shape(hookCommand(client, moment, ...flags), moment),
  }));
}

function group(command: string, more?: object): Payload {
  return { hooks: [{ type: "command", command, ...more }] };
}

const CLAUDE_EVENTS: Events = { PreToolUse: "tool", Stop: "stop", SubagentStop: "stop", SessionStart: "start" };
const FORMER_MATCHER = "Write|Edit|MultiEdit|NotebookEdit|Task|Agent";

const claudeHooks = byEvent(claude, CLAUDE_EVENTS, (command, moment) =>
  moment === "tool"
    ? {
        matcher: `${FORMER_MATCHER}|Workflow|Bash|mcp__.*`,
        ...group(command, { timeout: TIMEOUT, onFailure: "block" }),
      }
    : group(command, { timeout: TIMEOUT }),
).map((entry) => ({
  ...entry,
  former:
    entry.moment === "tool" ? { matcher: FORMER_MATCHER, ...group("mnm-gate hook || exit 2") } : group("mnm-gate hook"),
}));

function kiroAgentHooks(...flags: string[]): HookEntry[] {
  const shape = (command: string, moment: Moment): Payload => ({
    ...(moment === "tool" && { matcher: "*" }),
    command,
    timeout_ms: TIMEOUT * 1000,
  });
  return byEvent(kiro, { preToolUse: "tool", stop: "stop", agentSpawn: "start" }, shape, ...flags);
}

// Only some clients' hooks get a matcher. The others' tool names change with the model and the release.
export const WIRINGS: Record<ClientName, Wiring> = {
  claude: {
    hooks: [{ path: ".claude/settings.json", syntax: "JSON", seed: {}, entries: claudeHooks }],
    roleFile: (agent) => [
      `.claude/agents/${agent.name}.md`,
      asMarkdown(
        agent,
        `tools: Read, Grep, Glob${agent.writes ? ", Edit, Write, NotebookEdit, Bash" : ""}`,
        `model: ${agent.role === "planner" ? "opus" : "inherit"}`,
      ),
    ],
    // git would take one of Claude Code's worktrees for a new submodule, which is outside every scope.
    additions: [
      [".gitignore", ".claude/worktrees/"],
      ["CLAUDE.md", "@AGENTS.md"],
    ],
    caveat: "Start Claude Code at the repository's root: from a sub-folder it runs none of the project's hooks.",
    cloud: "for Claude's Action, in a step before it; for Claude Code on the web, in the environment's setup script",
  },
  codex: {
    hooks: [
      {
        path: ".codex/hooks.json",
        syntax: "JSON",
        seed: {},
        entries: byEvent(codex, CLAUDE_EVENTS, (command) => group(command, { timeout: TIMEOUT })),
      },
    ],
    roleFile({ name, description, prompt, writes }) {
      const keys = { name, description, ...(!writes && { sandbox_mode: "read-only" }), developer_instructions: prompt };
      const lines = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
      return [`.codex/agents/${name}.toml`, lines.join("")];
    },
    caveat: "In Codex, trust the folder and then the hooks, with /hooks: until then it skips them without saying so.",
    cloud: "for Codex, in the environment's setup script",
  },
  copilot: {
    hooks: [
      {
        path: ".github/hooks/mnm-gate.json",
        syntax: "JSON",
        seed: { version: 1 },
        entries: byEvent(copilot, { preToolUse: "tool", agentStop: "stop", sessionStart: "start" }, (command) => ({
          type: "command",
          bash: command,
          powershell: command,
          timeoutSec: TIMEOUT,
        })),
      },
    ],
    roleFile: (agent) => [
      `.github/agents/${agent.name}.agent.md`,
      asMarkdown(agent, `tools: [read, search${agent.writes ? ", edit, execute" : ""}]`),
    ],
    caveat: "In Copilot CLI, trust the folder: until then it runs no hooks.",
  },
  gemini: {
    hooks: [
      {
        path: ".gemini/settings.json",
        syntax: "JSON with comments",
        seed: {},
        entries: byEvent(gemini, { BeforeTool: "tool", AfterAgent: "stop", SessionStart: "start" }, (command) =>
          group(command, { name: "mnm-gate", timeout: TIMEOUT * 1000 }),
        ),
      },
    ],
    roleFile: (agent) => [
      `.gemini/agents/${agent.name}.md`,
      asMarkdown(
        agent,
        `tools: [read_file, grep_search, glob, list_directory${agent.writes ? ", write_file, replace, run_shell_command" : ""}]`,
      ),
    ],
    additions: [["GEMINI.md", "@./AGENTS.md"]],
    caveat:
      "Start Gemini CLI at the repository's root, and trust the folder: otherwise it runs none of the project's hooks.",
    cloud: "for Gemini CLI's Action, in a step before it",
  },
  opencode: {
    hooks: [{ path: ".opencode/plugins/mnm-gate.js", script: OPENCODE_PLUGIN, formerDigest: FORMER_PLUGIN_DIGEST }],
    roleFile: (agent) => [
      `.opencode/agents/${agent.name}.md`,
      asMarkdown(
        agent,
        "mode: subagent",
        `permission: { task: deny${agent.writes ? "" : ", edit: deny, bash: deny"} }`,
      ),
    ],
  },
  cursor: {
    hooks: [
      {
        path: ".cursor/hooks.json",
        seed: { version: 1 },
        entries: byEvent(
          cursor,
          { preToolUse: "tool", subagentStart: "tool", stop: "stop", sessionStart: "start" },
          (command, moment) => ({ command, timeout: TIMEOUT, ...(moment === "tool" && { failClosed: true }) }),
        ),
      },
    ],
    roleFile: (agent) => [`.cursor/agents/${agent.name}.md`, asMarkdown(agent, `readonly: ${String(!agent.writes)}`)],
    cloud: "for Cursor, in the install command of the cloud agents' environment",
  },
  kiro: {
    hooks: [
      {
        path: ".kiro/hooks/mnm-gate.json",
        seed: { version: "v1" },
        entries: byEvent(kiro, { PreToolUse: "tool", Stop: "stop", SessionStart: "start" }, (command) => ({
          action: { type: "command", command },
        })).map((entry) => ({
          ...entry,
          list: ["hooks"],
          value: { name: `mnm-gate ${entry.event}`, trigger: entry.event, ...entry.value },
        })),
      },
      {
        path: ".kiro/agents/mnm-gate.json",
        seed: { name: "mnm-gate", description: "Works under mnm-gate's hooks.", tools: ["*"], includeMcpJson: true },
        entries: kiroAgentHooks(),
      },
    ],
    roleHooks: SUBAGENTS.map(({ name }) => ({
      path: `.kiro/agents/${name}.json`,
      seed: {},
      entries: kiroAgentHooks(),
    })),
    // Kiro's payloads name no agent, so each role's file has a hook of its own.
    roleFile({ role, name, description, prompt, writes }) {
      const entries = kiroAgentHooks(`--role ${role}`).filter(({ moment }) => moment === "tool");
      const hooks = Object.fromEntries(entries.map(({ event, value }) => [event, [value]]));
      const tools = ["read", "grep", "glob", ...(writes ? ["write", "shell"] : [])];
      const agent = { name, description, prompt, tools, hooks };
      return [`.kiro/agents/${name}.json`, `${JSON.stringify(agent, undefined, 2)}\n`];
    },
    caveat: "With a Kiro that does not read .kiro/hooks/, work as the agent mnm-gate: only agents have hooks there.",
  },
};
