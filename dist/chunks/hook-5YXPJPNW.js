import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asLines
} from "./chunk-C4LSVTDX.js";
import {
  readBounded
} from "./chunk-HJQMIU22.js";
import "./chunk-FRTSDDU3.js";
import {
  EXIT
} from "./chunk-EW52JDIF.js";
import "./chunk-Z27TICPV.js";
import {
  decodeText
} from "./chunk-TRMBFLTO.js";
import {
  boolean,
  core_exports,
  nullish,
  object,
  optional,
  string,
  unknown
} from "./chunk-MLUYSDIL.js";
import {
  Refusal,
  messageOf
} from "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/harness/hook/payload.ts
var WRITING_TOOLS = /^(write|edit|multiedit|notebookedit|applypatch|delete|strreplace|create|createfile|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
var AGENT_TOOLS = /^(task|agent|spawnagent|runsubagent)$/;
var PATH_KEYS = /^(file_?path|notebook_?path|target_?file|path|files)$/i;
var PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
var PATCH_COMMAND = /(^|&&|\n)[ \t]*apply_?patch\b/;
var payloadSchema = object({
  hook_event_name: nullish(string()),
  cwd: nullish(string()),
  agent_type: nullish(string()),
  tool_name: nullish(string()),
  tool_input: optional(unknown()),
  stop_hook_active: nullish(boolean())
});
function readCall(text) {
  const payload = parsePayload(text);
  const about = { cwd: payload.cwd ?? void 0, agentType: payload.agent_type ?? void 0 };
  const event = payload.hook_event_name?.toLowerCase() ?? (payload.stop_hook_active === void 0 ? "pretooluse" : "stop");
  if (event === "stop" || event === "subagentstop")
    return payload.stop_hook_active ? void 0 : { kind: "stop", ...about };
  if (event !== "pretooluse") return void 0;
  if (!payload.tool_name) throw unreadable("it names no tool");
  const tool = payload.tool_name.toLowerCase().replaceAll("_", "");
  if (AGENT_TOOLS.test(tool)) return { kind: "start-agent", ...about };
  const texts = textsIn(payload.tool_input, "input");
  const commands = texts.filter(([key]) => /^(command|input|patch)$/.test(key)).map(([, value]) => value);
  const isPatch = tool === "applypatch" || commands.some((command) => PATCH_COMMAND.test(command)) && commands.some((command) => command.includes("*** Begin Patch"));
  if (!isPatch && !WRITING_TOOLS.test(tool)) return void 0;
  const paths = isPatch ? commands.flatMap((patch) => [...patch.matchAll(PATCH_LINE)].map(([, path = ""]) => path.trim())) : texts.filter(([key]) => PATH_KEYS.test(key)).map(([, path]) => path);
  if (paths.length === 0 || paths.includes("")) throw unreadable(`${payload.tool_name} names no file`);
  return { kind: "write", paths, ...about };
}
function parsePayload(text) {
  try {
    return payloadSchema.parse(JSON.parse(text));
  } catch (error) {
    throw unreadable(error instanceof core_exports.$ZodError ? "it has an unexpected shape" : messageOf(error));
  }
}
function textsIn(value, key) {
  if (typeof value === "string") return [[key, value]];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, key));
  return typeof value === "object" && value !== null ? Object.entries(value).flatMap(([name, child]) => textsIn(child, name)) : [];
}
function unreadable(cause) {
  return new Refusal(
    "evidence-incomplete",
    `The hook's input cannot be read: ${cause}.`,
    "Give it a PreToolUse or Stop hook's JSON on standard input."
  );
}

// src/cli/hook.ts
async function hook(options, { stdin, stderr, env }) {
  const call = readCall(decodeText(await readBounded(stdin, "hookBytes", "standard input")));
  if (!call) return EXIT.pass;
  const { decide } = await import("./decide-GTMBNMVD.js");
  const role = options.role ?? (env.MNM_GATE_ROLE || void 0);
  const [lead, ...rest] = await decide(call, {
    ...options,
    role,
    folder: options.C,
    projectFolder: env.CLAUDE_PROJECT_DIR
  });
  if (lead === void 0) return EXIT.pass;
  stderr.write(asLines([`mnm-gate: ${lead}`, ...rest]));
  return EXIT.error;
}
export {
  hook
};
