import * as z from "zod/mini";
import { parseJson } from "../../model/parse/json.ts";
import { validate } from "../../model/parse/validate.ts";
import { withValue } from "../json-edit.ts";

export const SETTINGS_PATH = ".claude/settings.json";

const HOOKS = {
  // Any other exit code lets the write through, such as a shell's 127 where mnm-gate is not installed.
  PreToolUse: {
    matcher: "Write|Edit|MultiEdit|NotebookEdit|Task|Agent",
    hooks: [{ type: "command", command: "mnm-gate hook || exit 2" }],
  },
  Stop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
  SubagentStop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
};

const entries = z.optional(z.array(z.unknown()));
const settingsSchema = z.object({
  hooks: z.optional(z.object({ PreToolUse: entries, Stop: entries, SubagentStop: entries })),
});

/** Claude Code's settings with our hooks beside whatever they hold. An event that has one of ours is left alone. */
export function withHooks(existing = ""): string {
  let text = existing.trim() === "" ? "{}\n" : existing;
  const source = { path: SETTINGS_PATH, rule: "evidence-incomplete" } as const;
  const { hooks } = validate(settingsSchema, parseJson(text, source), source);
  for (const event of Object.keys(HOOKS) as (keyof typeof HOOKS)[]) {
    if (!/mnm-gate\S* hook/.test(JSON.stringify(hooks?.[event] ?? [])))
      text = withValue(text, ["hooks", event, -1], HOOKS[event]);
  }
  return text;
}
