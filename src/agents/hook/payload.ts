import * as z from "zod/mini";
import { $ZodError } from "zod/v4/core";
import { type Refusal, messageOf, refusal } from "../../model/refusal.ts";

// Tool names of Claude Code, Codex, Copilot and Cursor, with case and underscores taken out.
const WRITING_TOOLS =
  /^(write|edit|multiedit|notebookedit|applypatch|delete|strreplace|create|createfile|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
const AGENT_TOOLS = /^(task|agent|spawnagent|runsubagent)$/;
const PATH_KEYS = /^(file_?path|notebook_?path|target_?file|path|files)$/i;
const PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
const PATCH_COMMAND = /(^|&&|\n)[ \t]*apply_?patch\b/;

const payloadSchema = z.object({
  hook_event_name: z.nullish(z.string()),
  cwd: z.nullish(z.string()),
  agent_type: z.nullish(z.string()),
  tool_name: z.nullish(z.string()),
  tool_input: z.optional(z.unknown()),
  stop_hook_active: z.nullish(z.boolean()),
});

export type Call = { cwd?: string; agentType?: string } & (
  { kind: "write"; paths: string[] } | { kind: "start-agent" } | { kind: "stop" }
);

/** What the agent is about to do, or undefined where that is nothing the rules hold. */
export function readCall(text: string): Call | undefined {
  const payload = parsePayload(text);
  const about = { cwd: payload.cwd ?? undefined, agentType: payload.agent_type ?? undefined };
  const event =
    payload.hook_event_name?.toLowerCase() ?? (payload.stop_hook_active === undefined ? "pretooluse" : "stop");
  // An agent that was sent back once may stop, or a fault that it cannot mend would hold it for ever.
  if (event === "stop" || event === "subagentstop")
    return payload.stop_hook_active ? undefined : { kind: "stop", ...about };
  if (event !== "pretooluse") return undefined;
  if (!payload.tool_name) throw unreadable("it names no tool");

  const tool = payload.tool_name.toLowerCase().replaceAll("_", "");
  if (AGENT_TOOLS.test(tool)) return { kind: "start-agent", ...about };
  const texts = textsIn(payload.tool_input, "input");
  const commands = texts.filter(([key]) => /^(command|input|patch)$/.test(key)).map(([, value]) => value);
  const isPatch =
    tool === "applypatch" ||
    (commands.some((command) => PATCH_COMMAND.test(command)) &&
      commands.some((command) => command.includes("*** Begin Patch")));
  if (!isPatch && !WRITING_TOOLS.test(tool)) return undefined;

  const paths = isPatch
    ? commands.flatMap((patch) => [...patch.matchAll(PATCH_LINE)].map(([, path = ""]) => path.trim()))
    : texts.filter(([key]) => PATH_KEYS.test(key)).map(([, path]) => path);
  if (paths.length === 0 || paths.includes("")) throw unreadable(`${payload.tool_name} names no file`);
  return { kind: "write", paths, ...about };
}

function parsePayload(text: string): z.infer<typeof payloadSchema> {
  try {
    return payloadSchema.parse(JSON.parse(text));
  } catch (error) {
    throw unreadable(error instanceof $ZodError ? "it has an unexpected shape" : messageOf(error));
  }
}

/** Every text in a value, each with the key that it stands under. */
function textsIn(value: unknown, key: string): [key: string, text: string][] {
  if (typeof value === "string") return [[key, value]];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, key));
  return typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([name, child]) => textsIn(child, name))
    : [];
}

function unreadable(cause: string): Refusal {
  return refusal(
    `The hook's input cannot be read: ${cause}.`,
    "Give it a PreToolUse or Stop hook's JSON on standard input.",
  );
}
