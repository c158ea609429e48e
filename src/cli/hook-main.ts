import { type HookOptions, hook } from "./hook.ts";
import { hookCommand } from "./options.ts";
import { start } from "./program.ts";

start((program, dispatch) =>
  hookCommand(program).action((options: HookOptions) => dispatch((terminal) => hook(options, terminal))),
);
