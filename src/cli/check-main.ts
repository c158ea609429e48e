import { type CheckCommandOptions, check } from "./check.ts";
import { checkCommand } from "./options.ts";
import { start } from "./program.ts";

start((program, dispatch) =>
  checkCommand(program).action((options: CheckCommandOptions) => dispatch((terminal) => check(options, terminal))),
);
